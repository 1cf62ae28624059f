package solver

// removal is a pair or a king, with the earliest moment at which it can be taken.
// Taking it later would reach the same cards with fewer draws in hand.
type removal struct {
	cards places
	when  moment
}

// pairsAmong appends the pairs of playable cards, and those that the cover rule adds.
func (b *board) pairsAmong(list []removal, n node, playable places) []removal {
	for rest := playable; rest != 0; rest &= rest - 1 {
		partners := b.partnersOf(rest) & rest
		if b.cover {
			partners |= b.partnersBeneath(n.left, rest.lowest())
		}
		list = appendPairs(list, rest.lowest(), partners, n.now)
	}
	return list
}

// freePair is a pair of a family that is all playable, if there is one. Like kings, such cards are needed
// by no others, so where taking kings costs nothing, no other move need be tried.
func (b *board) freePair(left, playable places) places {
	for _, family := range &b.family {
		if cards := left & family; cards&^playable == 0 && cards != 0 {
			return cards.lowest() | (b.partnersOf(cards) & cards).lowest()
		}
	}
	return 0
}

// removalsInHand appends the pairs that need no draw, when there is to be none.
func (b *board) removalsInHand(list []removal, n node, hand places) []removal {
	playable := b.exposed(n.left) | hand
	if pair := b.freePair(n.left, playable); pair != 0 {
		return append(list, removal{pair, n.now})
	}
	return b.pairsAmong(list, n, playable)
}

// removalsOneByOne appends every pair that single draws and a redeal can bring into play, earliest first.
func (b *board) removalsOneByOne(list []removal, n node) []removal {
	exposed, talon := b.exposed(n.left), n.left&^pyramid
	top, drawn := b.aroundGap(n)
	// The drawn card does not count, since a single stock may have yet to draw it.
	if pair := b.freePair(n.left, exposed|top); pair != 0 {
		return append(list, removal{pair, n.now})
	}
	list = b.pairsAmong(list, n, exposed)
	if top != 0 {
		list = appendPairs(list, top, b.partnersOf(top)&exposed, n.now)
	}
	behind := talon & n.now.behind()
	turn := func(cards, previous places, pass moment) {
		for ; cards != 0; cards &= cards - 1 {
			card := cards.lowest()
			partners := previous
			if card != top {
				partners |= exposed
			}
			partners &= b.partnersOf(card)
			if partners != 0 {
				when := pass.at(card)
				if card == drawn {
					when = n.now
				}
				list = appendPairs(list, card, partners, when)
			}
			previous = card
		}
	}
	turn(talon&^behind, top, n.now)
	if n.now < b.lastPass {
		turn(behind, 0, n.now+b.redeal)
	}
	return list
}

// removalsInThrees appends every pair and king that draws of three and a redeal can bring into play, earliest first.
// A card that comes up in both passes is taken in the first, which leaves the same position and one more redeal.
func (b *board) removalsInThrees(list []removal, n node) []removal {
	exposed, talon := b.exposed(n.left), n.left&^pyramid
	if pair := b.freePair(n.left, exposed); pair != 0 {
		return append(list, removal{pair, n.now})
	}
	list = b.pairsAmong(list, n, exposed)
	var seen places
	offer := func(card places, pass moment) {
		if card&^seen == 0 {
			return
		}
		seen |= card
		if card&b.talonKings != 0 {
			list = append(list, removal{card, pass.at(card)})
		}
		list = appendPairs(list, card, b.partnersOf(card)&exposed, pass.at(card))
	}
	turn := func(stock places, pass moment) {
		for stock != 0 {
			top := topOfThree(stock)
			offer(top, pass)
			stock &^= top<<1 - 1
		}
	}
	top, _ := b.aroundGap(n)
	offer(top, n.now)
	turn(talon&^n.now.behind(), n.now)
	if n.now < b.lastPass {
		turn(talon, n.now+b.redeal)
	}
	return list
}

// topOfThree is the card that a draw of three from a stock leaves on top of the waste.
func topOfThree(stock places) places {
	rest := stock & (stock - 1)
	rest &= rest - 1
	if rest == 0 {
		return stock.highest()
	}
	return rest.lowest()
}

func appendPairs(list []removal, card, partners places, when moment) []removal {
	for partners != 0 {
		partner := partners.highest()
		list = append(list, removal{card | partner, when})
		partners &^= partner
	}
	return list
}
