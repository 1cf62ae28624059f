package compat

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"pyramids/internal/store"
	"pyramids/rules"
)

// player is a folder with one player's saved data, its backup, and what the release found in it.
type player string

func forEachPlayer(t *testing.T, check func(*testing.T, player)) {
	t.Helper()
	folders, err := filepath.Glob(filepath.Join("testdata", "*", "players", "*"))
	if err != nil || len(folders) == 0 {
		t.Fatalf("no players: %v", err)
	}
	for _, folder := range folders {
		t.Run(folder, func(t *testing.T) { check(t, player(folder)) })
	}
}

func (p player) read(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(string(p), name))
	must(t, err)
	return data
}

// emptyHome is a new folder, which commands use from then on.
func emptyHome(t *testing.T) string {
	home := t.TempDir()
	t.Setenv("PYRAMIDS_HOME", home)
	return home
}

func (p player) copyHome(t *testing.T) string {
	t.Helper()
	home := emptyHome(t)
	must(t, os.CopyFS(home, os.DirFS(filepath.Join(string(p), "home"))))
	return home
}

// checkWhole fails unless a folder holds just what the release found, in the same order.
func (p player) checkWhole(t *testing.T, home string) {
	t.Helper()
	saves := store.Open(store.Folder(home), func() time.Time { return lastDay.Time() })
	today := holdingsOf(t, saves)
	must(t, saves.Flush())
	if troubles := saves.TakeTroubles(); len(troubles) > 0 {
		t.Errorf("troubles: %v", troubles)
	}
	var released []holding
	for line := range bytes.Lines(p.read(t, "holdings.jsonl")) {
		released = append(released, decode[holding](t, line))
	}
	if !slices.Equal(names(today), names(released)) {
		t.Fatalf("found %q, released %q", names(today), names(released))
	}
	for i, held := range released {
		for _, change := range changes(held.Name, held.Value, decode[any](t, rules.Encode(today[i].Value))) {
			t.Error(change)
		}
	}
}

func TestSavedDataOpensWhole(t *testing.T) {
	forEachPlayer(t, func(t *testing.T, p player) {
		home := p.copyHome(t)
		p.checkWhole(t, home)
		p.checkWhole(t, home) // as the first opening has left it
	})
}

func TestAReleasedBackupRestoresWhole(t *testing.T) {
	forEachPlayer(t, func(t *testing.T, p player) {
		home := emptyHome(t)
		run(t, p.read(t, "backup.json"), "restore")
		p.checkWhole(t, home)
	})
}

func TestAReleasedBackupAddsNothingToItsOwnData(t *testing.T) {
	forEachPlayer(t, func(t *testing.T, p player) {
		home := p.copyHome(t)
		printed := run(t, p.read(t, "backup.json"), "restore")
		if printed != "Added 0 games, 0 results and 0 replays.\n" {
			t.Error(printed)
		}
		p.checkWhole(t, home)
	})
}

func TestANewBackupHoldsAllOfAReleasedOne(t *testing.T) {
	forEachPlayer(t, func(t *testing.T, p player) {
		p.copyHome(t)
		backup := []byte(run(t, nil, "backup"))
		checkKept(t, p.read(t, "backup.json"), backup)
		home := emptyHome(t)
		run(t, backup, "restore")
		p.checkWhole(t, home)
	})
}
