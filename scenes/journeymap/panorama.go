package journeymap

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites"
)

const (
	draftPixels = 14_000
	mostAhead   = 4_200_000 // the pixels of a screen beyond which two more would take too much memory
	patchSide   = 96        // in pixels
)

// panorama is the scenery at one size. A stretch shows as a small draft at once, and then sharpens a patch at a time.
type panorama struct {
	layout
	sheets [journey.Stretches]*sheet
}

type sheet struct {
	draft   graph.Art
	patches []patch
}

type patch struct {
	art   graph.Art
	place geom.Rect
}

func newPanorama(l layout) *panorama { return &panorama{layout: l} }

func (p *panorama) sheet(stretch int) *sheet {
	if p.sheets[stretch-1] != nil {
		return p.sheets[stretch-1]
	}
	picture, name := p.picture(stretch), fmt.Sprint("nile ", stretch, p.Size, p.density)
	s := &sheet{draft: graph.Picture(name, picture.Draft)}
	whole := image.Rect(0, 0, int(p.Size.X*p.density+0.5), int(p.Size.Y*p.density+0.5))
	for y := 0; y < whole.Dy(); y += patchSide {
		for x := 0; x < whole.Dx(); x += patchSide {
			pixels := image.Rect(x, y, x+patchSide, y+patchSide)
			bake := func(int) *image.RGBA { return picture.Part(pixels.Intersect(whole), p.density) }
			s.patches = append(s.patches, patch{graph.Picture(fmt.Sprint(name, x, y), bake), p.inPoints(pixels.Intersect(whole))})
		}
	}
	// They sharpen from the landmark outwards.
	away := func(a patch) float64 { return a.place.Centre().Dist(geom.V(p.Size.X/2, p.Horizon)) }
	slices.SortStableFunc(s.patches, func(a, b patch) int { return cmp.Compare(away(a), away(b)) })
	p.sheets[stretch-1] = s
	return s
}

func (p *panorama) inPoints(r image.Rectangle) geom.Rect {
	return geom.R(float64(r.Min.X)/p.density, float64(r.Min.Y)/p.density, float64(r.Dx())/p.density, float64(r.Dy())/p.density)
}

func (p *panorama) paintDraft(c *graph.Canvas, stretch int) {
	pixels := min(math.Sqrt(draftPixels*p.Size.X/p.Size.Y), p.Size.X*p.density)
	middle := p.Size.Mul(0.5).Add(geom.V(p.left(stretch), 0))
	c.ArtFrom(p.sheet(stretch).draft, pixels/p.density, middle, p.Size.X, sprites.White)
}

func (p *panorama) paintPatches(c *graph.Canvas, stretch int) {
	for _, patch := range p.sheet(stretch).patches {
		at := patch.place.Centre().Add(geom.V(p.left(stretch), 0))
		c.Art(patch.art, at, patch.place.W, sprites.White)
	}
}

// landscape paints the stretches in view, and catches the drags that miss the markers.
func (m *riverMap) landscape() *graph.Node {
	l, group := m.layout, graph.Group()
	group.Add(graph.New(geom.R(0, 0, l.Size.X*journey.Stretches, l.Size.Y))).Touched = func() {}
	group.Paint = func(c *graph.Canvas) {
		for stretch := 1; stretch <= journey.Stretches; stretch++ {
			if m.inView(stretch) {
				m.picture.paintDraft(c, stretch)
				m.picture.paintPatches(c, stretch)
			}
		}
		m.paintVeil(c)
		m.bakeAhead(c)
	}
	return group
}

// bakeAhead paints the stretches to either side, off the screen, so that they are sharp when they slide in.
// Coming last, they get only the time that the one in view has left over.
func (m *riverMap) bakeAhead(c *graph.Canvas) {
	pixels := m.layout.Size.Mul(m.layout.density)
	if !m.Arrived() || m.offset != float64(m.stretch) || pixels.X*pixels.Y > mostAhead {
		return
	}
	for _, stretch := range []int{m.stretch + 1, m.stretch - 1} {
		if stretch >= 1 && stretch <= journey.Stretches {
			m.picture.paintDraft(c, stretch)
			m.picture.paintPatches(c, stretch)
		}
	}
}

// paintVeil darkens the river beyond the last stretch that is open, from a soft edge.
func (m *riverMap) paintVeil(c *graph.Canvas) {
	const steps, darkness = 32, 0.5
	l := m.layout
	if m.reached == journey.Stretches {
		return
	}
	step, x := math.Ceil(l.Size.X*l.density*0.07/steps)/l.density, l.left(m.reached+1)
	for i := range steps {
		c.Fill(geom.R(x+float64(i-steps)*step, 0, step, l.Size.Y), sprites.Night.Fade(darkness*float64(i*i)/(steps*steps)))
	}
	c.Fill(geom.R(x, 0, l.left(journey.Stretches+1)-x, l.Size.Y), sprites.Night.Fade(darkness))
}
