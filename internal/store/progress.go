package store

import (
	"maps"

	"pyramids/rules"
)

// Mark names something that a player has reached, or that has happened for good.
type Mark string

// Progress is how far each mark has come. Marks only rise, so any two windows' can be merged.
type Progress map[Mark]int

func (p Progress) raise(by Progress) {
	for mark, level := range by {
		p[mark] = max(p[mark], level)
	}
}

func (p Progress) includes(other Progress) bool {
	for mark, level := range other {
		if p[mark] < level {
			return false
		}
	}
	return true
}

type progressEntry struct {
	header
	Marks Progress `json:"marks"`
}

func (progressEntry) Check() error { return nil }

// Progress is every mark, whichever window raised it. The caller must not change it.
func (s *Store) Progress() Progress {
	s.Raise(nil)
	return s.progress
}

// Raise takes marks up to the given levels. It never lowers one.
// It also puts back any that is missing, as when two windows have written at the same moment.
func (s *Store) Raise(marks Progress) {
	writing := s.writer.pending(s.raising)
	e, err := load[progressEntry](s, progressName)
	if err != nil {
		e.Marks = nil
	}
	s.progress.raise(e.Marks)
	raised := !s.progress.includes(marks)
	missing := !writing && !e.Marks.includes(s.progress)
	if !raised && !missing {
		return
	}
	s.progress.raise(marks)
	known := maps.Clone(s.progress)
	s.writer.cancel(s.raising)
	s.raising = s.writer.submit(&change{name: progressName, damaged: isDamaged[progressEntry], merge: func(stored []byte) []byte {
		if e, err := parse[progressEntry](stored); err == nil {
			known.raise(e.Marks)
		}
		return rules.Encode(progressEntry{header{format}, known})
	}})
}
