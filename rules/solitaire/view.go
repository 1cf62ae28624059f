package solitaire

import (
	"encoding/json"
	"math/bits"

	"pyramids/rules"
)

// View is the table as the player sees it: everything but the order of the stock.
type View struct {
	Pyramid  [PyramidSize]Card
	Stock    int
	Drawn    Card
	Waste    []Card // bottom first
	Cleared  []Card
	Playable []Card
	Redeals  int
}

// View is the same from any seat.
func (s State) View(rules.Seat) View {
	v := View{
		Stock:    bits.OnesCount64(s.stock()),
		Waste:    s.cards(s.waste()),
		Cleared:  s.cards(allPlaces &^ s.left),
		Playable: s.cards(s.playable()),
		Redeals:  int(s.redeals),
	}
	for place := range v.Pyramid {
		if s.left>>place&1 != 0 {
			v.Pyramid[place] = s.deck[place]
		}
	}
	if s.hasDrawn {
		v.Drawn = s.deck[s.next-1]
	}
	return v
}

// Stock is the face-down cards, top first.
func (s State) Stock() []Card { return s.cards(s.stock()) }

// Goal is what must be cleared to win.
func (s State) Goal() Goal {
	if s.relaxed {
		return Relaxed
	}
	return Classic
}

// MarshalJSON writes the position as `pyramids replay` prints it.
func (s State) MarshalJSON() ([]byte, error) {
	v := s.View(0)
	return json.Marshal(struct {
		Pyramid [PyramidSize]Card `json:"pyramid"`
		Stock   []Card            `json:"stock"`
		Drawn   Card              `json:"drawn"`
		Waste   []Card            `json:"waste"`
		Redeals int               `json:"redeals"`
		Status  Status            `json:"status"`
		Legal   []string          `json:"legal"`
	}{v.Pyramid, s.Stock(), v.Drawn, v.Waste, v.Redeals, s.Status(), rules.Strings(s.Moves())})
}
