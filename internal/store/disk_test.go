package store

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"pyramids/rules/solitaire"
)

// failing is a disk that can be read but takes no writes.
type failing struct {
	Backend
	err error
}

func (f failing) Write(string, []byte) error {
	return &fs.PathError{Op: "write", Path: "x", Err: f.err}
}

func TestWithNowhereToSaveTheGamePlaysOnAndSaysSoOnce(t *testing.T) {
	blocker := filepath.Join(t.TempDir(), "file")
	_ = os.WriteFile(blocker, nil, 0o600)
	for name, backend := range map[string]Backend{
		"a full disk": failing{new(Memory), syscall.ENOSPC}, "a read-only folder": failing{new(Memory), syscall.EROFS}, "a file in the way": Folder(blocker),
	} {
		s := open(backend)
		play(s, deal(1), toTheEnd)
		play(s, deal(2), 3)
		s.Flush()
		if warning := s.Warning(); !strings.Contains(warning, "cannot save") || len(s.Unfinished()) != 1 || len(s.Results()) != 1 {
			t.Errorf("%s: %q", name, warning)
		}
		play(s, deal(3), 3)
		if s.Flush(); s.Warning()+s.Trouble() != "" {
			t.Errorf("%s: said more", name)
		}
	}
}

func TestAFullDiskDestroysNothing(t *testing.T) {
	folder := released(t)
	_ = folder.Write(settingsName, []byte("damaged"))
	before, s := contents(t, folder), open(failing{folder, syscall.ENOSPC})
	s.Resume(s.Unfinished()[1])
	play(s, s.current.Game.(*solitaire.Game), toTheEnd)
	if s.Flush(); fmt.Sprint(contents(t, folder)) != fmt.Sprint(before) {
		t.Error("a save was removed though its result could not be written")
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
	play(s, deal(1), toTheEnd)
	play(s, deal(2), 9)
	s.Update()
	close(disk.release)
	s.Flush()
	if s = open(disk); len(s.Results()) != 1 || len(s.Unfinished()) != 1 || len(s.Unfinished()[0].Game.Record().Moves) != 9 {
		t.Error("the writes did not all arrive")
	}
}
