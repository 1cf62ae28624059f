package loss

import "pyramids/rules/solitaire"

// node is a position of the easier game.
type node struct {
	left    places
	gap     uint8
	redeals uint8
}

// easier searches a game in which only some cards stay where they lie. The others cover nothing, and each can be a partner at any time.
// What cannot be cleared there cannot be in the real game.
type easier struct {
	*board
	kept, wanted places
	// loose has every card off the table playable at any time, and endless has no end to the redeals.
	loose, endless bool
	pending        []node
	seen           map[node]bool
	// outcomes is every set of the wanted cards that play can leave.
	outcomes map[places]bool
}

func newEasier(b *board, kept, wanted places) *easier {
	e := &easier{board: b, kept: kept, wanted: wanted, endless: b.options.Unlimited, seen: map[node]bool{}, outcomes: map[places]bool{}}
	// The free cards decide what these stocks turn up, so nothing may be assumed of it.
	e.loose = b.layout.Stock == solitaire.Threes || b.layout.Stock == solitaire.Spread && b.options.HasPar()
	left := kept
	for at := range kept.each() {
		left |= b.partners(at)
	}
	e.enter(node{left, uint8(b.gap), uint8(b.options.Redeals)})
	return e
}

// mostNodes is where a search of the easier game gives up.
const mostNodes = 10_000

// lost is true once it is proved that the wanted cards cannot all go.
func (e *easier) lost() bool { return len(e.pending) == 0 && !e.cleared() }

func (e *easier) cleared() bool { return e.outcomes[0] }

func (e *easier) step() (done bool) {
	for work := 0; work < 200 && !done; work++ {
		n := e.pending[len(e.pending)-1]
		e.pending = e.pending[:len(e.pending)-1]
		e.expand(n)
		done = len(e.pending) == 0 || e.cleared() || len(e.seen) > mostNodes
	}
	return done
}

func (e *easier) enter(n node) {
	if !e.seen[n] {
		e.seen[n], e.outcomes[n.left&e.wanted] = true, true
		e.pending = append(e.pending, n)
	}
}

func (e *easier) turn(n node) {
	ahead := n.left & e.kept & e.talon >> n.gap << n.gap
	switch {
	case e.loose:
	case ahead != 0 && e.layout.Stock == solitaire.Spread:
		e.enter(node{n.left, n.gap + 3, n.redeals})
	case ahead != 0:
		e.enter(node{n.left, uint8((ahead.lowest() - 1).count() + 1), n.redeals})
	case e.endless:
		e.enter(node{n.left, 0, n.redeals})
	case n.redeals > 0:
		e.enter(node{n.left, 0, n.redeals - 1})
	}
}

func (e *easier) inHand(n node) places {
	const everyThird places = 0o11111111 << solitaire.PyramidSize
	talon := n.left & e.kept & e.talon
	behind := talon & (1<<n.gap - 1)
	switch {
	case e.loose:
		return talon
	case e.layout.Stock == solitaire.Spread:
		return (behind & everyThird).highest() | (behind & (everyThird << 1)).highest() | (behind & (everyThird << 2)).highest()
	default:
		return behind.highest() | (talon &^ behind).lowest()
	}
}

func (e *easier) expand(n node) {
	lying, playable := n.left&e.kept, e.inHand(n)
	for at := range (lying &^ e.talon).each() {
		if e.over[at]&lying == 0 {
			playable |= 1 << at
		}
	}
	for card := range playable.each() {
		// A rank with a free partner for each of its cards is like the kings: taking one is never wrong.
		if free := e.partners(card) & n.left &^ e.kept; free.count() >= (e.ranks[e.deck[card].Rank()] & lying).count() {
			e.enter(node{n.left &^ (1<<card | free.lowest()), n.gap, n.redeals})
			return
		}
	}
	e.turn(n)
	e.pair(n, playable)
}

func (e *easier) pair(n node, playable places) {
	lying := n.left & e.kept
	for card := range playable.each() {
		if free := e.partners(card) & n.left &^ e.kept; free != 0 {
			e.enter(node{n.left &^ (1<<card | free.lowest()), n.gap, n.redeals})
		}
		for partner := range (e.partners(card) & lying).each() {
			through := e.over[partner]&lying == 1<<card && e.pairsThrough(partner, card)
			if through || partner > card && playable.has(partner) {
				e.enter(node{n.left &^ (1<<card | 1<<partner), n.gap, n.redeals})
			}
		}
	}
}

// stuck is the fewest wanted cards of which play always leaves one, or none if that takes too many.
// Of sets of one size it prefers those that lie nearest the player's hand.
func (e *easier) stuck() (stuck places) {
	for size := 1; size <= mostCards && stuck == 0; size++ {
		e.wanted.subsets(size, 0, func(some places) bool {
			for left := range e.outcomes {
				if left&some == 0 {
					return false
				}
			}
			stuck = some
			return true
		})
	}
	return stuck
}
