package sprites

import (
	"image"
	"math"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// Margin is the room on each side of a card, tile or die, as a fraction of its width. It holds the piece's shadow.
const Margin = 0.08

// pieceBlank is the canvas of a card, tile or die: 100 units wide, with the origin at the piece's top left corner.
type pieceBlank struct {
	*paint.Canvas
	height, corner float64
}

func newPieceBlank(width int, aspect, corner float64) pieceBlank {
	w := float64(max(width, 1))
	h := math.Round(w * aspect)
	pixels := image.Rect(0, 0, int(w), int(h)).Inset(-int(math.Round(w * Margin)))
	return pieceBlank{paint.Part(pixels, w/100), 100 * h / w, corner}
}

// picture is the finished image, with its origin where callers expect it.
func (b pieceBlank) picture() *image.RGBA {
	b.Image.Rect = b.Image.Rect.Sub(b.Image.Rect.Min)
	return b.Image
}

// shape is the piece's outline, moved inwards.
func (b pieceBlank) shape(inset float64) *paint.Path {
	return paint.RoundRect(inset, inset, 100-2*inset, b.height-2*inset, max(b.corner-inset, 1.5))
}

// band is the strip between two insets.
func (b pieceBlank) band(outer, inner float64) *paint.Path {
	return b.shape(outer).Add(pieceMirrored(b.shape(inner), 50))
}

// depth is how far inside the outline p lies; it is negative outside.
func (b pieceBlank) depth(p geom.Vec) float64 {
	x, y := math.Abs(p.X-50)-50+b.corner, math.Abs(p.Y-b.height/2)-b.height/2+b.corner
	if x > 0 && y > 0 {
		return b.corner - math.Sqrt(x*x+y*y)
	}
	return b.corner - max(x, y)
}

// castShadow shades only the strip that will show, which is far cheaper than a blur.
func (b pieceBlank) castShadow() {
	b.Fill(b.band(-7, 2), paint.Shader(func(p geom.Vec) paint.Colour {
		t := geom.Clamp((b.depth(geom.V(p.X, p.Y-1.6))+5.2)/7.5, 0, 1)
		return Night.Darker(0.4).Fade(0.7 * t * t)
	}))
}

// bevel lights the top of the piece's edge and darkens the bottom, to give it thickness.
func (b pieceBlank) bevel(width float64, shade paint.Colour) {
	b.Fill(b.shape(0).Add(pieceMirrored(b.shape(0).Scaled(1-width/200, 1-width*1.5/b.height), 50-width/4)), shade.Fade(0.55))
	b.Fill(b.band(0.8, 0.8+width*0.6), paint.Linear(0, 0, 12, b.height*0.8, White.Fade(0.6), White.Fade(0.2), White.Fade(0)))
	b.Fill(b.band(0, b.hairline(0.9)), shade.Fade(0.85))
}

// hairline widens a line that would otherwise fade away on a small piece.
func (b pieceBlank) hairline(width float64) float64 { return geom.Clamp(0.7*b.Pixel(), width, 3) }

// view draws on the same pixels from another origin, with units zoom times as large.
func (b pieceBlank) view(x, y, zoom float64) *paint.Canvas {
	pixels := *b.Image
	pixels.Rect = pixels.Rect.Sub(image.Pt(int(math.Round(x/b.Pixel())), int(math.Round(y/b.Pixel()))))
	view := paint.Part(image.Rectangle{}, zoom/b.Pixel())
	view.Image = &pixels
	return view
}

// pieceMirrored flips a path about a vertical line. That reverses its winding, so it can also cut a hole.
func pieceMirrored(p *paint.Path, axis float64) *paint.Path {
	return p.Map(func(v geom.Vec) geom.Vec { return geom.V(2*axis-v.X, v.Y) })
}

// piecePaired is a path together with its reflection in x = 0.
func piecePaired(half *paint.Path) *paint.Path { return pieceMirrored(half, 0).Add(half) }

// pieceInked fills a shape within an outline.
func pieceInked(c *paint.Canvas, shape *paint.Path, fill paint.Brush, line float64, ink paint.Colour) {
	c.Stroke(shape, 2*line, ink)
	c.Fill(shape, fill)
}

// pieceRay is a thin wedge about the origin, between two radii.
func pieceRay(angle, spread, inner, outer float64) *paint.Path {
	a, b := geom.Polar(1, angle-spread/2), geom.Polar(1, angle+spread/2)
	return paint.Polygon(a.X*inner, a.Y*inner, a.X*outer, a.Y*outer, b.X*outer, b.Y*outer, b.X*inner, b.Y*inner)
}

// pieceRays is a full circle of wedges about the origin, each filling a share of its place.
func pieceRays(count int, share, inner, outer float64) *paint.Path {
	rays, step := new(paint.Path), 2*math.Pi/float64(count)
	for i := range count {
		rays.Add(pieceRay(math.Pi/2+float64(i)*step, share*step, inner, outer))
	}
	return rays
}

// pieceRing is the area between two circles.
func pieceRing(x, y, inner, outer float64) *paint.Path {
	return paint.Circle(x, y, outer).Add(pieceMirrored(paint.Circle(x, y, inner), x))
}

// pieceBox is a plain rectangle.
func pieceBox(x, y, w, h float64) *paint.Path { return paint.Polygon(x, y, x+w, y, x+w, y+h, x, y+h) }

// pieceLeaf is a pointed leaf, petal or feather that grows upwards from the origin.
func pieceLeaf(length, width float64) *paint.Path {
	return paint.From(0, 0).Quad(-width, -length*0.55, 0, -length).Quad(width, -length*0.55, 0, 0)
}

// pieceGilt is polished gold, lit from above, between two heights.
func pieceGilt(top, bottom float64) paint.Shader {
	return paint.Linear(0, top, 0, bottom, Gold.Lighter(0.5), Gold, Gold.Mix(Bronze, 0.55))
}
