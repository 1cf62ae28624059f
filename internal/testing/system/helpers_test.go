package system

import (
	"bufio"
	"os/exec"
	"strings"
	"testing"
	"time"
)

const (
	projectRoot = "../../.."
	patience    = 90 * time.Second // a busy machine can take most of this to start a browser and the game
)

// need finds one of some programs. Without any the test fails.
func need(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Fatalf("this test needs %s, which is not installed: .ci/install lists the packages", names[0])
	return ""
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// launch runs a command until the test ends.
func launch(t testing.TB, cmd *exec.Cmd) {
	t.Helper()
	cmd.Stderr = t.Output()
	check(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
}

// launchServer is launch for a command that prints a line when it is ready.
func launchServer(t testing.TB, cmd *exec.Cmd) string {
	t.Helper()
	out, err := cmd.StdoutPipe()
	check(t, err)
	launch(t, cmd)
	line, err := bufio.NewReader(out).ReadString('\n')
	check(t, err)
	return strings.TrimSpace(line)
}

// eventually waits for a state, never for a time: software rendering can be very slow.
func eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for " + what)
		}
	}
}

// alongside runs a subtest in parallel, since a browser's tests spend much of their time waiting.
func alongside(t *testing.T, name string, test func(*testing.T)) {
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		test(t)
	})
}
