package solver

import "pyramids/rules"

// overlooks is how rarely the model player draws past a pair: one time in this many.
const overlooks = 10

// playout plays one game as a person might, seeing only the playable cards, and reports a win.
// The player mostly takes a pair when there is one, and likes those that uncover cards.
func (b *board) playout(n node, random *rules.Random) bool {
	for !b.won(n) {
		top, drawn := n.inHand()
		canTurn := drawn != 0 || top != 0 && n.now < lastPass
		switch pair := b.favourite(n.left, top|drawn, random); {
		case pair != 0 && (!canTurn || random.Below(overlooks) > 0):
			n = b.take(n, pair, n.now)
		case !canTurn:
			return false
		case drawn != 0:
			n.now = n.now.at(drawn) + 1
		default:
			n.now = n.now.pass() + passLength
		}
	}
	return true
}

// favourite is the playable pair that looks best, if there is any.
func (b *board) favourite(left, hand places, random *rules.Random) (best places) {
	bestScore := -1
	for rest := left.exposed() | hand; rest != 0; rest &= rest - 1 {
		for others := b.partnersOf(rest) & rest; others != 0; others &= others - 1 {
			pair := rest.lowest() | others.lowest()
			score := 4*((left&^pair).exposed().count()+2*(pair&pyramid).count()) + random.Below(16)
			if score > bestScore {
				best, bestScore = pair, score
			}
		}
	}
	return best
}
