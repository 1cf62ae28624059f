//go:build !js

package app

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// On Windows, a log that is held open cannot be replaced, and would lose the first failure.
// Elsewhere it can, and would lose the second, which goes to the file that was replaced.
func TestFailuresReachALogThatIsHeldOpen(t *testing.T) {
	const asGame = "PYRAMIDS_TEST_FAILS"
	if os.Getenv(asGame) != "" {
		logOtherCrashes()
		report(errors.New("the first failure"))
		go panic("the second failure")
		select {}
	}
	home, err := os.MkdirTemp("", "pyramids") // t.TempDir fails the test under wine 8, which cannot remove it
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(home) }()
	t.Setenv("PYRAMIDS_HOME", home)
	if err := backend().Write(logName, bytes.Repeat([]byte("old\n"), longestLog)); err != nil {
		t.Fatal(err)
	}
	game := exec.Command(os.Args[0], "-test.run", t.Name())
	game.Env = append(os.Environ(), asGame+"=1")
	out, _ := game.CombinedOutput()

	log, _ := backend().Read(logName)
	for _, want := range []string{"old\n", "the first failure", "the second failure"} {
		if !strings.Contains(string(log), want) {
			t.Errorf("the log lacks %q; the game said %.200q", want, out)
		}
	}
	if len(log) > 2*longestLog {
		t.Errorf("the log has grown to %d bytes", len(log))
	}
}
