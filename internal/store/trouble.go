package store

import "errors"

// Harm is a way in which stored data can be wrong.
type Harm uint8

const (
	Damaged    Harm = iota // it has been moved to the folder "damaged"
	Unreadable             // it is left where it is, to be tried again
	Newer                  // a later release wrote it, and it is left as it is
	BadSetting             // one value has gone back to its default
)

// Trouble is something wrong with one entry, one folder or one setting.
type Trouble struct {
	Harm  Harm
	Name  string
	Cause error
}

func (s *Store) report(t Trouble) {
	if !s.reported[t.Name] {
		s.reported[t.Name] = true
		s.troubles = append(s.troubles, t)
	}
}

// TakeTroubles is what has been found wrong since it was last called.
// While results are being read it holds them back, so that they are told together.
func (s *Store) TakeTroubles() []Trouble {
	if len(s.unreadResults) > 0 {
		return nil
	}
	troubles := s.troubles
	s.troubles = nil
	return troubles
}

// Unsaved is why something is not saved, from when a write fails until all have caught up. Otherwise it is nil.
func (s *Store) Unsaved() error {
	if failure := s.writer.failure(); failure != nil || s.writer.idle() {
		s.failure = failure
	}
	for errors.Unwrap(s.failure) != nil { // the cause, without a temporary file's name
		s.failure = errors.Unwrap(s.failure)
	}
	return s.failure
}
