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
	return b.shape(outer).Add(b.shape(inner).Mirrored(50))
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
	b.Fill(b.shape(0).Add(b.shape(0).Scaled(1-width/200, 1-width*1.5/b.height).Mirrored(50-width/4)), shade.Fade(0.55))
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

// pieceGilt is polished gold, lit from above, between two heights.
func pieceGilt(top, bottom float64) paint.Shader {
	return paint.Linear(0, top, 0, bottom, Gold.Lighter(0.5), Gold, Gold.Mix(Bronze, 0.55))
}
