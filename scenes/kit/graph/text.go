package graph

import (
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/fonts"
	"pyramids/internal/geom"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// Align is where text sits in its space: the fraction of the spare width that is left of it.
type Align float64

const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Style is how text looks.
type Style struct {
	Face   fonts.Face
	Size   float64
	Colour paint.Colour
	Align  Align
	Shadow bool // for text that lies straight on the backdrop
}

// In is the style in another colour.
func (s Style) In(colour paint.Colour) Style { s.Colour = colour; return s }

// At is the style with another alignment.
func (s Style) At(align Align) Style { s.Align = align; return s }

// Sized is the style at another size.
func (s Style) Sized(size float64) Style { s.Size = size; return s }

// Shadowed is the style with a shadow.
func (s Style) Shadowed() Style { s.Shadow = true; return s }

// Leading is the distance from one line to the next.
func (s Style) Leading() float64 { return math.Round(s.Size * 1.28) }

// Width is the length of a line.
func (s Style) Width(line string) float64 { return s.Face.Width(line, s.Size) }

// letters is the part of a rectangle that a line takes up.
func (s Style) letters(line string, r geom.Rect) geom.Rect {
	width := s.Width(line)
	return geom.R(r.X+(r.W-width)*float64(s.Align), r.Y+(r.H-s.Size)/2, width, s.Size)
}

// Text draws a label in a rectangle, centred on its capitals. One too long wraps if it has the height, or shrinks.
// Only what still does not fit at the smallest size is shortened.
func (c *Canvas) Text(label string, r geom.Rect, s Style) {
	// Culling here spares measuring and baking the lines that are scrolled away.
	if label == "" || c.watcher == nil && c.culled(r.Inset(-s.Size, -s.Size)) {
		return
	}
	if s.Width(label) <= r.W {
		c.line(label, label, r, s)
		return
	}
	if s = s.Fitted(label, r.Size()); !s.Holds(label, r.Size()) {
		shown, _ := s.Face.Fit(label, s.Size, s.Size, r.W+0.01)
		c.line(label, shown, r, s)
		return
	}
	lines := s.Balance(label, r.W)
	r = r.Inset(0, (r.H-float64(len(lines))*s.closeLeading())/2)
	for _, line := range lines {
		c.line(line, line, r.CutTop(s.closeLeading(), 0), s)
	}
}

func (c *Canvas) line(whole, line string, r geom.Rect, s Style) {
	if c.watcher != nil {
		mark := Mark{Text: whole, Shown: line, Bounds: s.letters(line, r), Alpha: float64(s.Colour.A)}
		if !c.allowed(mark) || c.culled(r.Inset(-s.Size, -s.Size)) {
			return
		}
	}
	l := newLettering(s.Face, line)
	c.stampText(l, r, s)
	if l.hasEmoji {
		l.emoji = true
		c.stampText(l, r, s.In(sprites.White.Fade(float64(s.Colour.A))))
	}
}

func (c *Canvas) stampText(l lettering, r geom.Rect, s Style) {
	t := c.cache.Get(l.key(), c.pixels(s.Size*textDetail), l.bake)
	if t == nil {
		return
	}
	baked, scale := float64(t.Size)/textDetail, 1/c.density
	if t.Size != c.pixels(s.Size*textDetail) {
		scale = s.Size / baked
	}
	width := float64(t.Bounds().Dx()-2*textPad) * scale
	anchor := geom.V(textPad, l.baseline(baked))
	at := geom.V(r.X+(r.W-width)*float64(s.Align), r.Y+r.H/2+s.Size*fonts.CapHeight/2)
	if s.Shadow {
		below := at.Add(geom.V(0, max(1, s.Size/18)))
		c.stamp(t.Image, anchor, below, geom.V(scale, scale), sprites.Night.Fade(0.75*float64(s.Colour.A)), ebiten.Blend{})
	}
	c.stamp(t.Image, anchor, at, geom.V(scale, scale), s.Colour, ebiten.Blend{})
}

// Lines draws wrapped lines, centred between the top and bottom of a rectangle.
func (c *Canvas) Lines(lines []string, r geom.Rect, s Style) {
	if c.watcher != nil && float64(len(lines))*s.Leading() > r.H+s.Size/2 {
		c.allowed(Mark{Spill: strings.Join(lines, " "), Panel: true, Bounds: r})
	}
	r = r.Inset(-0.5, (r.H-float64(len(lines))*s.Leading())/2)
	for _, line := range lines {
		c.Text(line, r.CutTop(s.Leading(), 0), s)
	}
}
