//go:build unix

package app

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func TestAPadLetsTheGameSleepOnlyWhileItIsHeardAndUntouched(t *testing.T) {
	path, heard := filepath.Join(t.TempDir(), "js0"), make(chan bool, 2)
	listener := padListener{pattern: path, heard: func() { heard <- true }}
	now := time.Now()
	expect := func(when string, pads int, quiet bool) {
		t.Helper()
		if listener.quiet(pads, now) != quiet {
			t.Fatalf("%s, quiet is not %v", when, quiet)
		}
	}
	expect("with no pad", 0, true)
	expect("with a pad that has no device", 1, false)

	if err := unix.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	device, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	now = now.Add(time.Minute)
	expect("once the device is there", 1, true)
	expect("with a second pad that has none", 2, false)

	_, _ = device.WriteString("a press")
	<-heard
	now = time.Now()
	expect("after a press", 1, false)
	now = now.Add(2 * padAttention)
	expect("a while later", 1, true)

	_ = device.Close()
	<-heard
	_ = os.Remove(path)
	now = now.Add(time.Minute)
	expect("once the device has gone", 1, false)
}
