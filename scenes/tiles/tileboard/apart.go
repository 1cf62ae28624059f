package tileboard

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/seat"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// apart reports whether the others play on devices of their own, where a wait may be long and cannot be hurried.
func (s *shown) apart() bool { return s.services.Presence != nil }

func (s *shown) audience() audience {
	switch {
	case !s.apart():
		return sharers
	case s.view.Seat == rules.NoSeat:
		return watchers
	default:
		return onePlayer
	}
}

func (s *shown) waitingApart() bool { return s.apart() && s.phase == seat.Waiting && !s.animating }

// studying reports whether a waiting player can try tiles on the spots.
func (s *shown) studying() bool {
	return s.waitingApart() && !s.view.IsFalling() && s.view.Seat != rules.NoSeat
}

// try leaves a spot's preview up, in place of a move.
func (ch *choices) try(cell flaming.Cell) {
	if i := slices.Index(ch.view.Board().Spots(), cell); i >= 0 && ch.spots[i].Previews {
		ch.tried = ch.spots[i]
		ch.host.Announce(ch.options[ch.tried].words)
		return
	}
	ch.host.Note.Refuse(text.T("It is not your move."))
}

// Backlog is how many turns wait to be shown after the present one.
func (b *Board) Backlog() int { return b.director.queued }

// ShownTurns is how many turns the picture has come through.
func (b *Board) ShownTurns() int { return b.view.Turns() + b.director.passed }

// Recaps tells the last turn, and what has struck the viewer since their own.
func (b *Board) Recaps() []string { return Recap(b.view.Players, b.log.events(), b.log.viewer()) }

// Plate is where a player is shown.
func (b *Board) Plate(of rules.Seat) geom.Rect { return b.plates[of] }
