package compat

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pyramids/internal/honours"
	"pyramids/internal/journey"
	"pyramids/internal/store"
)

// award does what a window's first frames do, and names what it awarded.
func award(t *testing.T, home string) string {
	t.Helper()
	saves := store.Open(store.Folder(home), func() time.Time { return lastDay.Time() })
	saves.Results()
	journey.CatchUp(saves)
	judge := honours.NewJudge(saves)
	for !judge.Step() {
	}
	must(t, saves.Flush())
	if troubles := saves.TakeTroubles(); len(troubles) > 0 {
		t.Errorf("troubles: %v", troubles)
	}
	var awards []string
	for _, a := range judge.TakeAwards() {
		awards = append(awards, strings.TrimSpace(string(a.Holder)+" "+string(a.ID)))
	}
	return strings.Join(awards, ", ")
}

func checkAwards(t *testing.T, home, want string) {
	t.Helper()
	if got := award(t, home); got != want {
		t.Errorf("awarded %q, and not %q", got, want)
	}
	if again := award(t, home); again != "" {
		t.Errorf("the next start awarded %q", again)
	}
}

func TestReleasedSavesGainTheirHonoursAndLoseNothing(t *testing.T) {
	want := map[string]string{"interrupted": "scarab", "regular": "scarab, ankh, djed, Ada bennu", "upgraded": "scarab, knot"}
	forEachPlayer(t, func(t *testing.T, p player) {
		home := p.copyHome(t)
		checkAwards(t, home, want[filepath.Base(string(p))])
		p.checkWhole(t, home)
	})
}

func TestTheFirstReleasesSavesGainTheirHonoursUntouched(t *testing.T) {
	home, released := t.TempDir(), os.DirFS("../../store/testdata/format1")
	must(t, os.CopyFS(home, released))
	checkAwards(t, home, "knot")
	must(t, fs.WalkDir(released, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		was, _ := fs.ReadFile(released, name)
		if now, err := os.ReadFile(filepath.Join(home, name)); err != nil || !bytes.Equal(now, was) {
			t.Errorf("%s has changed: %v", name, err)
		}
		return nil
	}))
}
