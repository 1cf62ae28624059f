package cardtable

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/rules/solitaire"
	"pyramids/scenes/kit/ui"
)

// layout is where everything goes at one size of the stage, in points.
type layout struct {
	size geom.Vec
	spread
	note, status, tools geom.Rect
	field, rivals       geom.Rect // all between the bars, and the part of it that a race takes
	tray                geom.Rect // for a review's cards from the stock and the wastes
	sideways            bool      // the status and the tools are columns
	leftHanded          bool
}

// spread is a plan fitted to an area.
type spread struct {
	plan
	card float64 // the width of a card on the table
}

const labelSpace = 24.0

func arrange(size geom.Vec, area geom.Rect, variant *solitaire.Layout, leftHanded, racing, reviewing bool) layout {
	l := layout{size: size, sideways: size.Y < 500, leftHanded: leftHanded}
	switch {
	case l.sideways && leftHanded:
		l.tools, l.status = area.CutLeft(58, ui.Gap), area.CutRight(92, ui.Gap)
	case l.sideways:
		l.tools, l.status = area.CutRight(58, ui.Gap), area.CutLeft(92, ui.Gap)
	default:
		l.status, l.tools = area.CutTop(ui.Touch, 12), area.CutBottom(50, 12)
		l.status, l.tools = l.status.Inset(max(0, l.status.W-720)/2, 0), l.tools.Inset(max(0, l.tools.W-860)/2, 0)
		area = area.Inset(max(0, size.X-size.Y)/40, 0)
	}
	d := draft{Layout: variant, tall: size.X <= size.Y, step: leastStep}
	l.field = area
	if reviewing && variant.Stock != solitaire.NoStock && !l.sideways {
		l.tray = area.CutBottom(geom.Clamp(area.H*0.15, 76, 112), 4)
	}
	switch {
	case reviewing && l.sideways:
		return l.besideNote(d, area)
	case reviewing && d.tall:
		l.note = area.CutTop(geom.Clamp(area.H*0.22, 124, 170), ui.Gap)
	case d.tall:
		l.note = area.CutTop(geom.Clamp(area.H*0.17, 96, 140), ui.Gap)
		if racing {
			area = l.makeRoomUpright(d, area)
		}
	case racing:
		area = l.makeRoom(d, area)
	case d.plan().corner.W == 0:
		l.note = area.CutTop(geom.Clamp(area.H*0.11, 60, 70), 2)
		l.note = l.note.Inset(max(0, l.note.W-760)/2, 0)
	}
	l.spread = fit(d, area, labelSpace, leftHanded)
	if l.corner.W > 0 {
		l.note = l.corner
	}
	return l
}

// besideNote gives a review's long note and its tray a column, where there is no height to spare.
func (l layout) besideNote(d draft, area geom.Rect) layout {
	l.note = area.CutLeft(area.W*0.34, ui.Gap)
	if d.Stock != solitaire.NoStock {
		l.tray = l.note.CutBottom(76, 4)
	}
	l.spread = fit(d, area, labelSpace, l.leftHanded)
	return l
}

// makeRoom puts a race's rivals over the cards or beside them, whichever leaves the cards larger, and gives what is left.
func (l *layout) makeRoom(d draft, area geom.Rect) geom.Rect {
	below, beside := area, area
	strip, column := below.CutTop(geom.Clamp(area.H*0.15, 62, 96), ui.Gap), beside.CutRight(190, ui.Pad)
	if !l.sideways && d.plan().corner.W > 0 && fit(d, beside, labelSpace, false).card > fit(d, below, labelSpace, false).card {
		l.rivals = column
		return beside
	}
	l.rivals, l.note = strip, strip.Inset(max(0, strip.W-760)/2, 0)
	return below
}

// makeRoomUpright puts a race's rivals over the note. Where that would shrink the cards, they share its place.
func (l *layout) makeRoomUpright(d draft, area geom.Rect) geom.Rect {
	const strip, leastNote = 76.0, 96.0
	below := l.note.Union(area)
	rivals, note := below.CutTop(strip, 4), below.CutTop(leastNote, 4)
	if fit(d, below, labelSpace, false).card < 0.95*fit(d, area, labelSpace, false).card {
		l.rivals = l.note
		return area
	}
	l.rivals, l.note = rivals, note
	return below
}

// fit makes the cards as large as an area allows, and then opens the rows out into any height that is left.
func fit(d draft, area geom.Rect, labelSpace float64, mirrored bool) spread {
	mostStep := 0.55 * cardHeight
	if d.tall {
		mostStep = 0.68 * cardHeight
	}
	d.step = leastStep
	card := max(1, math.Floor(area.W/d.plan().bounds.W))
	d.label = labelSpace / card
	for card > 1 && d.plan().bounds.H*card > area.H {
		card--
		d.label = labelSpace / card
	}
	for wider := d; wider.step <= mostStep && wider.plan().bounds.H*card <= area.H; wider.step += 0.02 {
		d = wider
	}
	return spread{d.plan().scaled(card, area.Centre(), mirrored), card}
}

// scaled is the plan in points, around a centre. Mirroring moves the piles, and leaves the dealt cards in their order.
func (p plan) scaled(card float64, centre geom.Vec, mirrored bool) plan {
	origin := centre.Sub(p.bounds.Centre().Mul(card))
	for i, at := range p.places {
		p.places[i] = origin.Add(at.Mul(card))
	}
	pile := func(at geom.Vec) geom.Vec {
		if mirrored {
			at.X = -at.X
		}
		return origin.Add(at.Mul(card))
	}
	for i, at := range p.wastes {
		p.wastes[i] = pile(at)
	}
	p.stock, p.drawn, p.cleared = pile(p.stock), pile(p.drawn), pile(p.cleared)
	p.corner = geom.Around(pile(p.corner.Centre()), p.corner.Size().Mul(card))
	p.bounds = geom.Around(centre, p.bounds.Size().Mul(card))
	p.pile = math.Floor(p.pile * card)
	return p
}

// clearedCard is the width of a card on the cleared pile.
func (s spread) clearedCard() float64 { return math.Floor(s.card * clearedWidth) }

// onWaste is where a card lies that has so many others over it. A stock of threes shows its last three.
func (s spread) onWaste(variant *solitaire.Layout, pile, over int) geom.Vec {
	if variant.Stock != solitaire.Threes {
		return s.wastes[pile]
	}
	fan := wasteFan * s.pile
	rightmost := s.wastes[pile]
	if s.stock.Y != rightmost.Y && s.stock.X < s.bounds.Centre().X || s.stock.X < rightmost.X {
		rightmost.X += 2 * fan // so that the fan opens away from the screen's edge and the stock
	}
	return rightmost.Sub(geom.V(fan*float64(min(over, 2)), 0))
}

// middleOf is the centre of some places on the table.
func (s spread) middleOf(places uint64) geom.Vec {
	var around []geom.Rect
	for place, at := range s.places {
		if places>>place&1 != 0 {
			around = append(around, cardBox(at, s.card))
		}
	}
	whole := around[0]
	for _, box := range around {
		whole = whole.Union(box)
	}
	return whole.Centre()
}

func cardBox(at geom.Vec, width float64) geom.Rect {
	return geom.Around(at, geom.V(width, width*cardHeight))
}
