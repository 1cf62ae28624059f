package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pyramids/internal/store"
)

const wonGame = "PE2CVE2UVPAUEATV"

func restoreAll(t *testing.T, names ...string) *store.Store {
	t.Helper()
	for _, name := range names {
		wantOutcome(t, run("", "restore", "testdata/backups/backup-"+name+".json"), 0, "Added")
	}
	return store.Open(store.Home(), time.Now)
}

func backupWith(fields string) string {
	return `{"format":1,"settings":{},"games":[],"replays":[],"results":[],` + fields + `}`
}

func TestABackupNeverDestroysWhatItLacks(t *testing.T) {
	for name, earlier := range map[string]string{
		"results":   contentOf(t, "testdata/backups/backup-won.json"),
		"progress":  backupWith(`"progress":{"solved/cards-1-1":1}`),
		"no backup": "my diary",
	} {
		emptyHome(t)
		folder := t.TempDir()
		file := filepath.Join(folder, "only.json")
		for _, kept := range []string{"only.kept-1.json", "only.kept-2.json"} {
			must(t, os.WriteFile(file, []byte(earlier), 0o600))
			wantOutcome(t, run("", "backup", file), 0, kept)
			if contentOf(t, filepath.Join(folder, kept)) != earlier {
				t.Errorf("%s: it was not kept", name)
			}
		}
	}
}

func TestABackupReplacesOneThatItHolds(t *testing.T) {
	emptyHome(t)
	file := filepath.Join(t.TempDir(), "only.json")
	for _, name := range []string{"under-way", "given-up", "won", "30-games-later"} {
		restoreAll(t, name)
		if got := run("", "backup", file); got != (outcome{}) {
			t.Errorf("after %s: %+v", name, got)
		}
	}
}

func TestRestoringRemovesNoReplay(t *testing.T) {
	emptyHome(t)
	restoreAll(t, "won", "30-games-later")
	if replays, _ := store.Home().List("replays"); len(replays) != 31 {
		t.Errorf("%d replays", len(replays))
	}
}

func TestEveryOrderOfRestoringGivesTheSame(t *testing.T) {
	var first string
	for _, order := range []string{"won given-up under-way", "given-up under-way won", "under-way won given-up won"} {
		emptyHome(t)
		results := restoreAll(t, strings.Fields(order)...).Results()
		whole := run("", "backup").out
		if first == "" {
			first = whole
		}
		if len(results) != 1 || !results[0].Cards.Won || whole != first {
			t.Errorf("%s: %s", order, whole)
		}
	}
}

func TestAWonGameStaysEndedWithoutItsReplay(t *testing.T) {
	for _, order := range []string{"30-games-later under-way", "under-way 30-games-later"} {
		emptyHome(t)
		games := restoreAll(t, strings.Fields(order)...).Games()
		if len(games) != 1 || games[0].Record.ID == wonGame {
			t.Errorf("%s: %d games", order, len(games))
		}
	}
}

func TestRestoreNamesAllThatItAdded(t *testing.T) {
	emptyHome(t)
	offered := backupWith(`"settings":{"learnt":3,"muted":true},` +
		`"progress":{"solved/cards-1-1":2,"unaided/cards-1-1":1,"played/2030-03-14":1,"medal/2030-03-14":2,"solved/match-1":1,"honour/obelisk":1}`)
	wantOutcome(t, run(offered, "restore"), 0, "0 replays.\nAlso added: 1 honour, 2 stars, 1 day, 2 lessons, 1 setting, 1 other piece of progress.\n")
}

func TestABackupsDatesAreChecked(t *testing.T) {
	emptyHome(t)
	for _, fields := range []string{
		`"progress":{"played/2030-02-30":1}`,
		`"results":[{"format":1,"id":"a","solitaire":{"win":"all","daily":"soon"}}]`,
		`"games":[{"format":1,"game":"solitaire","deal":1,"moves":[],"daily":"2030-13-01"}]`,
	} {
		wantOutcome(t, run(backupWith(fields), "restore"), 1, "date")
	}
}

func TestRestoresAtOnceLoseNothing(t *testing.T) {
	for range 20 {
		emptyHome(t)
		names := []string{"muted", "fourColour", "leftHanded"}
		var restoring sync.WaitGroup
		for _, name := range names {
			restoring.Go(func() {
				run(backupWith(fmt.Sprintf(`"settings":{%q:true},"progress":{%[1]q:1}`, name)), "restore")
			})
		}
		restoring.Wait()
		var got struct{ Settings, Progress map[string]any }
		must(t, json.Unmarshal([]byte(run("", "backup").out), &got))
		if slices.ContainsFunc(names, func(name string) bool { return got.Settings[name] == nil || got.Progress[name] == nil }) {
			t.Fatalf("%+v", got)
		}
	}
}
