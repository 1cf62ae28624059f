package puzzle

import (
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// Miss explains a try whose goal is out of reach.
type Miss struct {
	// Slip is the index of the player's last move, which lost it.
	Slip int
	// Line goes on from the try's end until the goal is plainly lost, and the board is at rest.
	// The defence is perfect, and so is the player's play for as long as it can change what the goal counts.
	Line  []flaming.Move
	Cause Cause
	Count int
	// Answer is the last tile that a defender places, if any does.
	Answer flaming.Placed
	// Tiles are those that the Cause is about, each where it last stood or was placed.
	Tiles []flaming.Placed
}

// Cause is what a Miss comes to, by the end of its Line.
type Cause uint8

const (
	TooMany  Cause = iota // the player takes Count tiles: too many for an escape, a trap or a win in time
	TooFew                // the player takes only Count
	NoCurse               // the previous player takes nothing. Tiles is the player's placement.
	Mild                  // the Curse hands them only Count
	Answered              // the next player places the Answer, and takes only Count
	Blocked               // after the Answer, the player's last tile has no safe spot. Tiles is that one.
	Outrun                // a defender wins with the Answer
)

// Explain takes a puzzle's start and the moves of a try that was Missed, up to the verdict or through the defence's reply.
// What is left to search is a small part of the puzzle's tree, so it works at once.
func Explain(start flaming.State, goal rules.Goal, moves []flaming.Move) Miss {
	r := refutation{task: task{goal, start.Turn()}, now: firstTry(start)}
	var m Miss
	for i, move := range moves {
		if r.now.state.Actor() == r.player {
			m.Slip = i
		}
		r.play(move)
	}
	for !r.lost() {
		move := r.next()
		if move.Fall == 0 && r.now.state.Actor() == r.player {
			r.blocked = r.answer.Tile != flaming.NoTile && r.now.held == 1
		}
		r.play(move)
		m.Line = append(m.Line, move)
	}
	m.Answer = r.answer
	m.Cause, m.Count, m.Tiles = r.cause()
	return m
}

// refutation is a missed try being played to its end.
type refutation struct {
	task
	now            try
	placed, answer flaming.Placed // the latest of the player's, and of a defender's
	own, others    []flaming.Placed
	blocked        bool
}

func (r *refutation) play(move flaming.Move) {
	_, events, _ := r.now.state.Apply(move)
	for _, e := range events {
		switch own := e.Seat == r.player; {
		case e.Kind == flaming.Played && own:
			r.placed = e.Subject
		case e.Kind == flaming.Played:
			r.answer = e.Subject
		case own:
			r.own = append(r.own, e.Taken...)
		default:
			r.others = append(r.others, e.Taken...)
		}
	}
	r.now, _ = r.after(r.now, move)
}

func (r *refutation) lost() bool {
	return r.settled(&r.now) && !r.now.state.IsFalling()
}

// next is the search's move. Where nothing is left for the player to gain, it is the one that takes the fewest tiles at once.
func (r *refutation) next() flaming.Move {
	if r.now.state.Actor() == r.player && (r.Kind == rules.GoalWin || r.settled(&r.now)) {
		taken := func(move flaming.Move) int {
			next, _ := r.after(r.now, move)
			return next.taken
		}
		return slices.MinFunc(r.now.state.Moves(), func(a, b flaming.Move) int { return taken(a) - taken(b) })
	}
	w := newWalk(r.task, r.now)
	for !w.done() {
		w.advance()
	}
	return w.found.first
}

func (r *refutation) cause() (cause Cause, count int, tiles []flaming.Placed) {
	switch {
	case r.Kind == rules.GoalDemolish && len(r.own) == 0:
		return TooFew, 0, []flaming.Placed{r.placed}
	case r.Kind == rules.GoalDemolish:
		return TooFew, len(r.own), r.own
	case r.Kind == rules.GoalCurse && len(r.others) == 0:
		return NoCurse, 0, []flaming.Placed{r.placed}
	case r.Kind == rules.GoalCurse:
		return Mild, len(r.others), r.others
	case r.springing(&r.now):
		return Answered, r.now.sprung, []flaming.Placed{r.answer}
	case r.Kind == rules.GoalWin && r.now.state.Winner() != rules.NoSeat:
		return Outrun, 0, []flaming.Placed{r.answer}
	case r.blocked:
		return Blocked, 0, []flaming.Placed{r.placed}
	default:
		return TooMany, len(r.own), r.own
	}
}
