// Package scenery paints the valley of the Nile, a stretch to a screen, with no window. The stretches join into one picture.
package scenery

import (
	"cmp"
	"image"
	"math"
	"slices"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// View is how the valley lies on a screen, in points.
type View struct {
	Size    geom.Vec
	Summit  float64 // the highest that a landmark may reach
	Horizon float64
	River   float64 // the height about which the river winds
	Swing   float64 // how far it winds each way
	Breadth float64 // from bank to bank
	Unit    float64 // the height of a palm
}

// Midstream is the height of the river's middle, at x across a stretch.
func (v View) Midstream(stretch int, x float64) float64 {
	bends := geom.Clamp(v.Size.X/v.Size.Y, 0.83, 1.37) // to a stretch; never a whole number, so that each differs
	return v.River + v.Swing*math.Sin(2*math.Pi*bends*v.along(stretch, x)+2.6)
}

// along is how many stretches lie between the sea and a point.
func (v View) along(stretch int, x float64) float64 { return float64(stretch-1) + x/v.Size.X }

// nearness is 0 at the horizon and 1 at the foot of the screen.
func (v View) nearness(y float64) float64 {
	return paint.Unit((y - v.Horizon) / (v.Size.Y - v.Horizon))
}

// Picture is one stretch.
type Picture struct {
	View
	Stretch int
	// Trails are the paths along the banks. Each point is a clearing, where nothing grows.
	Trails [][]geom.Vec
	// Island is where the rival waits.
	Island geom.Vec
	// Covered is where words and buttons go, so nothing is put there.
	Covered []geom.Rect

	props []prop // from back to front, once they are needed
}

// prop is something that stands in the landscape.
type prop struct {
	foot  geom.Vec
	scale float64
	reach geom.Rect // all that it paints, in its own units
	draw  func(pen)
}

// Draft is the whole picture with only its land and its landmark, which is quick at a small width in pixels.
func (p *Picture) Draft(width int) *image.RGBA {
	scale := float64(width) / p.Size.X
	c := paint.New(width, int(math.Ceil(p.Size.Y*scale)), scale)
	p.paintGround(c)
	p.landmark().paint(c)
	return c.Image
}

// Part is some pixels of the picture, at scale pixels to the point. Parts join without a seam.
func (p *Picture) Part(pixels image.Rectangle, scale float64) *image.RGBA {
	if p.props == nil {
		standing := p.scatter()
		slices.SortStableFunc(standing, func(a, b prop) int { return cmp.Compare(a.foot.Y, b.foot.Y) })
		p.props = slices.Concat(p.stars(), []prop{p.landmark()}, p.trails(), standing)
	}
	c := paint.Part(pixels, scale)
	p.paintGround(c)
	for _, thing := range p.props {
		thing.paint(c)
	}
	c.Image.Rect = pixels.Sub(pixels.Min)
	return c.Image
}

func (t prop) paint(c *paint.Canvas) {
	pen := pen{canvas: c, origin: t.foot, scale: geom.V(t.scale, t.scale)}
	if pen.shows(t.reach) {
		t.draw(pen)
	}
}

// landmark stands just this side of the horizon. It is drawn 200 wide and 100 high, with lesser things to either side.
func (p *Picture) landmark() prop {
	foot := geom.V(p.Size.X/2, p.Horizon+0.14*p.Unit)
	scale := max(0.01, min((foot.Y-p.Summit)/100, p.Size.X/225))
	return prop{foot, scale, landmarkReach, regions[p.Stretch-1].landmark}
}
