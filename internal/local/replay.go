package local

import (
	"pyramids/internal/match"
	"pyramids/internal/seat"
)

// Replay steps through a game that is over. It shows every hand in turn, and keeps nothing.
type Replay struct {
	*Seat
	unsaved
	length int
}

// NewReplay starts a replay after so many moves. It takes the game for its own.
func NewReplay(game match.Game, from int) *Replay {
	p := &Replay{}
	p.Seat = newSeat(game, p)
	p.length = p.Played()
	game.Seek(from)
	return p
}

// Length is how many moves the game had.
func (p *Replay) Length() int { return p.length }

// Step makes the next move, if there is one.
func (p *Replay) Step() {
	if viewer := p.viewer(); p.Played() < p.length {
		p.game.Seek(p.Played() + 1)
		p.listener.Moved(p.referee.Latest(viewer))
	}
}

// Seek goes to the position after so many moves.
func (p *Replay) Seek(moves int) {
	if moves <= p.length && p.game.Seek(moves) {
		p.listener.Jumped(seat.WentTo)
	}
}

func (*Replay) ended() (seat.Phase, bool) { return seat.Watching, true }
func (*Replay) hidesHands() bool          { return false }
