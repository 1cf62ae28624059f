package menu_test

import (
	"errors"
	"sync/atomic"
	"testing"

	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/scenes"
	"pyramids/scenes/pages"
)

type fillable struct {
	store.Memory
	full atomic.Bool
}

func (f *fillable) Write(name string, data []byte) error {
	if f.full.Load() {
		return errors.New("no space left on device")
	}
	return f.Memory.Write(name, data)
}

func onAFullDisk() (*playtest.Player, *fillable) {
	disk := new(fillable)
	disk.full.Store(true)
	return playtest.Return(disk, playtest.Sizes[4], playtest.Touch), disk
}

func TestQuittingWithAnythingUnsavedAsksAndOffersABackup(t *testing.T) {
	p, disk := onAFullDisk()
	quit := false
	p.Quit = func() { quit = true }
	p.Stage.Store.Raise(store.Progress{"solved/cards-1-1": 1})
	p.Tap("Settings", "Close", "Quit")
	if quit {
		t.Fatal("it quit without asking")
	}
	p.Tap("Back up elsewhere", "OK", "Cancel")
	if len(p.Files) != 1 || p.Stage.Sign() != "Not saved" {
		t.Errorf("%d files, and the sign %q", len(p.Files), p.Stage.Sign())
	}
	disk.full.Store(false)
	if p.Tap("Quit"); !quit || p.Stage.Sign() != "" {
		t.Errorf("once there is room: quit is %v, and the sign %q", quit, p.Stage.Sign())
	}
}

func TestARestoreThatWasNotSavedIsNotClaimed(t *testing.T) {
	p, _ := onAFullDisk()
	pages.Restore(p.Stage, []byte(`{"format":1,"settings":{},"progress":{"solved/cards-1-1":1},"games":[],"replays":[],"results":[]}`))
	p.Tap("OK")
	if p.HasHeard("Restored") || !p.HasHeard("could not all be saved") {
		t.Error(p.Heard)
	}
}

type silentBrowser struct{ *playtest.Host }

func (silentBrowser) Export(name string, _ []byte, done func(string, error)) {
	done(name, scenes.ErrUnconfirmed)
}

func TestADownloadThatMayBeForbiddenIsNotClaimed(t *testing.T) {
	p := visits()()
	p.Stage.Host = silentBrowser{p.Host}
	p.Tap("Settings", "Back up", "Copy as text")
	if p.HasHeard("Backed up") || !p.HasHeard("asked to download") || p.Clipboard == "" {
		t.Error(p.Heard)
	}
}
