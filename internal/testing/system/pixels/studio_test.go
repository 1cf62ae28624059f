package pixels

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"pyramids/internal/testing/playtest"
)

// onDisplay is set for the copy of this program that has a display to itself.
const onDisplay = "PYRAMIDS_TEST_DISPLAY"

// jobs takes work to the engine, which needs the main thread.
var jobs chan func(*playtest.Studio)

func TestMain(m *testing.M) {
	if os.Getenv(onDisplay) != "" {
		os.Exit(runInEngine(m))
	}
	if err := runAgainOnXvfb(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// runAgainOnXvfb needs a new process, as the engine may look for its display before main begins.
func runAgainOnXvfb() error {
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "320x240x24")
	out, err := server.StdoutPipe()
	if err != nil {
		return err
	}
	if err := server.Start(); err != nil {
		return fmt.Errorf("these tests need Xvfb, which .ci/install installs: %w", err)
	}
	defer func() {
		_ = server.Process.Signal(os.Interrupt)
		_ = server.Wait()
	}()
	display, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		return fmt.Errorf("starting Xvfb: %w", err)
	}
	// Nothing here depends on time, so it takes only what the browsers' tests leave of the processors.
	tests := exec.Command("nice", append([]string{"-n", "19"}, os.Args...)...)
	tests.Env = append(os.Environ(), onDisplay+"=1", "DISPLAY=:"+strings.TrimSpace(display))
	tests.Stdout = os.Stdout
	tests.Stderr = os.Stderr
	return tests.Run()
}

func runInEngine(m *testing.M) (status int) {
	jobs = make(chan func(*playtest.Studio))
	go func() {
		status = m.Run()
		close(jobs)
	}()
	err := playtest.Film(func(studio *playtest.Studio) {
		for job := range jobs {
			job(studio)
		}
	})
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return status
}

// film runs a script in the engine. That is another goroutine, so the script must not call t.Fatal.
func film(t *testing.T, script func(*playtest.Studio)) {
	t.Helper()
	done := make(chan struct{})
	jobs <- func(studio *playtest.Studio) {
		script(studio)
		close(done)
	}
	<-done
}
