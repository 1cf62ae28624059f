package store

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestWithNowhereToSaveTheGamePlaysOnAndSaysSoThroughout(t *testing.T) {
	blocker := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(blocker, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for name, backend := range map[string]Backend{
		"a full disk":        failing(new(Memory), "write"),
		"a read-only folder": failing(new(Memory), "write", "remove"),
		"a file in the way":  Folder(blocker),
	} {
		s := open(backend)
		finish(s, "a")
		begin(s, "b", 3)
		_ = s.Flush()
		if failure := s.Unsaved(); failure == nil || len(s.Games()) != 1 || len(s.Results()) != 1 {
			t.Errorf("%s: %v, %d games, %d results", name, failure, len(s.Games()), len(s.Results()))
		}
		begin(s, "c", 3)
		_ = s.Flush()
		if s.Unsaved() == nil || len(s.TakeTroubles()) > 0 {
			t.Errorf("%s: the sign went, or more was said", name)
		}
	}
}

func TestAFullDiskDestroysNothing(t *testing.T) {
	folder := released(t)
	plant(t, folder, map[string]string{settingsName: "damaged"})
	before, s := contents(t, folder), open(failing(folder, "write"))
	save := s.Games()[1]
	take(s, save).End(drawn(save.Record.ID, 9), outcome(save.Record.ID, true))
	s.Games()
	if s.Flush() == nil || !maps.Equal(contents(t, folder), before) {
		t.Error("a save was removed though its result could not be written")
	}
}

func TestFailedWritesAreTriedAgain(t *testing.T) {
	for name, again := range map[string]func(*Store){
		"at closing":     func(s *Store) { _ = s.Flush() },
		"as time passes": func(s *Store) { s.Update(lookSeconds) },
	} {
		disk := failing(new(Memory), "write")
		s := open(disk)
		finish(s, "a")
		s.Settings.Muted = true
		s.Raise(Progress{"mark": 1})
		_ = s.Flush()
		if failure := s.Unsaved(); !errors.Is(failure, syscall.ENOSPC) {
			t.Errorf("%s: the failure is %v", name, failure)
		}
		disk.heal()
		again(s)
		s.writer.wait()
		if failure := s.Unsaved(); failure != nil {
			t.Errorf("%s: catching up was not told: %v", name, failure)
		}
		next := open(disk)
		if len(next.Results()) != 1 || len(next.Games()) != 0 || !next.Settings.Muted || next.Progress()["mark"] != 1 {
			t.Errorf("%s: not all was written", name)
		}
	}
}

func TestWhatWaitsForAFullDiskDoesNotPileUp(t *testing.T) {
	disk := failing(new(Memory), "write")
	s := open(disk)
	s.Settings.Muted = true
	_ = s.Flush()
	slot := s.NewSlot()
	for i := range 100 {
		slot.Save(drawn("a", i))
		s.Settings.Music = float64(i) / 100
		s.Raise(Progress{"mark": i})
		_ = s.Flush()
	}
	if len(s.writer.jobs) != 3 || len(slot.outdated) != 0 || len(s.settings.edits) != 2 {
		t.Errorf("%d jobs, %d removals, %d edits", len(s.writer.jobs), len(slot.outdated), len(s.settings.edits))
	}
	disk.heal()
	settle(t, s)
	if next := open(disk); next.Settings != s.Settings || next.Games()[0].Moves != 99 {
		t.Errorf("%+v", next.Settings)
	}
}

// stuck is a disk that does not answer until it is released.
type stuck struct {
	Backend
	release chan struct{}
}

func (s stuck) Write(name string, data []byte) error {
	<-s.release
	return s.Backend.Write(name, data)
}

func TestSavingNeverWaitsForTheDisk(t *testing.T) {
	disk := stuck{new(Memory), make(chan struct{})}
	s := open(disk)
	finish(s, "a")
	begin(s, "b", 9).SaveClock(7)
	s.Settings.Muted = true
	s.Update(lookSeconds)
	if games := s.Games(); len(games) != 1 || games[0].Record.Seconds != 7 {
		t.Errorf("what is not yet written cannot be seen: %+v", games)
	}
	close(disk.release)
	settle(t, s)
	next := open(disk)
	if games := next.Games(); len(next.Results()) != 1 || len(games) != 1 || games[0].Moves != 9 || games[0].Record.Seconds != 7 {
		t.Error("the writes did not all arrive")
	}
}
