package referee

import "pyramids/internal/match"

// Replay steps through a game that is over. It shows every hand in turn, and keeps nothing.
type Replay struct {
	*Referee
	unkept
	length int
}

// Review starts a replay after so many moves. It takes the game for its own.
func Review(game match.Game, from int) *Replay {
	p := &Replay{}
	p.Referee = newReferee(game, p)
	p.length = p.played()
	game.Seek(from)
	return p
}

// Length is how many moves the game had.
func (p *Replay) Length() int { return p.length }

// At is how many of them have been made.
func (p *Replay) At() int { return p.played() }

// Step makes the next move, if there is one.
func (p *Replay) Step() {
	index, viewer := p.played(), p.Viewer()
	if index < p.length {
		p.game.Seek(index + 1)
		p.watcher.Moved(index, viewer)
	}
}

// Seek goes to the position after so many moves.
func (p *Replay) Seek(moves int) {
	if moves <= p.length && p.game.Seek(moves) {
		p.watcher.Jumped(WentTo)
	}
}

func (*Replay) ended(*Referee) (Phase, bool) { return Watching, true }
func (*Replay) hidesHands() bool             { return false }
