package solver

import (
	"slices"

	"pyramids/rules/solitaire"
)

// shape is a variant's layout in the solver's order of places.
type shape struct {
	// offset is the place in the deck at which the pyramid of seven rows starts.
	offset int
	// table is every place outside the talon, and pyramids is those that are not in a reserve.
	table, pyramids places
	// beneath gives, for each byte of a set of places, the places that its cards directly overlap.
	beneath [7][256]places
}

var shapes = func() map[solitaire.Variant]*shape {
	all := map[solitaire.Variant]*shape{}
	for _, variant := range solitaire.Variants() {
		all[variant] = newShape(variant.Layout())
	}
	return all
}()

func newShape(layout *solitaire.Layout) *shape {
	tallest := slices.Index(layout.Pyramids, solitaire.Rows)
	s := &shape{offset: slices.IndexFunc(layout.Places, func(p solitaire.Place) bool {
		return !p.InReserve && p.Group == tallest
	})}
	s.table = s.fromDeck(layout.Pyramid | layout.Reserve)
	s.pyramids = s.fromDeck(layout.Pyramid)
	for i, place := range layout.Places {
		for over := s.fromDeck(place.CoveredBy); over != 0; over &= over - 1 {
			s.beneath[over.first()/8][1<<(over.first()%8)] |= s.fromDeck(1 << i)
		}
	}
	for i := range s.beneath {
		row := &s.beneath[i]
		for set := 1; set < len(row); set++ {
			row[set] = row[set&-set] | row[set&(set-1)]
		}
	}
	return s
}

// fromDeck renumbers a set of the deck's places.
func (s *shape) fromDeck(set uint64) places {
	return places(set>>s.offset|set<<(solitaire.DeckSize-s.offset)) & (1<<solitaire.DeckSize - 1)
}

// underPyramid is the places that cards of the pyramid of seven rows overlap.
func (s *shape) underPyramid(p places) places {
	return s.beneath[0][uint8(p)] | s.beneath[1][uint8(p>>8)] | s.beneath[2][uint8(p>>16)] | s.beneath[3][uint8(p>>24)]
}

// exposed is the cards on the table that nothing overlaps.
func (s *shape) exposed(p places) places {
	p &= s.table
	covered := s.underPyramid(p)
	if p > pyramid {
		covered |= s.beneath[4][uint8(p>>32)] | s.beneath[5][uint8(p>>40)] | s.beneath[6][uint8(p>>48)]
	}
	return p &^ covered
}

// without removes the free cards from the table as they become exposed.
func (s *shape) without(p, free places) places {
	for p&free != 0 {
		gone := s.exposed(p) & free
		if gone == 0 {
			break
		}
		p &^= gone
	}
	return p
}
