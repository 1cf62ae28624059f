package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"pyramids/rules"
)

// format is the version of every entry that this build writes, and the newest that it reads.
const format = 1

type header struct {
	Format int `json:"format"`
}

func isNewer(data []byte) bool {
	var h header
	return rules.Decode(data, &h) == nil && h.Format > format
}

// load reads and checks an entry, and reports whether it is good. One that is not is kept from harm.
func load[T any](s *Store, name string, into *T, check func(T) error) bool {
	if s.untouchable[name] {
		return false
	}
	data, err := s.writer.read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return false
	}
	if err == nil {
		err = parse(data, into, check)
	}
	switch {
	case err == nil:
		return true
	case errors.Is(err, rules.ErrNewer):
		s.untouchable[name], s.newer = true, append(s.newer, name)
	default:
		s.untouchable[name], s.damaged = !s.setAside(name, data), append(s.damaged, fmt.Sprintf("%s (%v)", name, err))
	}
	return false
}

func parse[T any](data []byte, into *T, check func(T) error) (err error) {
	defer func() {
		if crash := recover(); crash != nil { // nothing stored may keep the game from starting
			err = fmt.Errorf("it crashed the game: %v", crash)
		}
	}()
	if !bytes.HasPrefix(data, []byte(`{"`)) { // an editor has had it
		data, _ = io.ReadAll(rules.PlainText(bytes.NewReader(data)))
	}
	var h header
	switch err := rules.Decode(data, &h); {
	case err != nil:
		return err
	case h.Format > format:
		return rules.ErrNewer
	case h.Format < 1:
		return errors.New("it has no format")
	}
	if err := rules.Decode(data, into); err != nil {
		return err
	}
	return check(*into)
}

// setAside names the copy by its content, so that it can never replace another.
func (s *Store) setAside(name string, data []byte) bool {
	aside := fmt.Sprintf("%s/%s-%s", damagedFolder, digest(data), strings.ReplaceAll(name, "/", "-"))
	return data != nil && s.writer.backend.Write(aside, data) == nil && s.writer.backend.Remove(name) == nil
}
