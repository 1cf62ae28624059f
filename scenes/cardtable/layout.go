package cardtable

import (
	"pyramids/internal/geom"
	"pyramids/rules/solitaire"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

// layout is where everything goes at one size of the stage.
type layout struct {
	size                geom.Vec
	card, pile          float64 // widths of a card in the pyramid, and on a pile
	apex                geom.Vec
	step                geom.Vec // from a card to the next in its row, and to the next row
	stock, drawn, waste geom.Vec
	note, status, tools geom.Rect
	sideways            bool // the status and the tools are columns
	leftHanded          bool
}

const (
	cardPitch  = 1.05 // in card widths
	pilePitch  = 1.12
	leastStep  = 0.42 // in card heights; the index stays in view
	labelSpace = 20.0
)

func arrange(size geom.Vec, leftHanded bool) layout {
	l := layout{size: size, sideways: size.Y < 500, leftHanded: leftHanded}
	area := geom.R(0, 0, size.X, size.Y).Inset(ui.Gap, ui.Gap)
	if l.sideways {
		l.tools, l.status = area.CutRight(58, ui.Gap), area.CutLeft(92, ui.Gap)
		if leftHanded {
			l.tools.X, l.status.X, area.X = size.X-l.tools.Right(), size.X-l.status.Right(), size.X-area.Right()
		}
		area = area.Inset(0, 2)
	} else {
		l.status, l.tools = area.CutTop(ui.Touch, 12), area.CutBottom(50, 12)
		l.status, l.tools = l.status.Inset(max(0, l.status.W-640)/2, 0), l.tools.Inset(max(0, l.tools.W-860)/2, 0)
	}
	if size.X > size.Y {
		l.pilesBeside(area.Inset(size.X/160, 0))
	} else {
		l.pilesBelow(area)
	}
	if !leftHanded {
		l.mirrorPiles()
	}
	return l
}

// mirrorPiles puts the stock on the right, and the note on the left.
func (l *layout) mirrorPiles() {
	for _, at := range []*geom.Vec{&l.stock, &l.drawn, &l.waste} {
		at.X = 2*l.apex.X - at.X
	}
	l.note.X = 2*l.apex.X - l.note.Right()
}

// placePyramid fills as much of a height as looks right, and returns how much that is.
func (l *layout) placePyramid(top geom.Vec, height, mostStep float64) float64 {
	cardHeight := l.card * sprites.CardAspect
	l.step = geom.V(l.card*cardPitch, min((height-cardHeight)/(solitaire.Rows-1), cardHeight*mostStep))
	l.apex = top.Add(geom.V(0, cardHeight/2))
	return cardHeight + l.step.Y*(solitaire.Rows-1)
}

// pilesBeside uses the empty corners on either side of the apex.
func (l *layout) pilesBeside(area geom.Rect) {
	const wide = 2 * (1.5*cardPitch + 3*pilePitch)
	l.card = float64(int(min(area.W/wide, area.H/(sprites.CardAspect*(1+6*leastStep)))))
	l.pile = l.card
	used := l.placePyramid(area.At(0.5, 0), area.H, 0.55)
	l.apex.Y += (area.H - used) / 2
	spare := min(l.card*0.4, (area.W-wide*l.card)/2)
	l.waste = l.apex.Sub(geom.V(l.card*(1.5*cardPitch+pilePitch/2+0.06)+spare, 0))
	l.drawn = l.waste.Sub(geom.V(l.pile*pilePitch, 0))
	l.stock = l.drawn.Sub(geom.V(l.pile*pilePitch, 0))
	left := l.apex.X + 2*l.step.X + ui.Gap/2
	l.note = geom.R(left, l.apex.Y-l.card*sprites.CardAspect/2, min(area.Right()-left, 380), 4*l.step.Y-ui.Gap/2)
}

func (l *layout) pilesBelow(area geom.Rect) {
	const pileRoom = 1.35 // in card heights
	l.note = area.CutTop(geom.Clamp(area.H*0.19, 96, 150), ui.Gap)
	area.H -= labelSpace
	l.card = float64(int(min((area.W+ui.Gap)/(7*cardPitch), area.H/(sprites.CardAspect*(1+6*leastStep+pileRoom)))))
	used := l.placePyramid(area.At(0.5, 0), area.H-l.card*sprites.CardAspect*pileRoom, 0.68)
	area.CutTop(used, ui.Pad)
	l.pile = float64(int(min(area.H/sprites.CardAspect, l.card*1.7)))
	l.apex.Y += (area.H - l.pile*sprites.CardAspect) / 3
	l.drawn = area.At(0.5, 1).Sub(geom.V(0, l.pile*sprites.CardAspect/2+(area.H-l.pile*sprites.CardAspect)/3))
	l.stock, l.waste = l.drawn.Sub(geom.V(l.pile*1.2, 0)), l.drawn.Add(geom.V(l.pile*1.2, 0))
}

func (l *layout) inPyramid(place int) geom.Vec {
	row, column := solitaire.RowOf(place)
	return l.apex.Add(geom.V((float64(column)-float64(row)/2)*l.step.X, float64(row)*l.step.Y))
}

func cardBox(at geom.Vec, width float64) geom.Rect {
	return geom.Around(at, geom.V(width, width*sprites.CardAspect))
}
