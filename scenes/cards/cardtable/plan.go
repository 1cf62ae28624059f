package cardtable

import (
	"pyramids/internal/geom"
	"pyramids/rules/solitaire"
	"pyramids/sprites"
)

// plan is where a variant's cards lie, in card widths. It has the stock on the right, and is mirrored for the left-handed.
type plan struct {
	places                []geom.Vec
	stock, drawn, cleared geom.Vec
	wastes                []geom.Vec
	pile                  float64   // the width of a card on the stock or a waste
	bounds                geom.Rect // around all of them
	// corner is free for the note. If it has no width, the note needs a strip of its own.
	corner geom.Rect
}

const (
	cardHeight   = sprites.CardAspect
	cardPitch    = 1.05
	pilePitch    = 1.14
	clearedWidth = 0.8
	leastStep    = 0.42 * cardHeight // from row to row; a card's index stays in view
	wasteFan     = 0.67              // from card to card, where three are drawn at a time; a value shows whole
	baseWidth    = solitaire.Rows * cardPitch
)

// draft is the choices that a plan is made from.
type draft struct {
	*solitaire.Layout
	tall  bool
	step  float64
	label float64 // the room under a pile for its name
}

// depth is the height of so many overlapping rows.
func (d draft) depth(rows int) float64 { return cardHeight + float64(rows-1)*d.step }

func (d draft) plan() plan {
	p := plan{places: make([]geom.Vec, len(d.Places)), pile: 1}
	switch {
	case len(d.Pyramids) > 1:
		d.planPyramids(&p)
	case d.ReservePiles > 0:
		d.planReserve(&p)
	case d.tall:
		d.planPilesBelow(&p)
	default:
		d.planPilesBeside(&p)
	}
	return p
}

// putPyramid has the middle of a pyramid's top edge at a point.
func (d draft) putPyramid(p *plan, group int, top geom.Vec) {
	for i, place := range d.Places {
		if !place.InReserve && place.Group == group {
			across := (float64(place.Column) - float64(place.Width-1)/2) * cardPitch
			p.places[i] = top.Add(geom.V(across, cardHeight/2+float64(place.Row)*d.step))
		}
	}
}

// pileCount is the stock, any drawn card and the wastes.
func (d draft) pileCount() int {
	if d.Stock.HasDrawnCard() {
		return 2 + d.Stock.Wastes()
	}
	return 1 + d.Stock.Wastes()
}

// putPiles starts with the stock, and moves on by the same amount for each pile.
func (d draft) putPiles(p *plan, stock, onwards geom.Vec) {
	p.stock, p.drawn = stock, stock.Add(onwards)
	first := d.pileCount() - d.Stock.Wastes()
	for waste := range d.Stock.Wastes() {
		p.wastes = append(p.wastes, stock.Add(onwards.Mul(float64(first+waste))))
	}
}

// planPilesBeside stands the piles in a column, with the stock by the base. The cleared cards balance them on the other side.
func (d draft) planPilesBeside(p *plan) {
	const half = baseWidth/2 + 0.2 + 1
	height := d.depth(solitaire.Rows)
	d.putPyramid(p, 0, geom.Vec{})
	p.pile = min(1, (height/float64(d.pileCount())-d.label)/cardHeight)
	pitch := min(height/float64(d.pileCount()), p.pile*cardHeight+1.5*d.label) // each name nearer its own pile, where there is room

	if d.Stock == solitaire.Threes { // the fan needs the room beside the narrow rows
		pitch = height / 2
	}
	d.putPiles(p, geom.V(half-0.5, height-d.label-p.pile*cardHeight/2), geom.V(0, -pitch))
	p.bounds = geom.R(-half, 0, 2*half, height)
	p.cleared = geom.V(0.5-half, height-d.label-clearedWidth*cardHeight/2)
	p.corner = geom.R(-half, 0, half-2*cardPitch-0.1, 4*d.step-0.1)
	if d.UpsideDown {
		p.cleared.Y = clearedWidth * cardHeight / 2
		p.corner = geom.R(-half, d.depth(4)+0.1, half-1.5*cardPitch-0.1, 3*d.step-0.1)
	}
}

func (d draft) planPilesBelow(p *plan) {
	const gap, largestPile = 0.3, 1.55
	height, count := d.depth(solitaire.Rows), float64(d.pileCount())
	d.putPyramid(p, 0, geom.Vec{})
	p.pile = min(largestPile, baseWidth/count/pilePitch)
	pitch := p.pile * pilePitch
	stock := pitch * (count - 1) / 2
	if d.Stock == solitaire.Threes {
		stock += p.pile * wasteFan
	}
	d.putPiles(p, geom.V(stock, height+gap+p.pile*cardHeight/2), geom.V(-pitch, 0))
	p.bounds = geom.R(-baseWidth/2, 0, baseWidth, height+gap+p.pile*cardHeight+d.label)
	p.cleared = geom.V(0.8-baseWidth/2, clearedWidth*cardHeight/2)
	if d.UpsideDown {
		p.cleared.Y = height - d.label - p.cleared.Y
	}
}

// planReserve has the piles in two rows: beneath the pyramid, or half of them on each side of it.
func (d draft) planReserve(p *plan) {
	const gap = 0.25
	pyramid, pile := d.depth(solitaire.Rows), d.depth(3)
	columns := []float64{-baseWidth/2 - gap - 1.6, -baseWidth/2 - gap - 0.5, baseWidth/2 + gap + 0.5, baseWidth/2 + gap + 1.6}
	top, half := 0.0, columns[3]+0.5
	if d.tall {
		columns, top, half = []float64{-2.25, -0.75, 0.75, 2.25}, pyramid+2*gap, baseWidth/2
	}
	p.bounds = geom.R(-half, 0, 2*half, top+2*pile+gap)
	apex := 0.0
	if !d.tall {
		p.bounds.H = max(p.bounds.H, pyramid)
		apex, top = p.bounds.H-pyramid, p.bounds.H-2*pile-gap
	}
	d.putPyramid(p, 0, geom.V(0, apex))
	for i, place := range d.Places {
		if place.InReserve {
			row := float64(place.Group / len(columns))
			p.places[i] = geom.V(columns[place.Group%len(columns)], top+row*(pile+gap)+cardHeight/2+float64(place.Row)*d.step)
		}
	}
	p.cleared = geom.V(0.9-baseWidth/2, apex+clearedWidth*cardHeight/2)
}

// planPyramids is for a small pyramid and two large ones. The small one takes the room beside their peaks.
func (d draft) planPyramids(p *plan) {
	const small, large, middling, gap = 0, 1, 2, 0.2
	largeDepth, middlingDepth := d.depth(d.Pyramids[large]), d.depth(d.Pyramids[middling])
	middlingWidth := float64(d.Pyramids[middling]) * cardPitch
	if d.tall {
		d.putPyramid(p, small, geom.V(cardPitch-baseWidth/2, 0))
		d.putPyramid(p, middling, geom.V((baseWidth-middlingWidth)/2, 0))
		d.putPyramid(p, large, geom.V(0, middlingDepth+gap))
		p.bounds = geom.R(-baseWidth/2, 0, baseWidth, middlingDepth+gap+largeDepth)
		p.cleared = geom.V(0.8-baseWidth/2, middlingDepth+2*gap+clearedWidth*cardHeight/2)
		return
	}
	half := (baseWidth + gap + middlingWidth) / 2
	d.putPyramid(p, large, geom.V(baseWidth/2-half, 0))
	d.putPyramid(p, middling, geom.V(half-middlingWidth/2, largeDepth-middlingDepth))
	d.putPyramid(p, small, geom.V(baseWidth+gap/2-half, 0))
	p.bounds = geom.R(-half, 0, 2*half, largeDepth)
	p.cleared = geom.V(0.7-half, clearedWidth*cardHeight/2)
}
