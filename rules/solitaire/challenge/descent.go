package challenge

import (
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// descent is a depth-first search for a line within some number of moves. What it learns holds for the whole game.
type descent struct {
	board   *board
	targets []target
	// surely is the cards that every target needs.
	surely set
	// learnt is the fewest moves that could meet the goal, from each node that has been searched in vain.
	learnt map[node]int16
	// work counts the nodes and estimates so far.
	work int

	path  []frame
	steps []step // those still to be tried, for each frame in turn
	moves [64]solitaire.Move
	// least is, once the path is empty, the fewest moves that a line could have.
	least int
}

// frame is a node on the path, with the step that led to it.
type frame struct {
	step
	within int // the moves that remain
	first  int // where its own steps begin
	least  int // the shortest that a line through any step already tried could be
}

func newDescent(start solitaire.State, goal rules.Goal) *descent {
	b := newBoard(start)
	d := &descent{board: b, targets: targetsOf(b, start, goal), surely: b.table, learnt: map[node]int16{}}
	for _, t := range d.targets {
		d.surely &= t.cards
	}
	return d
}

// start abandons any search under way.
func (d *descent) start(from node, within int) {
	d.path, d.steps, d.least = d.path[:0], d.steps[:0], never
	d.enter(step{after: from, turns: -1, rest: d.estimate(&from)}, within)
}

func (d *descent) found() bool  { return len(d.path) > 0 && d.path[len(d.path)-1].rest.moves == 0 }
func (d *descent) failed() bool { return len(d.path) == 0 }

// advance searches until it has an answer, or the work has reached a mark.
func (d *descent) advance(until int) {
	for d.work < until && !d.found() && !d.failed() {
		top := &d.path[len(d.path)-1]
		if len(d.steps) == top.first {
			d.leave()
			continue
		}
		next := d.steps[len(d.steps)-1]
		d.steps = d.steps[:len(d.steps)-1]
		d.enter(next, top.within-next.turns-1)
	}
}

func (d *descent) enter(s step, within int) {
	d.work++
	least := max(s.rest.moves, int(d.learnt[s.after]))
	if least > within {
		d.report(s.turns + 1 + least)
		return
	}
	f := frame{step: s, within: within, first: len(d.steps)}
	if least > 0 {
		f.least = d.expand(&s, within)
	}
	d.path = append(d.path, f)
}

func (d *descent) leave() {
	f := &d.path[len(d.path)-1]
	d.path = d.path[:len(d.path)-1]
	d.work++
	d.learnt[f.after] = int16(f.least)
	d.report(f.turns + 1 + f.least)
}

// report tells the deepest frame how long a line through the step that it has just tried must be.
func (d *descent) report(length int) {
	least := &d.least
	if len(d.path) > 0 {
		least = &d.path[len(d.path)-1].least
	}
	*least = min(*least, length)
}

// line spells out the path, once it has been found.
func (d *descent) line() (moves []solitaire.Move) {
	for i, f := range d.path[1:] {
		n := d.path[i].after
		for range f.turns {
			action, _ := d.board.turn(&n)
			moves = append(moves, solitaire.Move{Action: action})
		}
		moves = append(moves, f.removal)
	}
	return moves
}
