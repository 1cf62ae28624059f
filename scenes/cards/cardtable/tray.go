package cardtable

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// Reveal lays the table's face-down cards face up, and gives it a tray for marked cards that are in the stock or a waste.
// It comes before the first Layout.
func (t *Table) Reveal(hidden func() (dealt solitaire.Deck, stock []solitaire.Card)) {
	t.hidden = hidden
}

func (s *shown) revealed(view match.CardView) match.CardView {
	if s.hidden == nil {
		return view
	}
	dealt, _ := s.hidden()
	view.Table = slices.Clone(view.Table)
	for place := range view.Table {
		if view.IsFaceDown(place) {
			view.Table[place] = dealt[place]
		}
	}
	view.FaceDown = 0
	return view
}

// heap is the marked cards of one pile, in the order in which they are drawn.
type heap struct {
	name  string
	cards []solitaire.Card
}

func (s *shown) heaps() (heaps []heap) {
	add := func(name string, cards ...solitaire.Card) {
		cards = slices.DeleteFunc(slices.Clone(cards), func(c solitaire.Card) bool {
			_, marked := s.toneOf(c)
			return !marked
		})
		if len(cards) > 0 {
			heaps = append(heaps, heap{name, cards})
		}
	}
	for _, waste := range s.view.Wastes {
		add(text.T("Waste"), waste...)
	}
	add(text.T("Drawn"), s.view.Drawn)
	_, stock := s.hidden()
	add(text.T("Stock"), stock...)
	inSight := func(c solitaire.Card) bool { return slices.Contains(s.view.Playable, c) }
	for _, h := range heaps {
		if len(h.cards) > 1 || !inSight(h.cards[0]) {
			return heaps
		}
	}
	return nil
}

func (s *shown) describeTray() (words string) {
	if s.hidden == nil {
		return ""
	}
	for _, h := range s.heaps() {
		words = text.Join(words, ui.Sentence(text.Facts(h.name, text.Series(text.Cards(h.cards)))))
	}
	return words
}

func (s *shown) paintTray(c *graph.Canvas, box geom.Rect) {
	const pitch, apart, label = 1.08, 0.45, 18.0
	heaps := s.heaps()
	if len(heaps) == 0 {
		return
	}
	span := apart * float64(len(heaps)-1)
	for _, h := range heaps {
		span += pitch * float64(len(h.cards))
	}
	width := min((box.H-label-10)/cardHeight, (box.W-ui.Pad)/span)
	c.Box(geom.Around(box.Centre(), geom.V(span*width+2*ui.Pad, box.H)), 10, sprites.Night.Fade(0.6))
	at := geom.V(box.Centre().X-span*width/2, box.Centre().Y-label/2+3)
	for _, h := range heaps {
		length := pitch * width * float64(len(h.cards))
		name := geom.Around(geom.V(at.X+length/2, box.Y+box.H-label/2), geom.V(length+apart*width+ui.Gap, label))
		c.Text(h.name, name, ui.Tiny.In(sprites.Papyrus).At(graph.Centre))
		for _, card := range h.cards {
			face := cardBox(at.Add(geom.V(pitch*width/2, 0)), width)
			tone, _ := s.toneOf(card)
			ui.PaintHalo(c, face, tone.Colour())
			c.Art(graph.Card(card, s.host.Settings.FourColour), face.Centre(), width, sprites.White)
			tone.PaintSign(c, signWithin(face), signSize(width))
			at.X += pitch * width
		}
		at.X += apart * width
	}
}
