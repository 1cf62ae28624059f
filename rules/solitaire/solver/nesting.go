package solver

import "pyramids/rules/solitaire"

// talonCanClear makes the quick checks, after a pair is taken, on a talon that must be cleared and whose cards pair only as neighbours.
func (b *board) talonCanClear(n node, pair places) bool {
	if n.now < b.lastPass {
		return b.talonNests(n.left)
	}
	// The last pass ends soon anyway, so there the nesting is worth a check only when a family leaves the pyramid.
	family := b.partnersOf(pair) | b.partnersOf(pair&(pair-1))
	familyLeft := pair&pyramid != 0 && n.left&family&pyramid == 0
	return b.wasteHasPartners(n) && (!familyLeft || b.talonNests(n.left))
}

// wasteHasPartners reports whether each waste card has a partner outside the waste. With no redeal left, two waste cards never pair.
func (b *board) wasteHasPartners(n node) bool {
	waste := n.left &^ pyramid & n.now.behind()
	for _, family := range &b.family {
		if 2*(waste&family).count() > (n.left & family).count() {
			return false
		}
	}
	return true
}

// brackets is the ranks, four bits each, of the cards so far that wait for a partner. The latest is lowest.
type brackets uint64

// talonNests reports whether the pairs that must be made within the talon can be. They pair only as neighbours, so those
// of the families that are gone from the pyramid must nest like brackets, and no other pair may cross them.
func (b *board) talonNests(left places) bool {
	// surplus is the talon cards of the other families that have too few partners in the pyramid.
	var alone, surplus places
	for _, family := range &b.family {
		switch cards := left & family; {
		case cards&pyramid == 0:
			alone |= cards
		case 2*(cards&pyramid).count() < cards.count():
			surplus |= cards &^ pyramid
		}
	}
	if alone == 0 {
		return true
	}
	var open brackets
	var openAt [solitaire.DeckSize]brackets
	for rest := alone | surplus; rest != 0; rest &= rest - 1 {
		place := rest.first()
		rank := brackets(b.cards[place].Rank())
		switch {
		case alone>>place&1 == 0:
			openAt[place] = open
		case open&15+rank == brackets(solitaire.King):
			open >>= 4
		default:
			open = open<<4 | rank
		}
	}
	if open != 0 {
		return false
	}
	for _, family := range &b.family {
		cards := surplus & family
		needed := cards.count() - (left&family).count()/2
		if b.pairsBetweenBrackets(cards, &openAt) < needed {
			return false
		}
	}
	return true
}

// pairsBetweenBrackets counts the pairs that can be made of cards at which the same brackets are open.
func (b *board) pairsBetweenBrackets(cards places, openAt *[solitaire.DeckSize]brackets) (pairs int) {
	for ; cards != 0; cards &= cards - 1 {
		for others := b.partnersOf(cards) & cards; others != 0; others &= others - 1 {
			if openAt[others.first()] == openAt[cards.first()] {
				cards &^= others.lowest()
				pairs++
				break
			}
		}
	}
	return pairs
}
