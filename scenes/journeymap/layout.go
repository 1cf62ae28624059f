package journeymap

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites/scenery"
)

// layout is where everything goes on a screen.
type layout struct {
	scenery.View
	density float64
	touch   float64 // what a finger needs, which is more points where the stage has been shrunk
	piece   float64 // the width of a level's card or tile
	face    float64 // the width of a rival's portrait
	zigzag  float64 // how much further from the river every other marker stands
	upright bool
	roomy   bool

	back, title, tally, route, caption geom.Rect
}

// The parts of a marker, in widths of its piece.
const (
	cardHeight  = 1.3
	starsHeight = 0.4
)

const tallyWidth = 200

func newLayout(size geom.Vec, density float64) layout {
	l := layout{density: density, touch: math.Ceil(ui.Touch / geom.Clamp(density, 0.8, 1))}
	l.Size = geom.V(max(1, math.Round(size.X*density)), max(1, math.Round(size.Y*density))).Mul(1 / density)
	l.upright, l.roomy = size.X < size.Y, size.X >= 740 && size.Y >= 560
	l.piece = math.Floor(geom.Clamp(min(size.X/13.5, size.Y/10), 36, 60))
	if l.upright {
		l.piece = math.Floor(geom.Clamp(size.X/8, 36, 60))
	}
	l.face = math.Floor(max(l.touch, l.piece*1.25))
	l.placeChrome()
	l.placeRiver()
	return l
}

func (l *layout) placeChrome() {
	margin := ui.Gap
	if l.roomy {
		margin = ui.Pad
	}
	area := geom.R(0, 0, l.Size.X, l.Size.Y).Inset(margin, margin)
	top := area.CutTop(l.touch, 0)
	l.back = top.CutLeft(l.touch, margin)
	l.Summit = 2 * margin
	switch {
	case l.roomy:
		l.tally = top.CutRight(tallyWidth*1.2, margin)
		l.tally.H = 74
		top.W, top.H = 280, 60
	case l.upright:
		l.tally = top.CutRight(min(top.W, tallyWidth*1.2), margin)
		top = area.CutTop(geom.Clamp(math.Floor(l.Size.Y*0.07), 44, 56), 0).Moved(geom.V(0, 4))
	default:
		l.tally = top.CutRight(tallyWidth, margin)
	}
	l.title = top
	if l.upright {
		l.Summit = top.Bottom() + margin
	}
	switch {
	case l.roomy:
		bar := geom.Around(area.Centre(), geom.V(min(area.W, 1040), area.H))
		bar = bar.CutBottom(80, 0)
		l.route = bar.CutLeft(min(bar.W*0.58, 550), ui.Gap)
		l.caption = bar
	case l.upright:
		l.route = area.CutBottom(l.touch+2, 4)
		l.caption = area.CutBottom(62, 0)
	default:
		bar := area.CutBottom(max(l.touch, 52), 0)
		l.route = bar.CutLeft(l.touch*journey.Stretches, 4)
		l.caption = bar
	}
}

// placeRiver shares what the markers leave between the sky, the river's breadth and its bends.
func (l *layout) placeRiver() {
	markers := l.markerSize(cardBank).Y + l.markerSize(tileBank).Y + 2*l.setback()
	bottom, least := l.caption.Y-4, l.piece*1.05
	if l.upright {
		least = l.face + 6
	}
	room := max(least, bottom*0.59-markers)
	top := bottom - markers - room
	l.Breadth = geom.Clamp(room*0.42, least, l.piece*1.8)
	spare := room - l.Breadth
	if l.upright {
		l.zigzag = min(spare*0.14, l.piece*0.4)
	}
	l.Swing = spare/2 - l.zigzag
	l.River = top + l.markerSize(cardBank).Y + l.setback() + room/2
	l.Unit = l.piece * 1.4
	l.Horizon = max(1, top-0.5*l.piece)
}

// setback is the gap between a marker and the water.
func (l layout) setback() float64 { return l.piece * 0.1 }

func (l layout) markerSize(b bank) geom.Vec {
	if b == midstream {
		return geom.V(l.face, l.face)
	}
	height := l.piece * (1 + starsHeight)
	if b == cardBank {
		height = l.piece * (cardHeight + starsHeight)
	}
	return geom.V(max(l.touch, l.piece), max(l.touch, height))
}

// column is how far across a stretch the levels with a number stand. They leave room for the match, unless the screen is upright.
func (l layout) column(number float64) float64 {
	first, last := l.Size.X*0.11, l.Size.X*0.765
	if l.upright {
		first = max(l.Size.X*0.085, l.markerSize(cardBank).X/2+4)
		last = l.Size.X - first
	}
	return geom.Lerp(first, last, (number-1)/(journey.BankSize-1))
}

func (l layout) island(stretch int) geom.Vec {
	x := min(l.Size.X*0.895, l.Size.X-l.Unit*0.7)
	return geom.V(x, l.Midstream(stretch, x)-l.face*0.16)
}

// place is where a stop's marker goes in its stretch.
func (l layout) place(s stop) geom.Rect {
	match := geom.Around(l.island(s.stretch), l.markerSize(midstream))
	if s.bank == midstream {
		return match
	}
	x, size := l.column(float64(s.number)), l.markerSize(s.bank)
	away := l.Breadth/2 + l.setback() + l.zigzag*float64(1-s.number%2) + size.Y/2
	if s.bank == cardBank {
		away = -away
	}
	r := geom.Around(geom.V(x, l.Midstream(s.stretch, x)+away), size)
	if r.Overlaps(match) && s.bank == cardBank {
		r.Y = match.Y - r.H
	} else if r.Overlaps(match) {
		r.Y = match.Bottom()
	}
	return r
}

// picture is the scenery of a stretch, with room left for its markers.
func (l layout) picture(stretch int) *scenery.Picture {
	trails := make([][]geom.Vec, midstream)
	for b := range midstream {
		for number := 1; number <= journey.BankSize; number++ {
			trails[b] = append(trails[b], l.place(stop{stretch: stretch, bank: b, number: number}).At(0.5, 0.55))
		}
	}
	covered := []geom.Rect{l.title, l.route.Union(l.caption).Inset(-ui.Pad, -ui.Pad)}
	return &scenery.Picture{View: l.View, Stretch: stretch, Trails: trails, Island: l.island(stretch), Covered: covered}
}

// left is where a stretch begins along the river.
func (l layout) left(stretch int) float64 { return float64(stretch-1) * l.Size.X }
