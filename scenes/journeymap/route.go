package journeymap

import (
	"fmt"
	"image"
	"math"

	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
	"pyramids/sprites/scenery"
)

func stretchID(stretch int) graph.ID { return graph.ID(fmt.Sprint("stretch ", stretch)) }

// route is the whole river in small, with a button for each stretch.
func (m *riverMap) route() *graph.Node {
	group, r := graph.Group(), m.layout.route
	group.Add(ui.Painted(r, paintPlate))
	if m.layout.roomy {
		r = r.Inset(ui.Gap, 0)
	}
	group.Add(ui.Painted(r, func(c *graph.Canvas, box geom.Rect) {
		for stretch := 1; stretch < journey.Stretches; stretch++ {
			cell := box.Cell(stretch-1, journey.Stretches, 1, 0)
			tint := sprites.Turquoise
			if stretch >= m.reached {
				tint = lockedTint.Fade(0.7)
			}
			c.Art(meander, geom.V(cell.Right(), m.medallionPlace(cell).Centre().Y), math.Floor(cell.W), tint)
		}
	}))
	for i := range journey.Stretches {
		group.Add(m.stretchButton(i+1, r.Cell(i, journey.Stretches, 1, 0)))
	}
	return group
}

var meander = graph.Picture("meander", func(width int) *image.RGBA {
	c := paint.New(width, width/3+1, float64(width)/90)
	c.Stroke(paint.From(4, 15).Line(20, 15).Cubic(36, -8, 54, 38, 70, 15).Line(86, 15), 4.5, sprites.White)
	return c.Image
})

// medallionPlace leaves room for a name beneath, on a screen that has it.
func (m *riverMap) medallionPlace(cell geom.Rect) geom.Rect {
	if m.layout.roomy {
		return geom.Around(cell.At(0.5, 0.39), geom.V(46, 46))
	}
	side := math.Floor(min(cell.W-12, cell.H-10))
	return geom.Around(cell.Centre(), geom.V(side, side))
}

func (m *riverMap) stretchButton(stretch int, r geom.Rect) *graph.Node {
	n := graph.New(r)
	n.ID, n.Name, n.Quiet = stretchID(stretch), journey.Place(stretch), true
	n.Tap = func() { m.turnTo(stretch) }
	n.Value = func() string { return m.summary(stretch) }
	art := graph.Picture(fmt.Sprint("medallion of stretch ", stretch), func(width int) *image.RGBA { return scenery.Medallion(stretch, width) })
	n.Paint = func(c *graph.Canvas) {
		place := m.medallionPlace(n.Box())
		at, radius := place.Centre(), place.W/2
		ring, tint, name := sprites.Bronze, sprites.White, ui.Tiny.In(sprites.Ivory)
		if stretch > m.reached {
			ring, tint, name = lockedTint.Darker(0.2), lockedTint, ui.Tiny
		}
		if stretch == m.stretch {
			c.Light(at, radius*4, sprites.Gold.Fade(0.6))
			c.Disc(at, radius+2, sprites.Gold.Lighter(0.4))
			ring, name = sprites.Gold, name.In(sprites.Gold)
		} else if n.Hovered {
			ring = sprites.Ivory
		}
		c.Disc(at, radius, ring)
		c.Art(art, at, place.W-4, tint)
		if stretch > m.reached {
			paintBadge(c, place.At(0.86, 0.84), 7, sprites.Lock, lockedTint.Lighter(0.45))
		}
		if m.layout.roomy {
			box := n.Box().Inset(2, 0)
			c.Text(n.Name, box.CutBottom(26, 0), name.At(graph.Centre))
		}
		ui.PaintFocus(c, n)
	}
	return n
}
