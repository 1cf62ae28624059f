package menu

import (
	"slices"
	"strconv"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// deckPart is a pyramid, some reserve piles or the stock, as rows of places.
type deckPart struct {
	title string
	rows  [][]int
}

const (
	widestRow    = solitaire.Rows
	stockColumns = 6
	pilesInPart  = 4
	widestPitch  = 56.0
	partGap      = 16.0
	titleHeight  = 24.0
)

// deckParts lists a variant's pyramids, piles and stock, in dealing order.
func deckParts(variant *solitaire.Layout) []deckPart {
	var parts []deckPart
	for range variant.Pyramids {
		parts = append(parts, deckPart{title: text.T("part of a deal|Pyramid")})
	}
	for first := 1; first <= variant.ReservePiles; first += pilesInPart {
		parts = append(parts, deckPart{title: text.T("Piles {first} to {last}", text.Number(first), text.Number(first+pilesInPart-1))})
	}
	var stock []int
	for place := range solitaire.DeckSize {
		if place >= len(variant.Places) {
			stock = append(stock, place)
			continue
		}
		p := variant.Places[place]
		index := p.Group
		if p.InReserve {
			index = len(variant.Pyramids) + p.Group/pilesInPart
		}
		part := &parts[index]
		if p.Row == len(part.rows) {
			part.rows = append(part.rows, nil)
		}
		part.rows[p.Row] = append(part.rows[p.Row], place)
	}
	if len(stock) > 0 {
		parts = append(parts, deckPart{text.T("Stock"), slices.Collect(slices.Chunk(stock, stockColumns))})
	}
	slices.SortFunc(parts, func(a, b deckPart) int { return a.rows[0][0] - b.rows[0][0] })
	return parts
}

func (p deckPart) columns() (most int) {
	for _, row := range p.rows {
		most = max(most, len(row))
	}
	return most
}

func placeID(place int) graph.ID { return graph.ID("place " + strconv.Itoa(place)) }

func placeName(variant *solitaire.Layout, place int) string {
	if place >= len(variant.Places) {
		return text.T("card {number} of the stock, from its top", text.Number(place-len(variant.Places)+1))
	}
	p := variant.Places[place]
	switch group, row, column := text.Number(p.Group+1), text.Number(p.Row+1), text.Number(p.Column+1); {
	case p.InReserve:
		return text.T("pile {pile}, card {number} from the bottom", group, row)
	case len(variant.Pyramids) > 1:
		return text.T("the {rows}-row pyramid, row {row}, card {number}", text.Number(variant.Pyramids[p.Group]), row, column)
	default:
		return text.T("row {row}, card {number} from the left", row, column)
	}
}

// addPlaces shows the whole deck from the top of an area, in parts side by side if it is wide enough. It gives the height.
func (d *ownDeck) addPlaces(f *ui.Form, area geom.Rect) float64 {
	parts, columns := deckParts(d.variant()), 0
	for _, part := range parts {
		columns += part.columns()
	}
	gaps := partGap * float64(len(parts)-1)
	if pitch := min(widestPitch, (area.W-gaps)/float64(columns)); pitch >= ui.Touch {
		area, height := area.Inset((area.W-gaps-pitch*float64(columns))/2, 0), 0.0
		for _, part := range parts {
			height = max(height, d.addPart(f, part, area.CutLeft(pitch*float64(part.columns()), partGap), pitch))
		}
		return height
	}
	height := 0.0
	for _, part := range parts {
		height += d.addPart(f, part, area.Moved(geom.V(0, height)), min(widestPitch, area.W/widestRow)) + ui.Gap
	}
	return height
}

// addPart overlaps the rows as the table does, but leaves a finger's room for each. It gives the height.
func (d *ownDeck) addPart(f *ui.Form, part deckPart, area geom.Rect, pitch float64) float64 {
	f.Add(ui.Label(geom.R(area.X, area.Y, area.W, titleHeight-4), part.title, ui.Small.At(graph.Centre)))
	width := pitch - 3
	step, full := min(ui.Touch, pitch), width*sprites.CardAspect
	for i, row := range part.rows {
		strip := geom.R(area.X, area.Y+titleHeight+float64(i)*step, area.W, step)
		if i == len(part.rows)-1 {
			strip.H = full
		}
		d.addRow(f, row, strip, pitch, width)
	}
	return titleHeight + float64(len(part.rows)-1)*step + full + 4
}

// addCurrentRow shows only the row that is being entered.
func (d *ownDeck) addCurrentRow(f *ui.Form, strip geom.Rect) {
	pitch := min(widestPitch, strip.W/widestRow)
	for _, part := range deckParts(d.variant()) {
		for _, row := range part.rows {
			if slices.Contains(row, d.wanted()) {
				d.addRow(f, row, strip, pitch, min(pitch-3, strip.H/sprites.CardAspect))
			}
		}
	}
}

func (d *ownDeck) addRow(f *ui.Form, row []int, strip geom.Rect, pitch, width float64) {
	strip = strip.Inset((strip.W-pitch*float64(len(row)))/2, 0)
	for i, place := range row {
		addRinged(f, d.place(place, strip.Cell(i, len(row), 1, 0), width))
	}
}

// place hangs a card from the top of a rectangle. The next row may cover the rest of it.
func (d *ownDeck) place(place int, r geom.Rect, width float64) *graph.Node {
	n, card := graph.New(r), d.draft[place]
	n.ID, n.Name = placeID(place), placeName(d.variant(), place)
	n.Value = func() string { return cardOrGap(card) }
	n.Tap = func() { d.choose(place) }
	n.Paint = func(c *graph.Canvas) {
		box := geom.R(-width/2, n.Box().Y, width, width*sprites.CardAspect)
		if place == d.wanted() {
			ui.PaintHalo(c, box, sprites.Gold)
		}
		if card == solitaire.NoCard {
			c.Box(box, width*0.08, sprites.Indigo)
			c.Outline(box, width*0.08, 1, sprites.Gold.Fade(0.4))
		} else {
			c.Art(graph.Card(card, d.menu.Stage.Settings.FourColour), box.Centre(), width, sprites.White)
		}
		if place == d.chosen || n.Hovered {
			c.Box(box, width*0.08, sprites.Gold.Fade(0.3))
		}
	}
	return n
}

// addRinged adds a node, and paints its focus above its neighbours, which lie too close for the ring to show.
func addRinged(f *ui.Form, n *graph.Node) {
	ring := ui.Painted(geom.Around(n.Pos, n.Size), func(c *graph.Canvas, _ geom.Rect) { ui.PaintFocus(c, n) })
	ring.Z = 1
	f.Add(n)
	f.Add(ring)
}

func cardOrGap(card solitaire.Card) string {
	if card == solitaire.NoCard {
		return text.T("no card")
	}
	return text.Card(card)
}

// describe reads out every row.
func (d *ownDeck) describe() string {
	said := []string{d.asked()}
	for _, part := range deckParts(d.variant()) {
		said = append(said, ui.Sentence(part.title))
		for i, row := range part.rows {
			var cards []string
			for _, place := range row {
				cards = append(cards, cardOrGap(d.draft[place]))
			}
			said = append(said, text.T("Row {number}: {cards}.", text.Number(i+1), text.Series(cards)))
		}
	}
	return text.Join(said...)
}
