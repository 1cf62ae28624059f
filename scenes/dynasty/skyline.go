package dynasty

import (
	"math"
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// skyline is a run's pyramids in a row, each larger than the last: golden if it was cleared, and otherwise a shadow.
type skyline struct {
	built, unbuilt int
	// standing is how many were there before. The rest rise in turn.
	standing int
	// points, if set, is written under each, where there is room. Otherwise those still to be built show their multipliers.
	points []int
}

var (
	monument     = graph.Picture("monument", sprites.Monument)
	darkMonument = graph.Picture("dark monument", sprites.DarkMonument)
)

// settled is an age at which nothing moves any more.
const settled = 100.0

// risingSeconds is the time for all of a skyline to rise.
const risingSeconds = 1.4

// paint stands the row on the floor of an area. Its pyramids overlap as far as they must.
func (s skyline) paint(c *graph.Canvas, area geom.Rect, age float64) {
	const smallest, loosest, tightest = 0.55, 0.86, 0.55
	count, label := s.built+s.unbuilt, ui.Strong.Sized(geom.Clamp(area.W/50, 12, 20)).At(graph.Centre).Shadowed()
	var labels geom.Rect
	if s.points != nil {
		labels = area.CutBottom(label.Leading()+6, 0)
	}
	size := func(i int) float64 { return geom.Lerp(smallest, 1, float64(i+1)/float64(count)) }
	between, ends := 0.0, (size(0)+1)/2
	for i := 1; i < count; i++ {
		between += (size(i-1) + size(i)) / 2
	}
	largest := math.Floor(min(area.H/sprites.MonumentAspect, area.W/(ends+between*tightest)))
	pitch := geom.Clamp((area.W/largest-ends)/max(between, 0.01), tightest, loosest)
	labelled := s.points != nil && label.Width(text.Number(slices.Max(s.points))) < largest*size(0)*pitch
	x := area.Centre().X + largest*((ends+between*pitch)/2-0.5)
	for i := count - 1; i >= 0; i-- { // from the back
		foot, width := geom.V(x, area.Bottom()), largest*size(i)
		s.paintOne(c, i, foot, width, largest, s.risen(i, age))
		if labelled && i < len(s.points) {
			under := geom.Around(geom.V(x, labels.Centre().Y), geom.V(width, labels.H))
			c.Text(text.Number(s.points[i]), under, label.In(sprites.Ivory.Fade(s.risen(i, age))))
		}
		x -= largest * pitch * (size(i) + size(i-1)) / 2
	}
}

func (s skyline) risen(i int, age float64) float64 {
	if i < s.standing {
		return 1
	}
	const each = 0.6
	start := (risingSeconds - each) * float64(i-s.standing) / float64(s.built+s.unbuilt-s.standing)
	return tween.Span(age, start, start+each)
}

func (s skyline) paintOne(c *graph.Canvas, i int, foot geom.Vec, width, baked, risen float64) {
	if risen == 0 {
		return
	}
	width *= tween.Spring(risen)
	at := foot.Sub(geom.V(0, width*sprites.MonumentAspect/2))
	if i < s.built {
		c.Light(at, width*1.5, sprites.Gold.Fade(0.16+0.4*tween.Hump(risen)))
		c.ArtFrom(monument, baked, at, width, sprites.White)
		return
	}
	c.ArtFrom(darkMonument, baked, at, width, sprites.White)
	if s.points == nil && risen == 1 && width > 48 {
		multiplier := geom.Around(foot.Sub(geom.V(0, width*0.22)), geom.V(width/2, width*0.3))
		c.Text("×"+text.Number(i+1), multiplier, ui.Strong.Sized(18).At(graph.Centre).Shadowed())
	}
}
