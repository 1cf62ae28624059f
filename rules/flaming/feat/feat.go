// Package feat finds the notable things that each seat did in a tile game.
package feat

import (
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
)

// Feat is one of those things.
type Feat uint8

const (
	CursedWin Feat = iota + 1 // the winning turn set off the Curse
	CleanWin                  // the winner never took a tile
	Comeback                  // the winner once had Behind more tiles than another seat
	WiseFall                  // a fall cost Saved fewer tiles than the best that the other side offered
)

// Behind and Saved are counts of tiles.
const Behind, Saved = 10, 10

// mostCostSteps gives up on a fall that is too tangled to cost.
const mostCostSteps = 200

// Deed is a feat, and the seat that did it.
type Deed struct {
	Seat rules.Seat
	Feat Feat
}

// Search goes over a game a little at a time.
type Search struct {
	// Deeds is what has been found so far. A deed may be there twice.
	Deeds []Deed

	game      *flaming.Game
	move      int
	otherFall *bot.Costing // of the fall that was not chosen at that move
	costSteps int
}

// NewSearch starts on the moves that a game has played.
func NewSearch(game *flaming.Game) *Search { return &Search{game: game, Deeds: winnersDeeds(game)} }

// Step does a little work, and reports whether all is done.
func (s *Search) Step() bool {
	if s.move == len(s.game.Played()) {
		return true
	}
	if s.judgeFall() {
		s.move, s.otherFall, s.costSteps = s.move+1, nil, 0
	}
	return false
}

func (s *Search) judgeFall() (judged bool) {
	before := s.game.After(s.move)
	if !before.IsFalling() {
		return true
	}
	seat := before.Actor()
	if s.otherFall == nil {
		falls := before.Moves()
		other := falls[1-slices.Index(falls, s.game.Played()[s.move])]
		s.otherFall = bot.NewCosting(before.View(seat), other)
	}
	least, exact := s.otherFall.Step()
	s.costSteps++
	if least.Tiles >= Saved+takenInRestOfTurn(s.game, s.move, seat) {
		s.Deeds = append(s.Deeds, Deed{seat, WiseFall})
		return true
	}
	return exact || s.costSteps == mostCostSteps
}

func takenInRestOfTurn(game *flaming.Game, from int, seat rules.Seat) (tiles int) {
	for move := from; move < len(game.Played()); move++ {
		for _, e := range game.Events(move) {
			if e.Seat == seat {
				tiles += len(e.Taken)
			}
			if e.Kind == flaming.Passed {
				return tiles
			}
		}
	}
	return tiles
}

func winnersDeeds(game *flaming.Game) (deeds []Deed) {
	winner := game.Now().Winner()
	if winner == rules.NoSeat {
		return nil
	}
	tally := game.Tally()
	if cursedSince(game, tally.Turns[len(tally.Turns)-2]) {
		deeds = append(deeds, Deed{winner, CursedWin})
	}
	if tally.Seats[winner].Taken == 0 {
		deeds = append(deeds, Deed{winner, CleanWin})
	}
	if furthestBehind(tally, winner) >= Behind {
		deeds = append(deeds, Deed{winner, Comeback})
	}
	return deeds
}

func cursedSince(game *flaming.Game, from int) bool {
	for move := from; move < len(game.Played()); move++ {
		if slices.ContainsFunc(game.Events(move), func(e flaming.Event) bool { return e.Kind == flaming.Cursed }) {
			return true
		}
	}
	return false
}

func furthestBehind(tally flaming.Tally, seat rules.Seat) (tiles int) {
	for turn, own := range tally.Left[seat] {
		for _, other := range tally.Left {
			tiles = max(tiles, own-other[turn])
		}
	}
	return tiles
}
