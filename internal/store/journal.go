package store

import (
	"crypto/rand"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"pyramids/internal/stats"
)

// Journals is a kind of fact: each is the steps of something that cannot be taken back, such as a run.
type Journals Kind[journalFact]

const (
	Dynasties Journals = "dynasties"
	Climbs    Journals = "climbs"
)

// journalFact is the passages that windows have written, by their names, which sort by time.
// A window writes only to its own, so merging loses no step.
type journalFact map[string]passage

// passage goes on from step From, which is the end of the passage that it is After.
type passage struct {
	After string `json:"after,omitempty"`
	From  int    `json:"from,omitempty"`
	// Steps each end in stepEnd, which sorts after a quote, so that the longer of two copies stands.
	Steps string `json:"steps"`
}

const (
	stepEnd     = ";"
	passageTime = "20060102T150405.000Z"
)

// line follows the passages. Where two go on from one place, the earlier stands, so a second try changes nothing.
func (f journalFact) line() (steps []string, last string) {
	names := slices.Sorted(maps.Keys(f))
	for {
		next := slices.IndexFunc(names, func(name string) bool { return f[name].After == last && f[name].From == len(steps) })
		if next < 0 {
			return steps, last
		}
		last = names[next]
		names = slices.Delete(names, next, next+1)
		written := strings.Split(f[last].Steps, stepEnd)
		steps = append(steps, written[:len(written)-1]...)
	}
}

// Journal is one window's hold on a journal.
type Journal struct {
	// ID sorts by when the journal was begun.
	ID string
	// Steps is the journal as it was last read or written. The caller must not change it.
	Steps []string

	kind  Kind[journalFact]
	store *Store
	own   string // the passage that this window last wrote to
}

// ErrBehind says that a step was refused, because another window had gone on. The journal has caught up.
var ErrBehind = errors.New("another window has gone on") // English: never shown

// Begin starts a journal with a step that says what it is of.
func (k Journals) Begin(s *Store, first string) *Journal {
	j := &Journal{ID: s.nameByTime(), kind: Kind[journalFact](k), store: s}
	_ = j.Add(first) // no other window knows the ID
	return j
}

// All is every journal that can be read, the oldest first.
func (k Journals) All(s *Store) (journals []*Journal) {
	facts := Kind[journalFact](k).All(s)
	for _, id := range slices.Sorted(maps.Keys(facts)) {
		if steps, _ := facts[id].line(); len(steps) > 0 {
			j := &Journal{ID: id, Steps: steps, kind: Kind[journalFact](k), store: s}
			s.noteStamp(stats.Stamp{Time: j.Began()}) // so that setting the clock back makes no later one the first
			journals = append(journals, j)
		}
	}
	return journals
}

func (s *Store) nameByTime() string {
	return s.stamp().Sorted().UTC().Format(passageTime) + "-" + rand.Text()[:6]
}

// Began is when the first step was written.
func (j *Journal) Began() time.Time {
	written, _, _ := strings.Cut(j.ID, "-")
	began, _ := time.Parse(passageTime, written) // or else the zero time
	return began
}

// CatchUp reads what other windows have written, and reports whether that changed the Steps.
func (j *Journal) CatchUp() bool { return j.adopt(j.kind.Get(j.store, j.ID)) }

func (j *Journal) adopt(stored journalFact) bool {
	steps, _ := stored.line()
	if len(steps) <= len(j.Steps) && slices.Equal(steps, j.Steps[:len(steps)]) {
		return false
	}
	j.Steps = steps
	return true
}

// Add writes a step, which has no semicolon, unless another window has written one first.
func (j *Journal) Add(step string) error {
	stored := j.kind.Get(j.store, j.ID)
	if j.adopt(stored) {
		return ErrBehind
	}
	known, last := stored.line() // fewer than the Steps if the entry was damaged
	j.Steps = append(j.Steps, step)
	written := stored[last]
	if last == "" || last != j.own {
		j.own, written = j.store.nameByTime(), passage{After: last, From: len(known)}
	}
	written.Steps += strings.Join(j.Steps[len(known):], stepEnd) + stepEnd
	j.kind.Add(j.store, j.ID, journalFact{j.own: written})
	return nil
}
