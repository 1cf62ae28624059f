package bot

import (
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// lineTurns is how many turns a line shows, with the one that it starts in.
const lineTurns = 4

// line plays a move on in the real game. Its falls follow its plan, and then each seat plays as a Master would from its own view.
type line struct {
	state  flaming.State
	moves  []flaming.Move
	turns  int
	search *Search
}

func newLine(s flaming.State, move flaming.Move, p plan) *line {
	l := &line{state: s}
	l.play(move)
	falls := p.falls[:p.count]
	if move.Fall != 0 {
		falls = falls[1:] // the plan begins with the move itself
	}
	for _, fall := range falls {
		if l.turns == 0 && l.state.Actor() == s.Actor() {
			l.play(flaming.Move{Fall: fall})
		}
	}
	return l
}

func (l *line) play(move flaming.Move) {
	l.state, _, _ = l.state.Apply(move) // every move here is one of the position's own
	l.moves = append(l.moves, move)
	if !l.state.IsFalling() {
		l.turns++
	}
}

func (l *line) step() (finished bool) {
	switch {
	case l.turns == lineTurns || l.state.Winner() != rules.NoSeat:
		return true
	case l.search == nil:
		l.search = NewHint(l.state.View(l.state.Actor()))
	default:
		if move, chosen := l.search.Step(); chosen {
			l.play(move)
			l.search = nil
		}
	}
	return false
}

// restOfTurn is the first of some moves, and the falls that follow it.
func restOfTurn(moves []flaming.Move) []flaming.Move {
	end := 1
	for end < len(moves) && moves[end].Fall != 0 {
		end++
	}
	return moves[:end]
}
