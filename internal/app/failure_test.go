//go:build unix

package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pyramids/internal/store"
	"pyramids/scenes"
)

func TestAPanicInAFrameIsLoggedAndShownToAPlayerWithNoTerminal(t *testing.T) {
	home := t.TempDir()
	t.Setenv("PYRAMIDS_HOME", home)
	t.Setenv("PATH", home)
	shown := filepath.Join(home, "shown")
	if err := os.WriteFile(filepath.Join(home, "xmessage"), []byte("#!/bin/sh\necho \"$2\" >"+shown), 0o700); err != nil {
		t.Fatal(err)
	}
	stderr := os.Stderr
	defer func() { os.Stderr = stderr }()
	os.Stderr, _ = os.Open(os.DevNull)

	g := &game{}
	g.stage = scenes.NewStage(store.Open(backend(), time.Now), g, nil) // with no scene, a frame panics
	report(g.Update())

	if log, _ := backend().Read(logName); !strings.Contains(string(log), "index out of range") || !strings.Contains(string(log), "stack.go") {
		t.Errorf("the log holds %q", log)
	}
	var message []byte
	for i := 0; i < 3000 && len(message) == 0; i++ {
		time.Sleep(10 * time.Millisecond)
		message, _ = os.ReadFile(shown)
	}
	if !strings.Contains(string(message), locate(logName)) {
		t.Errorf("the box says %q", message)
	}
}
