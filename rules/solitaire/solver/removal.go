package solver

// removal is a pair, with the earliest moment at which it can be taken.
// Taking it later would reach the same cards with fewer draws in hand.
type removal struct {
	pair places
	when moment
}

// removals appends every pair that draws and redeals alone can bring into play, earliest first.
func (b *board) removals(list []removal, n node) []removal {
	exposed, talon := n.left.exposed(), n.left&^pyramid
	var wanted places
	for rest := exposed; rest != 0; rest &= rest - 1 {
		partners := b.partnersOf(rest)
		wanted |= partners
		list = appendPairs(list, rest.lowest(), partners&rest, n.now)
	}
	top, drawn := n.inHand()
	if top&wanted != 0 {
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
			if partners &= b.partnersOf(card); partners != 0 {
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
	if n.now < lastPass {
		turn(behind, 0, n.now+passLength)
	}
	return list
}

func appendPairs(list []removal, card, partners places, when moment) []removal {
	for partners != 0 {
		partner := partners.highest()
		list = append(list, removal{card | partner, when})
		partners &^= partner
	}
	return list
}
