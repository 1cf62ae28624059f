package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"pyramids/internal/fault"
	"pyramids/internal/plaintext"
	"pyramids/rules"
)

type header struct {
	Format int `json:"format"`
}

func (h header) version() int { return h.Format }

// entry is something stored, which can say what is wrong with itself.
type entry interface {
	version() int
	Check() error
}

// plain undoes what a text editor may have done to an entry.
func plain(data []byte) []byte {
	if !bytes.HasPrefix(data, []byte(`{"`)) {
		data, _ = plaintext.Decode(data) // what is not text then fails as JSON
	}
	return data
}

func isNewer(data []byte) bool {
	begins := func(version int) bool { return bytes.HasPrefix(data, fmt.Appendf(nil, `{"format":%d,`, version)) }
	if len(data) == 0 || begins(sharedFormat) || begins(format) {
		return false
	}
	var h header
	return rules.Decode(plain(data), &h) == nil && h.Format > format
}

// hasNewerRecord looks at a record's format alone, as a newer record's other fields may mean anything.
func hasNewerRecord(data []byte) bool {
	var e struct {
		Record header `json:"record"`
	}
	return rules.Decode(plain(data), &e) == nil && e.Record.Format > rules.NewestFormat
}

func isDamaged[T entry](data []byte) bool {
	_, err := parse[T](data)
	return err != nil
}

func parse[T entry](data []byte) (parsed T, err error) {
	if isNewer(data) {
		return parsed, rules.ErrNewer
	}
	if err := rules.Decode(plain(data), &parsed); err != nil {
		if hasNewerRecord(data) {
			return parsed, rules.ErrNewer
		}
		return parsed, err
	}
	if parsed.version() < 1 {
		return parsed, fault.New("it has no format")
	}
	return parsed, parsed.Check()
}

// read gives an entry's bytes, and reports any failure but its absence.
func (s *Store) read(name string) ([]byte, error) {
	data, err := s.writer.read(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.report(Trouble{Unreadable, name, err})
	}
	return data, err
}

// load reads and checks an entry. One that is bad is reported, and kept from harm.
func load[T entry](s *Store, name string) (loaded T, err error) {
	data, err := s.read(name)
	if err != nil {
		return loaded, err
	}
	loaded, err = parse[T](data)
	if err != nil {
		s.reject(name, data, err)
	}
	return loaded, err
}

// peek is load for an entry that is only consulted. Whatever is wrong with it is told when its own folder is read.
func peek[T entry](s *Store, name string) (T, bool) {
	var none T
	data, err := s.writer.read(name)
	if err != nil {
		return none, false
	}
	e, err := parse[T](data)
	if err != nil {
		return none, false
	}
	return e, true
}

// reject leaves a newer version's entry where it is, and plans to move a damaged one aside.
func (s *Store) reject(name string, data []byte, cause error) {
	if errors.Is(cause, rules.ErrNewer) {
		s.report(Trouble{Newer, name, cause})
		return
	}
	s.report(Trouble{Damaged, name, cause})
	unchanged := func(stored []byte) bool { return bytes.Equal(stored, data) }
	s.writer.planRepair(copyAside(name, data), &change{name: name, remove: true, when: unchanged})
}

// copyAside names the copy by its content, so that it can never replace another.
func copyAside(name string, data []byte) *change {
	aside := fmt.Sprintf("%s/%s-%s", damagedFolder, digest(data), strings.ReplaceAll(name, "/", "-"))
	return &change{name: aside, data: append([]byte{}, data...)}
}

func (s *Store) list(folder string) ([]string, error) {
	names, err := s.writer.list(folder)
	if err != nil {
		s.report(Trouble{Unreadable, folder, err})
	}
	for _, name := range names {
		if isUnfinishedWrite(name) {
			s.writer.planRepair(&change{name: name, remove: true})
		}
	}
	return slices.DeleteFunc(names, isUnfinishedWrite), err
}
