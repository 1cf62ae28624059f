package local

import (
	"slices"

	"pyramids/internal/match"
	"pyramids/internal/seat"
	"pyramids/rules"
)

// Replay steps through a game, or through another line that branches from it. It keeps nothing.
type Replay struct {
	*Seat
	unsaved
	moves  []match.Move // as they were played
	fork   int          // how many of those the present line shares
	length int
	eyes   rules.Seat
}

// NewReplay starts a replay after so many moves. It takes the game for its own, and shows every hand in turn.
func NewReplay(game match.Game, from int) *Replay {
	p := &Replay{eyes: rules.NoSeat}
	p.Seat = newSeat(game, p)
	for index := range p.Played() {
		p.moves = append(p.moves, p.game.MoveAt(index))
	}
	p.fork, p.length = len(p.moves), len(p.moves)
	game.Seek(from)
	return p
}

// SeeAs shows only one seat's hand, or with rules.NoSeat every hand in turn.
func (p *Replay) SeeAs(viewer rules.Seat) {
	p.eyes = viewer
	p.listener.Jumped(seat.ScreenPassed)
}

func (p *Replay) viewer() rules.Seat {
	if p.eyes == rules.NoSeat {
		return p.referee.Actor()
	}
	return p.eyes
}

func (p *Replay) View() match.View { return p.referee.View(p.viewer()) }

// Length is how many moves the present line has, from the start of the game.
func (p *Replay) Length() int { return p.length }

// Step makes the next move, if there is one.
func (p *Replay) Step() {
	if viewer := p.viewer(); p.Played() < p.Length() {
		p.game.Seek(p.Played() + 1)
		p.listener.Moved(p.referee.Latest(viewer))
	}
}

// Seek goes to the position after so many moves of the present line.
func (p *Replay) Seek(moves int) {
	if moves <= p.length && p.game.Seek(moves) {
		p.listener.Jumped(seat.WentTo)
	}
}

// Branch goes to the position after so many of the game's own moves, from which Step then follows a line.
// The line is cut short at any move that the rules refuse.
func (p *Replay) Branch(from int, line []match.Move) {
	shared := min(p.fork, from)
	p.follow(shared, slices.Concat(p.moves[shared:from], line))
	p.fork = from
	p.Seek(from)
}

// Rejoin goes to a position of the game as it was played.
func (p *Replay) Rejoin(moves int) {
	p.follow(p.fork, p.moves[p.fork:])
	p.fork = len(p.moves)
	p.Seek(min(moves, p.fork))
}

// follow makes a line come after so many moves.
func (p *Replay) follow(from int, line []match.Move) {
	p.game.Seek(from)
	for _, move := range line {
		if p.game.Make(move) != nil {
			break
		}
	}
	p.length = p.Played()
}

func (*Replay) ended() (seat.Phase, bool) { return seat.Watching, true }
func (*Replay) hidesHands() bool          { return false }
