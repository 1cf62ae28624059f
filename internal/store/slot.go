package store

import (
	"crypto/rand"
	"slices"

	"pyramids/internal/stats"
	"pyramids/rules"
)

// Slot is one sitting's place to save one game.
type Slot struct {
	store    *Store
	sitting  string
	id       string
	revision Revision
	name     string   // of the entry that holds the revision, if one does
	outdated []string // entries of earlier revisions that may still be stored
	saving   *job
	clock    *job
}

// NewSlot is for a game that is not stored yet.
func (s *Store) NewSlot() *Slot {
	s.refresh(gamesFolder) // so that its stamps come after theirs
	return &Slot{store: s, sitting: rand.Text()[:8]}
}

// Take makes a stored revision the one that further saves follow.
func (s *Slot) Take(save Save) {
	s.saving, s.clock, s.outdated = nil, nil, nil
	s.id, s.revision, s.name = save.Record.ID, save.revision, ""
	if save.isGame() {
		s.name = save.name
	}
	s.Elsewhere() // which plans the removal of the revisions before this one
}

// Stored reports whether the game has an entry to be continued from.
func (s *Slot) Stored() bool { return s.name != "" }

// Save keeps a change to the game as a new revision.
func (s *Slot) Save(record rules.Record) {
	s.revision = s.revision.next(s.sitting)
	s.saving = s.store.writer.submit(s.replacement(s.entry(record))...)
}

// Join saves a record that has every move of this game and of a fork, as a revision that follows both.
// Were either save simply dropped for the other, two windows could each drop their own.
func (s *Slot) Join(fork Save, record rules.Record) {
	s.retire()
	s.revision = s.revision.joined(fork.revision)
	s.outdated = append(s.outdated, fork.name)
	s.Save(record)
}

// SaveClock keeps the time played. That is no new revision, so it can never stand against another window's move.
func (s *Slot) SaveClock(seconds float64) {
	if !s.Stored() {
		return
	}
	if save, known := s.store.saves[s.name]; known {
		save.Record.Seconds = max(save.Record.Seconds, seconds)
		s.store.saves[s.name] = save
	}
	s.store.writer.cancel(s.clock)
	revision := s.revision
	s.clock = s.store.writer.submit(&change{
		name: s.name,
		when: func(stored []byte) bool {
			e, err := parse[gameEntry](stored)
			return err == nil && revision.includes(e.revision()) && e.Record.Seconds < seconds
		},
		merge: func(stored []byte) []byte {
			e, _ := parse[gameEntry](stored)
			e.Revision = e.revision() // one that follows from the moves would change with their spacing
			e.Record.Seconds = seconds
			return rules.Encode(e)
		},
	})
}

// End keeps a game's result and its replay in place of its save, which stays until they are safe.
// A result with the same identity stands, unless this one replaces it.
func (s *Slot) End(record rules.Record, result stats.Result) {
	s.store.refresh(replaysFolder) // so that the stamp comes after theirs
	s.revision = s.revision.next(s.sitting)
	e := s.entry(record)
	result.Stamp = e.Stamp
	e.Result = &result
	changes := s.replacement(e)
	s.store.writer.submit(append(changes, s.store.endingChanges(s.name, e)...)...)
	s.name, s.outdated, s.saving = "", nil, nil
}

// Close keeps the replay of a game that has ended and does not count, in place of its save.
func (s *Slot) Close(record rules.Record) {
	s.revision = s.revision.next(s.sitting)
	e := s.entry(record)
	s.retire()
	replay := &change{name: e.nameIn(replaysFolder), data: e.asReplay(), queue: s.queue()}
	s.store.writer.submit(slices.Concat([]*change{replay}, s.removals(), s.store.roomFor(replay.name))...)
	s.outdated = nil
}

// Discard removes the save, and keeps only the fact that it has ended.
func (s *Slot) Discard() { s.store.writer.submit(s.discarding(ending{Revision: s.revision})...) }

// Earn raises marks in place of a solved try's save, which stays until they are safe.
func (s *Slot) Earn(marks Progress) {
	s.store.Raise(marks)
	s.saving = nil // so that the last move is still written
	s.store.writer.submit(append(s.store.progressChanges(), s.discarding(ending{Solved: true})...)...)
}

// Ended reports whether another window has given up this very revision, or solved the try. Neither leaves a replay.
func (s *Slot) Ended() bool { return s.Stored() && endings.Get(s.store, s.id).includes(s.revision) }

func (s *Slot) discarding(end ending) (changes []*change) {
	if s.revision != nil {
		changes = append(changes, endings.change(s.store, s.id, end))
	}
	s.retire()
	changes = append(changes, s.removals()...)
	s.outdated = nil
	return changes
}

// queue keeps a game's revisions in order, so that none that says it has counted is stored before its result.
func (s *Slot) queue() string { return "game " + s.id }

func (s *Slot) entry(record rules.Record) gameEntry {
	s.id = record.ID
	return gameEntry{Stamp: s.store.stamp(), Revision: s.revision, Record: pack(record)}
}

// replacement writes an entry, and only then removes the earlier ones.
func (s *Slot) replacement(e gameEntry) []*change {
	s.retire()
	s.name = e.nameIn(gamesFolder)
	if e.Result == nil {
		s.store.saves[s.name] = e.summary(s.name)
	}
	return append([]*change{{name: s.name, data: e.asGame(), queue: s.queue()}}, s.removals()...)
}

// retire gives up on any save still waiting to be written, and counts the current entry among the outdated.
func (s *Slot) retire() {
	s.store.writer.cancel(s.clock)
	unfinished, begun := s.store.writer.cancel(s.saving)
	if s.saving != nil && !unfinished {
		s.outdated = nil
	}
	if s.Stored() && begun {
		s.outdated = append(s.outdated, s.name)
	}
	delete(s.store.saves, s.name)
	s.name, s.saving, s.clock = "", nil, nil
}

func (s *Slot) removals() (changes []*change) {
	for _, name := range s.outdated {
		changes = append(changes, removal(name, s.revision))
	}
	return changes
}

// Elsewhere is what other windows have made of the game. The newer save, if any, came from this one's revision,
// and is a replay if the game has ended. The forks parted from it, and lack some change that was made here.
func (s *Slot) Elsewhere() (newer *Save, forks []Save) {
	if s.revision == nil {
		return nil, nil
	}
	games := s.store.versions(gamesFolder, s.id)
	replays := s.store.versions(replaysFolder, s.id)
	for _, save := range append(s.store.unfinished(games, replays), replays...) {
		switch {
		case s.revision.includes(save.revision):
		case save.revision.follows(s.revision):
			return &save, nil
		case save.isGame() && save.revision.related(s.revision):
			forks = append(forks, save)
		}
	}
	return nil, forks
}

// Yields breaks the tie between two forks with the same moves: of the two windows, exactly one joins them.
func (s *Slot) Yields(to Save) bool { return s.name > to.name }
