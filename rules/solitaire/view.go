package solitaire

import (
	"encoding/json"
	"math/bits"

	"pyramids/rules"
)

// View is the table as the player sees it: everything but the face-down cards.
type View struct {
	Layout *Layout `json:"layout"`
	// Table is the card at each of the layout's places, and NoCard where that is gone or FaceDown.
	Table    []Card `json:"table"`
	FaceDown uint64 `json:"faceDown"`

	Stock    int      `json:"stock"`
	Drawn    Card     `json:"drawn"`
	Wastes   [][]Card `json:"wastes"` // each from the bottom
	Cleared  []Card   `json:"cleared"`
	Playable []Card   `json:"playable"`

	Redeals   int  `json:"redeals"`
	Unlimited bool `json:"unlimited"` // there is no end to the redeals
	Score     int  `json:"score"`
}

// View is the same from any seat.
func (s State) View(rules.Seat) View {
	layout := s.Layout()
	v := View{
		Stock:     bits.OnesCount64(s.stock()),
		Cleared:   s.cards(allPlaces &^ s.left),
		Playable:  s.cards(s.playable()),
		Redeals:   int(s.redeals),
		Layout:    layout,
		Table:     s.table(s.left &^ s.faceDown()),
		FaceDown:  s.faceDown(),
		Unlimited: s.unlimited,
		Score:     s.Score(),
	}
	for pile := range layout.Stock.Wastes() {
		v.Wastes = append(v.Wastes, s.cards(s.waste(pile)))
	}
	if s.hasDrawn {
		v.Drawn = s.deck[s.next-1]
	}
	return v
}

// table is the card at each place of the layout, and NoCard at those that are not to be shown.
func (s State) table(shown uint64) []Card {
	cards := make([]Card, len(s.Layout().Places))
	for place := range cards {
		if shown>>place&1 != 0 {
			cards[place] = s.deck[place]
		}
	}
	return cards
}

// position is a State as `pyramids replay` prints it.
type position struct {
	Pyramid []Card          `json:"pyramid"`
	Reserve [][]Card        `json:"reserve,omitzero"`
	Stock   []Card          `json:"stock"`
	Drawn   Card            `json:"drawn"`
	Waste   []Card          `json:"waste,omitzero"`
	Wastes  [][]Card        `json:"wastes,omitzero"`
	Redeals json.RawMessage `json:"redeals"`
	Score   int             `json:"score"`
	Status  Status          `json:"status"`
	Legal   []string        `json:"legal"`
}

// MarshalJSON writes the position as `pyramids replay` prints it.
func (s State) MarshalJSON() ([]byte, error) {
	v, layout := s.View(0), s.Layout()
	p := position{
		Pyramid: s.table(s.left)[bits.TrailingZeros64(layout.Pyramid):], Stock: s.Stock(), Drawn: v.Drawn, Waste: s.cards(s.waste(0)),
		Redeals: s.Options().redealsJSON(), Score: v.Score, Status: s.Status(), Legal: rules.Strings(s.Moves()),
	}
	if len(v.Wastes) > 1 {
		p.Waste, p.Wastes = nil, v.Wastes
	}
	for pile := range layout.ReservePiles {
		var places uint64
		for depth := range reserveDepth {
			places |= 1 << (pile + depth*layout.ReservePiles)
		}
		p.Reserve = append(p.Reserve, s.cards(s.left&places))
	}
	return json.Marshal(p)
}

// IsFaceDown reports whether a place of the table holds a card that cannot be seen.
func (v View) IsFaceDown(place int) bool { return v.FaceDown>>place&1 != 0 }
