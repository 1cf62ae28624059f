package challenge

import (
	"slices"

	"pyramids/rules/solitaire"
)

// step is some turns of the stock, and then a removal.
type step struct {
	after   node
	turns   int
	removal solitaire.Move
	rest    estimate
}

// length is the fewest moves that a line through the step could have.
func (s *step) length() int { return s.turns + 1 + s.rest.moves }

// expand pushes the steps from a node that might reach the goal within so many moves, the likeliest last.
// It gives the fewest moves that a line through any other step could have.
func (d *descent) expand(from *step, within int) (others int) {
	b, n := d.board, from.after
	exposed := b.exposed(n.left)
	d.work++
	// A king that must go does no harm by going now, unless that ends the game.
	kings := exposed & d.surely & four(solitaire.King)
	if kings != 0 && n.left&b.toWin != only(kings.first()) {
		return d.offer(&n, 0, append(d.moves[:0], solitaire.Take(kings.first(), solitaire.NoCard)), within)
	}
	first := len(d.steps)
	playable := exposed | n.inHand()
	others = d.offer(&n, 0, b.coverPairs(removals(d.moves[:0], playable, playable), n.left, exposed), within)
	redeals := 0
	for turns := 1; ; turns++ {
		action, allowed := b.turn(&n)
		if action == solitaire.Redeal {
			redeals++
		}
		if !allowed || b.isRepeat(&from.after, &n, redeals) {
			break
		}
		if turns+from.rest.removals > within {
			others = min(others, turns+from.rest.removals)
			break
		}
		// What could have been removed before this turn is no better for the wait.
		fresh := n.inHand()
		playable = exposed | fresh
		if b.stock.HasDrawnCard() {
			fresh = n.newest()
		}
		others = min(others, d.offer(&n, turns, removals(d.moves[:0], playable, fresh), within))
	}
	d.work += (len(d.steps) - first) / 2
	slices.SortStableFunc(d.steps[first:], func(a, b step) int { return a.length() - b.length() })
	slices.Reverse(d.steps[first:])
	return others
}

// isRepeat reports whether turning the stock has shown all that it can. Only a spread stock changes with each redeal.
func (b *board) isRepeat(from, now *node, redeals int) bool {
	if b.stock.HasDrawnCard() && redeals == 1 {
		return now.turned() > from.turned()
	}
	return redeals > 1 && b.stock != solitaire.Spread
}

// offer pushes the steps that end in some removals, and gives the least length of those that are too long.
func (d *descent) offer(n *node, turns int, moves []solitaire.Move, within int) (others int) {
	others = never
	for _, m := range moves {
		s := step{after: *n, turns: turns, removal: m}
		d.board.remove(&s.after, m)
		s.rest = d.estimate(&s.after)
		if s.length() <= within {
			d.steps = append(d.steps, s)
		} else {
			others = min(others, s.length())
		}
	}
	return others
}

func (d *descent) estimate(n *node) estimate {
	d.work += len(d.targets)
	e := d.board.estimate(n, d.targets)
	if e.moves > 0 && n.left&d.board.toWin == 0 {
		return estimate{never, never}
	}
	return e
}
