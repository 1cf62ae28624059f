package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"pyramids/internal/stats"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

func open(b Backend) *Store {
	s := Open(b, time.Now)
	for !s.LoadNextResult() {
	}
	return s
}

// drawn is a record of so many moves. The store knows no rules, so they need not be legal.
func drawn(id string, moves int) rules.Record {
	record := rules.Record{Format: rules.Format, Game: rules.Solitaire, Deal: 1, Moves: slices.Repeat([]string{"draw"}, moves)}
	record.ID = id
	return record
}

func outcome(id string, won bool) stats.Result {
	return stats.Result{ID: id, Cards: &stats.Cards{Kind: stats.Kind{Options: solitaire.DefaultOptions()}, Won: won}}
}

// begin saves a game after each of so many moves.
func begin(s *Store, id string, moves int) *Slot {
	slot := s.NewSlot()
	for made := range moves {
		slot.Save(drawn(id, made+1))
	}
	return slot
}

func finish(s *Store, id string) { begin(s, id, 2).End(drawn(id, 3), outcome(id, true)) }

func take(s *Store, save Save) *Slot {
	slot := s.NewSlot()
	slot.Take(save)
	return slot
}

// settle fails the test unless everything can be written.
func settle(t testing.TB, stores ...*Store) {
	t.Helper()
	for _, s := range stores {
		if err := s.Flush(); err != nil {
			t.Fatal(err)
		}
	}
}

func plant(t testing.TB, b Backend, entries map[string]string) {
	t.Helper()
	for name, text := range entries {
		if err := b.Write(name, []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
}

func contents(t *testing.T, folder Folder) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(string(folder)), ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() && name != lockName {
			data, _ := folder.Read(name)
			files[name] = string(data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// released is a copy of what the first release stored. Every later release must open it whole.
func released(t *testing.T) Folder {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(filepath.Join("testdata", "format1"))); err != nil {
		t.Fatal(err)
	}
	return Folder(folder)
}

// faulty is a disk on which some operations fail. Each is named by how it begins, such as "write" or "read results".
type faulty struct {
	Backend
	mutex  sync.Mutex
	faults []string
}

func failing(b Backend, faults ...string) *faulty { return &faulty{Backend: b, faults: faults} }

func (f *faulty) fail(faults ...string) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.faults = faults
}

func (f *faulty) heal() { f.fail() }

func (f *faulty) fault(operation, name string) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for _, fault := range f.faults {
		if strings.HasPrefix(operation+" "+name, fault) {
			return &fs.PathError{Op: operation, Path: name, Err: syscall.ENOSPC}
		}
	}
	return nil
}

func (f *faulty) Read(name string) ([]byte, error) {
	if err := f.fault("read", name); err != nil {
		return nil, err
	}
	return f.Backend.Read(name)
}

func (f *faulty) Write(name string, data []byte) error {
	if err := f.fault("write", name); err != nil {
		return err
	}
	return f.Backend.Write(name, data)
}

func (f *faulty) Remove(name string) error {
	if err := f.fault("remove", name); err != nil {
		return err
	}
	return f.Backend.Remove(name)
}

func (f *faulty) List(folder string) ([]string, error) {
	if err := f.fault("list", folder); err != nil {
		return nil, err
	}
	return f.Backend.List(folder)
}
