package local

import (
	"encoding/json"
	"path"
	"slices"
	"testing"
	"time"

	"pyramids/internal/settings"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/rules"
)

// line is a game's moves as they stood at one step.
type line struct {
	game  string
	moves []string
	step  int
}

func (l line) holds(other line) bool {
	return l.game == other.game && len(l.moves) >= len(other.moves) && slices.Equal(l.moves[:len(other.moves)], other.moves)
}

// release is a player taking back all but so many moves of a line, or giving it up.
type release struct {
	line
	kept int
}

const givenUp = -1

// debts is what one window has done, all of which must be stored once it has flushed.
type debts struct {
	lines   []line
	results []stats.Result
	seat    int
	name    string
	learnt  uint32
	marks   store.Progress
}

// storedEntry is the fields of every kind of entry, read without the store's help.
type storedEntry struct {
	Time     time.Time
	Record   rules.Record
	Revision map[string]int
	Marks    store.Progress
}

func (e storedEntry) line() line { return line{e.Record.ID, e.Record.Moves, e.Time.Nanosecond()} }

// ledger is a disk that fails the test at the very write or removal which takes something back.
type ledger struct {
	store.Memory
	t        *testing.T
	entries  map[string]storedEntry // games and replays
	saved    map[string][]line      // all that was ever written, by game
	releases []release
	pruned   []line
	origins  map[string]string // of copies
	closed   []*debts
}

func newLedger(t *testing.T) *ledger {
	return &ledger{t: t, entries: map[string]storedEntry{}, saved: map[string][]line{}, origins: map[string]string{}}
}

func decoded[T any](data []byte) (value T) {
	_ = json.Unmarshal(data, &value) // an entry that is not there is all zeros
	return value
}

func (l *ledger) release(from line, kept int) { l.releases = append(l.releases, release{from, kept}) }

func (l *ledger) Write(name string, data []byte) error {
	old, _ := l.Read(name)
	switch folder := path.Dir(name); {
	case folder == "games" || folder == "replays":
		e := decoded[storedEntry](data)
		l.entries[name] = e
		l.saved[e.Record.ID] = append(l.saved[e.Record.ID], e.line())
		l.checkMoves(e.Record.ID, "writing "+name)
	case folder == "results":
		if old != nil && decoded[stats.Result](old).Replaces(decoded[stats.Result](data)) {
			l.t.Errorf("the result %s became %s", old, data)
		}
	case name == "settings.json":
		l.checkSettings(decoded[settings.Settings](old), decoded[settings.Settings](data))
	case name == "progress.json" || name == "progress-copy.json":
		l.checkMarks(decoded[storedEntry](old).Marks, decoded[storedEntry](data).Marks)
	case folder == store.EndingsKind:
	default:
		l.t.Errorf("wrote %s: %s", name, data)
	}
	return l.Memory.Write(name, data)
}

func (l *ledger) Remove(name string) error {
	e, isGame := l.entries[name]
	if _, err := l.Read(name); err == nil && !isGame {
		l.t.Errorf("removed %s", name)
	}
	if replays, _ := l.List("replays"); path.Dir(name) == "replays" && len(replays) > store.KeptReplays {
		l.pruned = append(l.pruned, e.line())
	}
	delete(l.entries, name)
	l.checkMoves(e.Record.ID, "removing "+name)
	return l.Memory.Remove(name)
}

func (l *ledger) checkMoves(game, when string) {
	var stored []line
	for _, e := range l.entries {
		stored = append(stored, e.line())
	}
	l.checkLines(l.saved[game], stored, when)
}

// checkLines wants what is left of each line, after its player's later undos, to be in some stored one.
func (l *ledger) checkLines(wanted, stored []line, when string) {
	for _, want := range wanted {
		want, owed := l.remainder(want)
		holdsIt := func(have line) bool { return have.holds(want) }
		if owed && !slices.ContainsFunc(stored, holdsIt) && !slices.ContainsFunc(l.pruned, holdsIt) {
			l.t.Errorf("after %s, %d moves of %s from step %d are lost", when, len(want.moves), want.game, want.step)
			return
		}
	}
}

func (l *ledger) remainder(of line) (left line, owed bool) {
	for _, r := range l.releases {
		switch {
		case r.step < of.step || !r.holds(of):
		case r.kept == givenUp:
			return of, false
		default:
			of.moves = of.moves[:min(r.kept, len(of.moves))]
		}
	}
	return of, true
}

func (l *ledger) checkSettings(before, after settings.Settings) {
	for i, seat := range before.Seats {
		if after.Seats[i].Name < seat.Name {
			l.t.Errorf("the name %q went back to %q", seat.Name, after.Seats[i].Name)
		}
	}
	if before.Learnt&^after.Learnt != 0 {
		l.t.Errorf("the lessons %b became %b", before.Learnt, after.Learnt)
	}
}

func (l *ledger) checkMarks(before, after store.Progress) {
	for mark, level := range before {
		if after[mark] < level {
			l.t.Errorf("the marks %v became %v", before, after)
		}
	}
}

// audit opens a new window once the others have flushed, and looks for everything as a player would.
func (l *ledger) audit(flushed []*debts) {
	s := open(l)
	s.Games()
	must(l.t, s.Flush())
	games, results := s.Games(), s.Results()
	must(l.t, s.Flush())
	visible := l.visibleLines(games)
	for _, lines := range l.saved {
		l.checkLines(lines, visible, "the run")
	}
	for _, owed := range slices.Concat(l.closed, flushed) {
		l.checkLines(owed.lines, visible, "flushing")
		l.checkMarks(owed.marks, s.Progress())
		chosen := settings.Settings{Learnt: owed.learnt}
		chosen.Seats[owed.seat].Name = owed.name
		l.checkSettings(chosen, s.Settings)
		for _, result := range owed.results {
			if kept, found := s.Result(result.ID); !found || result.Replaces(kept) {
				l.t.Errorf("the result %s is missing", result.ID)
			}
		}
	}
	l.checkCounts(results)
	l.checkEndings(games, s)
	if troubles := s.TakeTroubles(); len(troubles) > 0 {
		l.t.Error(troubles)
	}
}

func (l *ledger) visibleLines(games []store.Save) (lines []line) {
	names, _ := l.List("replays")
	for _, game := range games {
		names = append(names, game.Name())
	}
	for _, name := range names {
		lines = append(lines, l.entries[name].line())
	}
	return lines
}

func (l *ledger) checkCounts(results []stats.Result) {
	counted := map[string]bool{}
	for _, r := range results {
		keys := []string{"game " + r.GameID()}
		if r.Daily() != "" {
			keys = append(keys, "date "+r.Daily())
		}
		if origin, copied := l.origins[r.GameID()]; copied {
			keys = append(keys, "a copy of "+origin)
			if !r.Helped || r.Daily() != "" {
				l.t.Errorf("a copy earned %+v", r)
			}
		}
		for _, key := range keys {
			if counted[key] {
				l.t.Errorf("%s counted twice", key)
			}
			counted[key] = true
		}
	}
}

// checkEndings wants no finished game to have come back, and none to claim a result that it never had.
func (l *ledger) checkEndings(games []store.Save, s *store.Store) {
	for name, e := range l.entries {
		record := e.Record
		if _, found := s.Result(record.ID); record.Counted && !record.Borrowed && record.Daily == "" && !found {
			l.t.Errorf("%s has counted, but has no result", name)
		}
		for _, game := range games {
			if game.Name() != name && game.Record.ID == record.ID && descends(e, l.entries[game.Name()]) {
				l.t.Errorf("%s is listed, though %s came from it", game.Name(), name)
			}
		}
	}
}

func descends(later, earlier storedEntry) bool {
	for sitting, changes := range earlier.Revision {
		if later.Revision[sitting] < changes {
			return false
		}
	}
	return true
}
