package puzzle

import (
	"cmp"

	"pyramids/rules/flaming"
)

// line is where best play leads from a position.
type line struct {
	first   flaming.Move
	result  int
	toll    int // tiles that the defenders have taken by its end
	length  int
	answers int // how many of the player's next placements keep the result
}

// fork is a position whose moves are being tried.
type fork struct {
	try
	moves []flaming.Move
	tried int
	best  line
	equal int // how many moves have had the best result
}

// walk is a minimax search that keeps its own stack, so that it can stop anywhere.
type walk struct {
	task
	forks []fork
	found line
}

func newWalk(k task, from try) *walk {
	w := &walk{task: k}
	w.enter(from)
	return w
}

func (w *walk) done() bool { return len(w.forks) == 0 }

// advance tries one move, or leaves a position that has none left.
func (w *walk) advance() {
	f := &w.forks[len(w.forks)-1]
	if f.tried < len(f.moves) {
		next, _ := w.after(f.try, f.moves[f.tried])
		w.enter(next)
		return
	}
	best := f.best
	if f.state.Actor() == w.player && best.first.Fall == 0 && best.result != unreachable {
		best.answers = f.equal
	}
	w.forks = w.forks[:len(w.forks)-1]
	w.report(best)
}

func (w *walk) enter(t try) {
	if w.settled(&t) {
		w.report(line{result: w.result(&t), toll: t.toll})
		return
	}
	w.forks = append(w.forks, fork{try: t, moves: t.state.Moves()})
}

// report hands a finished line to the position before it.
func (w *walk) report(l line) {
	if w.done() {
		w.found = l
		return
	}
	f := &w.forks[len(w.forks)-1]
	l.first = f.moves[f.tried]
	l.length++
	chosen := f.tried == 0 || w.prefers(f.state.Actor() == w.player, l, f.best)
	if l.result == f.best.result {
		f.equal++
	} else if chosen {
		f.equal = 1
	}
	if chosen {
		f.best = l
	}
	f.tried++
}

// prefers reports whether the player, or else a defender, would change to another line. Between equal results the player
// wants the shortest, and a defender the one that is hardest to answer, then the cheapest, then the shortest.
func (w *walk) prefers(player bool, l, old line) bool {
	switch {
	case l.result != old.result:
		return w.better(l.result, old.result) == player
	case player:
		return l.length < old.length
	default:
		return cmp.Or(l.answers-old.answers, l.toll-old.toll, l.length-old.length) < 0
	}
}
