package solver

import "pyramids/rules/solitaire"

// moment is how far the talon has been turned: the pass, counted from the start of the search, and the place of a gap in it.
// Where cards are drawn one by one, those on either side of the gap are playable. An empty drawn slot needs no
// mark, since the draw that fills it buries nothing.
type moment uint16

const (
	passLength moment = 32
	// ampleRedeals is as good as unlimited for a stock that keeps its order, since a redeal is of no use
	// unless a talon card is taken after it.
	ampleRedeals = solitaire.DeckSize - solitaire.PyramidSize
)

func (m moment) pass() moment { return m &^ (passLength - 1) }

// behind is the places before the gap.
func (m moment) behind() places { return 1<<(solitaire.PyramidSize+m%passLength) - 1 }

// at is the moment in the same pass with the gap just before a talon card.
func (m moment) at(card places) moment {
	return m.pass() + moment(card.first()-solitaire.PyramidSize)
}

// node is a position without the kings that cost nothing to take: the exposed ones, and those of a talon where they are free.
type node struct {
	left places
	now  moment
}

// board is what stays the same throughout a search.
type board struct {
	*shape
	prunings
	stock    solitaire.StockKind
	cards    solitaire.Deck
	partners [64]places
	family   [families]places
	// tableKings are taken as soon as they are exposed, which only uncovers cards.
	tableKings, talonKings places
	goal                   places // what must be cleared
	cover                  bool
	// lastPass is the first moment with no redeal left, and redeal is what one adds to a moment: nothing, if they are unlimited.
	lastPass, redeal moment
}

// lay sets the board out for a position, and gives that position as a node.
func (b *board) lay(position solitaire.State) node {
	o := position.Options()
	*b = board{shape: shapes[o.Variant], stock: position.Layout().Stock, goal: ^places(0), cover: o.Cover}
	b.prunings = pruningsFor(position.Layout().Design, o.Win)
	if o.Win == solitaire.Relaxed {
		b.goal = b.pyramids
	}
	b.lastPass, b.redeal = moment(o.Redeals)*passLength, passLength
	if o.Unlimited || o.Redeals >= ampleRedeals {
		b.lastPass, b.redeal = passLength, 0
	}
	deck, _, _ := position.Cards()
	moved := copy(b.cards[:], deck[b.offset:])
	copy(b.cards[moved:], deck[:b.offset])
	b.sortCards()
	return b.nodeOf(position)
}

func (b *board) sortCards() {
	var ranks [solitaire.King + 1]places
	for place, card := range b.cards {
		ranks[card.Rank()] |= 1 << place
	}
	for place, card := range b.cards {
		b.partners[place] = ranks[card.Rank().Partner()]
	}
	for f := range b.family {
		b.family[f] = ranks[1+f] | ranks[int(solitaire.Queen)-f]
	}
	b.tableKings = ranks[solitaire.King] & b.table
	b.talonKings = ranks[solitaire.King] &^ b.table
}

// nodeOf is a position whose deck is in the board's order.
func (b *board) nodeOf(position solitaire.State) node {
	_, inDeck, next := position.Cards()
	left := b.without(b.fromDeck(inDeck), b.tableKings)
	if b.freeTalonKings {
		left &^= b.talonKings
	}
	if hasDrawnCard(position) {
		next--
	}
	return node{left, moment(next - solitaire.PyramidSize)}
}

// hasDrawnCard reports whether the last card turned waits apart from the waste.
func hasDrawnCard(position solitaire.State) bool {
	switch _, left, next := position.Cards(); position.Layout().Stock {
	case solitaire.Single:
		return next > solitaire.PyramidSize && left>>(next-1)&1 != 0
	case solitaire.OpenStock:
		return position.StockMove().Action == solitaire.Draw
	default:
		return false
	}
}

func (b *board) won(n node) bool { return n.left&b.goal == 0 }

// unlimited reports whether the redeals cannot run out.
func (b *board) unlimited() bool { return b.redeal == 0 }

// aroundGap is the top of the waste and the card that comes after it, where there are any.
func (b *board) aroundGap(n node) (top, next places) {
	talon, behind := n.left&^b.table, n.now.behind()
	return (talon & behind).highest(), (talon &^ behind).lowest()
}

// partnersOf is the places whose cards pair with the lowest of the given places.
func (b *board) partnersOf(p places) places { return b.partners[p.first()&63] }

// partnersBeneath is the cards that may pair with an exposed card by the cover rule.
func (b *board) partnersBeneath(left, card places) places {
	return b.partnersOf(card) & b.pyramids & b.exposed(left&^card) &^ b.exposed(left)
}

// take removes a pair or a king, and the kings that it exposes.
func (b *board) take(n node, cards places, when moment) node {
	return node{b.without(n.left&^cards, b.tableKings), when}
}

// move is the removal of a pair or a king, as the rules know it.
func (b *board) move(cards places) solitaire.Move {
	if cards.count() == 1 {
		return solitaire.Take(b.cards[cards.first()], solitaire.NoCard)
	}
	return solitaire.Take(b.cards[cards.first()], b.cards[cards.highest().first()])
}
