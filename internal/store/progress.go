package store

import (
	"bytes"
	"maps"
	"slices"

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
	writing := s.writer.pending(s.raising)
	var stored []Progress
	for _, name := range progressNames {
		held := s.loadProgress(name)
		s.progress.raise(held)
		stored = append(stored, held)
	}
	lacksMarks := func(held Progress) bool { return !held.includes(s.progress) }
	missing := !writing && slices.ContainsFunc(stored, lacksMarks)
	if s.progress.includes(marks) && !missing {
		return
	}
	s.progress.raise(marks)
	s.writer.cancel(s.raising)
	s.raising = s.writer.submit(s.progressChanges()...)
}

// parsedProgress is the last entry that was parsed. Marks are often asked for and seldom change, and a year of dailies has thousands.
type parsedProgress struct {
	data  []byte
	marks Progress
}

// loadProgress gives no marks for an entry that cannot be read.
func (s *Store) loadProgress(name string) Progress {
	data, err := s.read(name)
	if err != nil {
		return nil
	}
	if s.parsed.data != nil && bytes.Equal(data, s.parsed.data) {
		return s.parsed.marks
	}
	e, err := parse[progressEntry](data)
	if err != nil {
		s.reject(name, data, err)
		return nil
	}
	s.parsed = parsedProgress{data, e.Marks}
	return e.Marks
}

func (s *Store) progressChanges() (changes []*change) {
	known := maps.Clone(s.progress)
	lacking := func(stored []byte) bool {
		e, err := parse[progressEntry](stored)
		return err != nil || !e.Marks.includes(known)
	}
	merge := func(stored []byte) []byte {
		if e, err := parse[progressEntry](stored); err == nil {
			known.raise(e.Marks)
		}
		return rules.Encode(progressEntry{header{format}, known})
	}
	for _, name := range progressNames {
		changes = append(changes, &change{name: name, when: lacking, damaged: isDamaged[progressEntry], merge: merge})
	}
	return changes
}
