package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// emptyHome is a folder for saved data that does not exist yet.
func emptyHome(t *testing.T) string {
	home := filepath.Join(t.TempDir(), "home")
	t.Setenv("PYRAMIDS_HOME", home)
	return home
}

func releasedHome(t *testing.T) string {
	home := emptyHome(t)
	must(t, os.CopyFS(home, os.DirFS("../store/testdata/format1")))
	return home
}

func wantOutcome(t *testing.T, got outcome, status int, said string) {
	t.Helper()
	if got.status != status || !strings.Contains(got.out+got.err, said) {
		t.Errorf("%+v, want %d and %q", got, status, said)
	}
}

func contentOf(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	must(t, err)
	return string(data)
}

func TestContinueAsksForTheLatestGame(t *testing.T) {
	if got := run("", "continue"); got.launch == nil || *got.launch != (Launch{Continue: true}) {
		t.Errorf("%+v", got)
	}
}

func TestWrongCallsOfTheStoreCommands(t *testing.T) {
	emptyHome(t)
	for _, args := range []string{"continue a", "backup a b", "restore a b", "backup --all"} {
		wantOutcome(t, run("", strings.Fields(args)...), 2, usage)
	}
}

func TestBackupAndRestoreThroughAFileOrAPipe(t *testing.T) {
	releasedHome(t)
	file := filepath.Join(t.TempDir(), "backup.json")
	must(t, os.WriteFile(file, nil, 0o644))
	piped := run("", "backup").out
	if got := run("", "backup", file); got != (outcome{}) || contentOf(t, file) != piped {
		t.Errorf("%+v", got)
	}
	if info, _ := os.Stat(file); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Error(info.Mode())
	}
	wantOutcome(t, run("", "backup", "/dev/stdout"), 0, piped)
	wantOutcome(t, run("", "backup", filepath.Join(file+"-missing", "b.json")), 1, "cannot be written")
	wantOutcome(t, run("", "backup", t.TempDir()), 1, "cannot be written")

	emptyHome(t)
	wantOutcome(t, run("", "restore", file), 0, "Added 2 games, 2 results and 2 replays.\n")
	wantOutcome(t, run(piped, "restore"), 0, "Added 0 games, 0 results and 0 replays.\n")
	wantOutcome(t, run("", "backup"), 0, piped)
}

func TestABackupsGamesAreRecords(t *testing.T) {
	releasedHome(t)
	var lists struct{ Games, Replays []json.RawMessage }
	must(t, json.Unmarshal([]byte(run("", "backup").out), &lists))
	records := slices.Concat(lists.Games, lists.Replays)
	if len(records) != 4 {
		t.Fatal(len(records))
	}
	for _, record := range records {
		wantOutcome(t, run(string(record), "replay"), 0, `"legal"`)
	}
}

func TestARefusedRestoreDoesNotOpenTheStore(t *testing.T) {
	home := releasedHome(t)
	whole := run("", "backup").out
	settings := filepath.Join(home, "settings.json")
	must(t, os.WriteFile(settings, []byte("damaged"), 0o600))
	wantOutcome(t, run(whole[:len(whole)/2], "restore"), 1, "cut short")
	wantOutcome(t, run(dealOne, "restore"), 1, "not a backup")
	if contentOf(t, settings) != "damaged" {
		t.Error("the settings were touched")
	}
}

func TestBackupWarnsOfWhatItLeavesOut(t *testing.T) {
	home := releasedHome(t)
	whole := run("", "backup").out
	must(t, os.WriteFile(filepath.Join(home, "games", "cut.json"), []byte("{"), 0o600))
	must(t, os.WriteFile(filepath.Join(home, "results", "later.json"), []byte(`{"format":3}`), 0o600))
	got := run("", "backup")
	wantOutcome(t, got, 0, "left out the damaged games/cut.json")
	wantOutcome(t, got, 0, "left out results/later.json: it needs a newer version")
	if got.out != whole {
		t.Error(got.out)
	}
}

func TestAnUnreadableStoreLeavesTheLastBackupAlone(t *testing.T) {
	must(t, os.Mkdir(filepath.Join(releasedHome(t), "results", "folder.json"), 0o700))
	file := filepath.Join(t.TempDir(), "backup.json")
	must(t, os.WriteFile(file, []byte("earlier"), 0o600))
	wantOutcome(t, run("", "backup", file), 1, "results/folder.json cannot be read")
	if contentOf(t, file) != "earlier" {
		t.Error("the file was touched")
	}
}

func TestRestoreReportsAFailedWrite(t *testing.T) {
	releasedHome(t)
	whole := run("", "backup").out
	must(t, os.WriteFile(emptyHome(t), nil, 0o600))
	wantOutcome(t, run(whole, "restore"), 1, "could be saved")
}
