package journey

import (
	"maps"
	"slices"

	"pyramids/internal/store"
	"pyramids/rules"
)

// Star is one of the three that a level can earn.
type Star string

const (
	Solved  Star = "solved"
	Unaided Star = "unaided" // without a hint or the solution
	Perfect Star = "perfect" // within par, or for tiles at the first try with no undo
)

// MostStars is what one level can earn.
const MostStars = 3

// LevelsToGoOn is how many levels of a stretch, from either bank, open the next.
const LevelsToGoOn = 4

// Mark is where a star of a level is stored. A match has only Solved.
func (id ID) Mark(star Star) store.Mark { return store.Mark(string(star) + "/" + string(id)) }

// Mark is raised once a day has been played on its date.
func (d Day) Mark() store.Mark { return store.Mark("played/" + d.String()) }

// Progress reads the journey from the stored marks.
type Progress store.Progress

// Copy stays as it is when more is earned.
func (p Progress) Copy() Progress { return maps.Clone(p) }

// Has reports whether a level has earned a star.
func (p Progress) Has(id ID, star Star) bool { return p[id.Mark(star)] > 0 }

// Stars is how many a level has earned.
func (p Progress) Stars(id ID) (count int) {
	for _, star := range [MostStars]Star{Solved, Unaided, Perfect} {
		if p.Has(id, star) {
			count++
		}
	}
	return count
}

// AllStars is how many the journey's levels have earned.
func (p Progress) AllStars() (count int) {
	for _, l := range Levels() {
		count += p.Stars(l.ID)
	}
	return count
}

// SolvedIn is how many levels of a stretch are solved.
func (p Progress) SolvedIn(stretch int) (count int) {
	for _, l := range Levels() {
		if l.Stretch == stretch && p.Has(l.ID, Solved) {
			count++
		}
	}
	return count
}

// Reached is the furthest stretch that is open. Every level of an open stretch can be played, and its match too.
func (p Progress) Reached() int {
	reached := 1
	for stretch := 1; stretch <= Stretches; stretch++ {
		switch solved := p.SolvedIn(stretch); {
		case solved >= LevelsToGoOn:
			reached = min(stretch+1, Stretches)
		case solved > 0: // what lies behind may have been in an entry that was damaged
			reached = stretch
		}
	}
	return reached
}

// Next is the open, unsolved level of a game that comes first after one, or else before it.
func (p Progress) Next(game rules.GameName, after ID) (Level, bool) {
	levels, reached := Levels(), p.Reached()
	from := slices.IndexFunc(levels, func(l Level) bool { return l.ID == after }) + 1
	for _, l := range slices.Concat(levels[from:], levels[:from]) {
		if l.Record.Game == game && l.Stretch <= reached && !p.Has(l.ID, Solved) {
			return l, true
		}
	}
	return Level{}, false
}

// Finished reports whether every level is solved.
func (p Progress) Finished() bool {
	return !slices.ContainsFunc(Levels(), func(l Level) bool { return !p.Has(l.ID, Solved) })
}
