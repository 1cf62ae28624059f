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

// progressNames hold the same marks twice, since one damaged entry would otherwise take the whole journey.
var progressNames = [...]string{progressName, "progress-copy.json"}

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
	writing, missing := s.writer.pending(s.raising), false
	var stored []Progress
	for _, name := range progressNames {
		e, err := load[progressEntry](s, name)
		if err != nil {
			e.Marks = nil
		}
		s.progress.raise(e.Marks)
		stored = append(stored, e.Marks)
	}
	for _, copied := range stored {
		missing = missing || !writing && !copied.includes(s.progress)
	}
	if s.progress.includes(marks) && !missing {
		return
	}
	s.progress.raise(marks)
	s.writer.cancel(s.raising)
	s.raising = s.writer.submit(s.progressChanges()...)
}

func (s *Store) progressChanges() (changes []*change) {
	known := maps.Clone(s.progress)
	merge := func(stored []byte) []byte {
		if e, err := parse[progressEntry](stored); err == nil {
			known.raise(e.Marks)
		}
		return rules.Encode(progressEntry{header{format}, known})
	}
	for _, name := range progressNames {
		changes = append(changes, &change{name: name, damaged: isDamaged[progressEntry], merge: merge})
	}
	return changes
}
