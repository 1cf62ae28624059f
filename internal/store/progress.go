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

// Raise takes each mark up to its level in another.
func (p Progress) Raise(by Progress) {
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

// progressState is the marks that this window knows, and how they stand with what is stored.
type progressState struct {
	marks  Progress
	saving *job
	// lost is true if an entry lacks a known mark, as when two windows have written at the same moment.
	lost bool
	// The last entry that was parsed. Marks are often asked for and seldom change, and a year of dailies has thousands.
	parsedData  []byte
	parsedMarks Progress
}

// Progress is every mark, whichever window raised it. The caller must not change it.
func (s *Store) Progress() Progress {
	s.readProgress()
	return s.progress.marks
}

// Raise takes marks up to the given levels, and puts back any that was lost. It never lowers one.
func (s *Store) Raise(marks Progress) {
	s.readProgress()
	if s.progress.lost || !s.progress.marks.includes(marks) {
		s.progress.marks.Raise(marks)
		s.saveProgress()
	}
}

func (s *Store) readProgress() {
	writing := s.writer.pending(s.progress.saving)
	var stored []Progress
	for _, name := range progressNames {
		held := s.loadProgress(name)
		s.progress.marks.Raise(held)
		stored = append(stored, held)
	}
	lacksMarks := func(held Progress) bool { return !held.includes(s.progress.marks) }
	s.progress.lost = !writing && slices.ContainsFunc(stored, lacksMarks)
}

func (s *Store) saveProgress() {
	s.writer.cancel(s.progress.saving)
	s.progress.saving = s.writer.submit(s.progressChanges()...)
	s.progress.lost = false
}

// loadProgress gives no marks for an entry that cannot be read.
func (s *Store) loadProgress(name string) Progress {
	data, err := s.read(name)
	if err != nil {
		return nil
	}
	if s.progress.parsedData != nil && bytes.Equal(data, s.progress.parsedData) {
		return s.progress.parsedMarks
	}
	e, err := parse[progressEntry](data)
	if err != nil {
		s.reject(name, data, err)
		return nil
	}
	s.progress.parsedData, s.progress.parsedMarks = data, e.Marks
	return e.Marks
}

func (s *Store) progressChanges() (changes []*change) {
	known := maps.Clone(s.progress.marks)
	lacking := func(stored []byte) bool {
		e, err := parse[progressEntry](stored)
		return err != nil || !e.Marks.includes(known)
	}
	merge := func(stored []byte) []byte {
		if e, err := parse[progressEntry](stored); err == nil {
			known.Raise(e.Marks)
		}
		return rules.Encode(progressEntry{header{sharedFormat}, known})
	}
	for _, name := range progressNames {
		changes = append(changes, &change{name: name, when: lacking, damaged: isDamaged[progressEntry], merge: merge})
	}
	return changes
}
