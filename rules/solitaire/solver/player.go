package solver

import (
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

const (
	// overlooks is how rarely the model player draws past a pair: one time in this many.
	overlooks = 10
	// mostIdleRedeals is how many redeals in a row, with nothing taken, make the player give up.
	mostIdleRedeals = 3
)

// playout plays one game as a person might, seeing only the playable cards, and reports a win.
// The player takes every king, mostly takes a pair when there is one, and likes those that uncover cards.
func (b *board) playout(n node, random *rules.Random) bool {
	for idleRedeals := 0; !b.won(n); {
		top, next := b.aroundGap(n)
		hand := top
		if b.stock.HasDrawnCard() {
			hand |= next
		}
		canTurn := next != 0 || top != 0 && n.now < b.lastPass && idleRedeals < mostIdleRedeals
		switch cards := b.choose(n.left, hand, canTurn, random); {
		case cards != 0:
			n = b.take(n, cards, n.now)
			idleRedeals = 0
		case !canTurn:
			return false
		case next == 0:
			n.now = n.now.pass() + b.redeal
			idleRedeals++
		case b.stock == solitaire.Threes:
			n.now = n.now.at(topOfThree(n.left&^n.now.behind())) + 1
		default:
			n.now = n.now.at(next) + 1
		}
	}
	return true
}

// playoutSpread is the same player with a spread stock.
func (b *board) playoutSpread(n spreadNode, random *rules.Random) bool {
	for n.left&b.goal != 0 {
		switch cards := b.choose(n.left, n.tops(), n.canTurn(), random); {
		case cards != 0:
			n.take(b, cards)
		case n.canTurn():
			n.turn()
		default:
			return false
		}
	}
	return true
}

// choose is the cards that the player takes, if any.
func (b *board) choose(left, hand places, canTurn bool, random *rules.Random) places {
	if kings := hand & b.talonKings; kings != 0 {
		return kings.lowest()
	}
	pair := b.favourite(left, hand, random)
	if pair != 0 && canTurn && random.Below(overlooks) == 0 {
		return 0
	}
	return pair
}

// favourite is the playable pair that looks best, if there is any.
func (b *board) favourite(left, hand places, random *rules.Random) (best places) {
	bestScore := -1
	for rest := b.exposed(left) | hand; rest != 0; rest &= rest - 1 {
		others := b.partnersOf(rest) & rest
		if b.cover {
			others |= b.partnersBeneath(left, rest.lowest())
		}
		for ; others != 0; others &= others - 1 {
			pair := rest.lowest() | others.lowest()
			score := 4*(b.exposed(left&^pair).count()+2*(pair&b.pyramids).count()) + random.Below(16)
			if score > bestScore {
				best, bestScore = pair, score
			}
		}
	}
	return best
}

// PlainMove is the same player's move in a position that has one.
func PlainMove(position solitaire.State, random *rules.Random) solitaire.Move {
	moves := position.Moves()
	for _, move := range moves {
		if len(move.Cards()) == 1 {
			return move
		}
	}
	var b board
	n := b.lay(position)
	_, left, _ := position.Cards()
	n.left = b.fromDeck(left)
	hand, last := b.handOf(position, n), moves[len(moves)-1]
	if cards := b.choose(n.left, hand.playable(n.left), last.Action != solitaire.Remove, random); cards != 0 {
		return b.move(cards)
	}
	return last
}
