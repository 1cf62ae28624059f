package store

import (
	"crypto/rand"
	"maps"
	"slices"
	"strings"
	"time"

	"pyramids/internal/fault"
	"pyramids/internal/stats"
)

// Journals is a kind of fact: each is the steps of something that cannot be taken back, such as a run.
type Journals Kind[journalFact]

const (
	Dynasties Journals = "dynasties"
	Climbs    Journals = "climbs"
)

// The marks that runs and climbs raise. They outlive a damaged journal.
const (
	DynastyPyramids Mark = "dynasty/pyramids"
	DynastyChain    Mark = "dynasty/chain"
	DynastyScore    Mark = "dynasty/score"
	ClimbHeight     Mark = "climb/height"
	ClimbClean      Mark = "climb/clean"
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

// Check keeps every journal quick to read. The limit is some hundreds of pyramids, or thousands of puzzles.
func (f journalFact) Check() error {
	const mostBytes, passageBytes = 256 << 10, 64
	size := 0
	for _, p := range f {
		size += passageBytes + len(p.Steps)
	}
	if size > mostBytes {
		return fault.New("it has too many steps")
	}
	return nil
}

// line follows the passages, and names the one that it ends in. Where two have different steps, the earlier stands,
// so a second try changes nothing. Where one only goes further, no step is lost.
func (f journalFact) line() (steps []string, last string) {
	names, followed := slices.Sorted(maps.Keys(f)), map[string]bool{"": true}
	for {
		next := slices.IndexFunc(names, func(name string) bool { return followed[f[name].After] })
		if next < 0 {
			return steps, last
		}
		name := names[next]
		names = slices.Delete(names, next, next+1)
		more, agrees := f[name].beyond(steps)
		followed[name] = agrees
		if len(more) > 0 {
			steps, last = append(steps, more...), name
		}
	}
}

// beyond is what a passage adds to some steps, if it agrees with them.
func (p passage) beyond(steps []string) (more []string, agrees bool) {
	if p.From < 0 || p.From > len(steps) {
		return nil, false
	}
	own := strings.Split(p.Steps, stepEnd)
	own, known := own[:len(own)-1], steps[p.From:]
	shared := min(len(own), len(known))
	if !slices.Equal(own[:shared], known[:shared]) {
		return nil, false
	}
	return own[shared:], true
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

// Begin starts a journal with a step that says what it is of.
func (k Journals) Begin(s *Store, first string) *Journal {
	j := &Journal{ID: s.nameByTime(), kind: Kind[journalFact](k), store: s}
	j.Add(first) // no other window knows the ID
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
func (j *Journal) CatchUp() bool {
	steps, _ := j.kind.Get(j.store, j.ID).line()
	return j.adopt(steps)
}

func (j *Journal) adopt(steps []string) bool {
	if len(steps) <= len(j.Steps) && slices.Equal(steps, j.Steps[:len(steps)]) {
		return false
	}
	j.Steps = steps
	return true
}

// Add writes a step, which has no semicolon, unless another window has written one first. Then it catches up instead.
func (j *Journal) Add(step string) (added bool) {
	stored := j.kind.Get(j.store, j.ID)
	known, last := stored.line() // fewer than the Steps if the entry was damaged
	if j.adopt(known) {
		return false
	}
	j.Steps = append(j.Steps, step)
	written := stored[last]
	if last == "" || last != j.own {
		j.own, written = j.store.nameByTime(), passage{After: last, From: len(known)}
	}
	written.Steps += strings.Join(j.Steps[len(known):], stepEnd) + stepEnd
	j.kind.Add(j.store, j.ID, journalFact{j.own: written})
	return true
}
