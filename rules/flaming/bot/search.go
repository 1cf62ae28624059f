// Package bot is the computer players of Flaming Pyramids.
package bot

import (
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// Search is one computer's choice of one move.
type Search struct {
	view   flaming.View
	motive Motive
}

// NewSearch begins a choice. The view's seat must be the actor of a game that is not over.
func NewSearch(view flaming.View, _ rules.Level) *Search { return &Search{view: view} }

// Step does a little work, and reports true once the move is chosen.
func (s *Search) Step() (best flaming.Move, done bool) {
	least := 1 << 30
	for _, m := range s.view.Moves() {
		events, _ := s.view.Preview(m)
		cost := -m.Tile.Weight()
		for _, e := range events {
			cost += 1000 * len(e.Taken)
		}
		if cost < least {
			best, least = m, cost
		}
	}
	s.motive = LeastHarm
	if best.Fall == 0 && s.view.Safe(best) {
		s.motive = Stands
	}
	return best, true
}

// Motive is why the move was chosen.
func (s *Search) Motive() Motive { return s.motive }

// Choose searches to the end.
func Choose(view flaming.View, level rules.Level) flaming.Move {
	move, _ := NewSearch(view, level).Step()
	return move
}
