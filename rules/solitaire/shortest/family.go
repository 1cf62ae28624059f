package shortest

import (
	"math/bits"

	"pyramids/rules/solitaire"
)

const (
	// families counts the pairs of ranks that total 13.
	families   = 6
	familySize = 8
	// impossible is the cost of what cannot be done.
	impossible = 255
)

// family is the eight cards of two ranks that total 13. They pair only with each other, so the ways to clear each
// subset of them can be listed beforehand. A subset is a byte.
type family [1 << familySize]clearing

// clearing is the least that it takes to remove those cards of a subset that have to go, each least on its own.
type clearing struct {
	removals uint8
	// reach is the gap just past the farthest talon card that is used.
	reach uint8
	// unpaid is the removals that clear the pyramid's cards alone, if a pair with one of the subset's talon cards
	// is free, and other partners are never short.
	unpaid uint8
	_      uint8 // four bytes are quicker to index than three
}

// familyOf is for any card but a king.
func familyOf(card solitaire.Card) int {
	rank := int(card.Rank())
	return min(rank, int(solitaire.King)-rank) - 1
}

// lay fills the family in, given the place of each member and the pairs that can never be made.
func (f *family) lay(b *board, members *[familySize]uint8, apart *[64]places) {
	var needed, inPyramid uint8
	var partners [familySize]uint8
	for i, place := range members {
		needed |= uint8(b.goal>>place&1) << i
		inPyramid |= uint8(b.pyramid>>place&1) << i
		for k, other := range members {
			partners[i] |= uint8((b.partners[place]&^apart[place])>>other&1) << k
		}
	}
	for subset := range f {
		if uint8(subset)&needed == 0 {
			f[subset] = clearing{}
			continue
		}
		// Members are in order of place, so those on the table come first.
		card := bits.TrailingZeros8(uint8(subset) & needed)
		rest := uint8(subset) &^ (1 << card)
		best := clearing{removals: impossible, reach: impossible, unpaid: f[rest].unpaid + 1}
		for others := partners[card] & rest; others != 0; others &= others - 1 {
			partner := bits.TrailingZeros8(others)
			after := f[rest&^(1<<partner)]
			fromTalon := b.talon & (1<<members[card] | 1<<members[partner])
			if fromTalon == 0 {
				after.unpaid++
			}
			best.unpaid = min(best.unpaid, after.unpaid)
			if after.removals != impossible {
				best.removals = min(best.removals, after.removals+1)
				best.reach = min(best.reach, max(after.reach, fromTalon.end()))
			}
		}
		if uint8(subset)&inPyramid == 0 {
			best.unpaid = 0
		}
		f[subset] = best
	}
}

// neverTogether gives, for each place, those whose cards can never be its partner, as one lies under the other.
func neverTogether(b *board, left places) (apart [64]places) {
	var over [64]places
	for place := solitaire.DeckSize - 1; place >= 0; place-- {
		direct := b.coveredBy[place] & left
		for rest := direct; rest != 0; rest &= rest - 1 {
			over[place] |= rest.lowest() | over[rest.first()]
		}
		apart[place] = over[place]
		if b.cover && b.pyramid>>place&1 != 0 {
			apart[place] &^= direct
		}
		for rest := apart[place]; rest != 0; rest &= rest - 1 {
			apart[rest.first()] |= 1 << place
		}
	}
	return apart
}
