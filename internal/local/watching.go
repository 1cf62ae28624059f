package local

import (
	"slices"

	"pyramids/internal/match"
)

// SendShown makes a move of the solver's, which the player only watches.
func (s *Seat) SendShown(move match.Move) { s.answer(move, s.submit(move, bySolver)) }

func (s *Seat) isShown(index int) bool { return slices.Contains(s.game.Noted().Shown, index) }

// Watched reports whether the position is the solver's doing, and so earns nothing.
// It is if the solver made the last move, or in a daily, any move.
func (p *Play) Watched() bool {
	if _, daily := p.Day(); daily {
		return slices.ContainsFunc(p.game.Noted().Shown, func(index int) bool { return index < p.Played() })
	}
	return p.isShown(p.Played() - 1)
}
