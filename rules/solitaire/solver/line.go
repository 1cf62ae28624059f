package solver

import (
	"slices"

	"pyramids/rules/solitaire"
)

// plan is a win as a search gives it, which may leave out kings, draws and redeals.
type plan struct {
	moves []solitaire.Move
	// freeKings is the removals of those kings that are to be taken as soon as they are playable.
	freeKings []solitaire.Move
}

func (b *board) freeKings(noDraws bool) (moves []solitaire.Move) {
	kings := b.tableKings
	if noDraws || b.freeTalonKings {
		kings |= b.talonKings
	}
	for ; kings != 0; kings &= kings - 1 {
		moves = append(moves, b.move(kings.lowest()))
	}
	return moves
}

// next is the move to make among the legal ones. A removal is made as soon as it can be, so no draw before it could be left out.
func (p *plan) next(position solitaire.State, legal []solitaire.Move) (move solitaire.Move, planned bool) {
	for _, king := range p.freeKings {
		if slices.Contains(legal, king) {
			return king, true
		}
	}
	if len(p.moves) > 0 && slices.Contains(legal, p.moves[0]) {
		move, p.moves = p.moves[0], p.moves[1:]
		return move, true
	}
	return position.StockMove(), false
}

const (
	// moveWork is what a move made by the rules costs, in nodes.
	moveWork = 25
	// mostUnplannedTurns is more draws and redeals than two whole passes have.
	mostUnplannedTurns = 2 * int(passLength)
)

// lineWriter plays a plan out by the rules. At the start and after each draw it looks for a win that needs no more draws,
// and takes that if there is one. It need not look after a removal, which would have been the start of such a win.
type lineWriter struct {
	position solitaire.State
	plan     plan
	line     []solitaire.Move
	// unplannedTurns counts the draws and redeals since the last move of the plan.
	unplannedTurns int
	looking, done  bool
	hand           hand
	drawless       removalSearch
}

func (w *lineWriter) start(position solitaire.State, p plan) {
	w.position, w.plan = position, p
	w.line, w.unplannedTurns = w.line[:0], 0
	w.looking, w.done = false, false
	if position.Layout().Stock != solitaire.NoStock {
		w.drawless.board.lay(position)
		w.look()
	}
}

// advance does about as much work as the budget allows.
func (w *lineWriter) advance(budget int) {
	for budget > 0 && !w.done {
		if !w.looking {
			w.makeMove()
			budget -= moveWork
			continue
		}
		budget = w.drawless.advance(budget)
		w.looking = w.drawless.verdict == Unknown
		if w.drawless.verdict == Winnable {
			w.plan = w.drawless.plan()
		}
	}
}

// look starts the search for a win with no draw, unless there are plainly too few cards within reach.
func (w *lineWriter) look() {
	b := &w.drawless.board
	n := b.nodeOf(w.position)
	w.hand = b.handOf(w.position, n)
	// With no draws to come, any king within reach is free.
	n.left &^= b.talonKings & w.hand.all()
	w.looking = b.enoughPartners(n.left, b.table|w.hand.all()) && !w.stockMustGo()
	if w.looking {
		w.drawless.startAt(n, &w.hand)
	}
}

// stockMustGo reports whether the win needs cards that only a draw can turn up.
func (w *lineWriter) stockMustGo() bool {
	_, left, next := w.position.Cards()
	return w.position.Goal() == solitaire.Classic && w.drawless.board.stock != solitaire.OpenStock && left>>next != 0
}

func (w *lineWriter) makeMove() {
	legal := w.position.Moves()
	move, planned := w.plan.next(w.position, legal)
	w.unplannedTurns++
	if planned {
		w.unplannedTurns = 0
	}
	if !slices.Contains(legal, move) || w.unplannedTurns > mostUnplannedTurns {
		w.finish()
		return
	}
	w.line = append(w.line, move)
	w.position, _, _ = w.position.Apply(move)
	if move.Action == solitaire.Redeal && w.drawless.board.stock == solitaire.Spread {
		w.drawless.board.lay(w.position)
	}
	if move.Action != solitaire.Remove {
		w.look()
	}
}

// finish drops a line that the rules do not accept as a win, which only a fault in the solver could cause.
func (w *lineWriter) finish() {
	w.done = true
	if w.position.Status() != solitaire.Won {
		w.line = w.line[:0]
	}
}
