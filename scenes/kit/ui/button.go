package ui

import (
	"cmp"

	"pyramids/internal/geom"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

const (
	glyphSize  = 22
	facePad    = 6  // around a label that stands alone
	captionPad = 3  // beside one under a glyph
	captionTop = 28 // the height that such a label cannot have
	detailLeft = 54 // the glyph and its margins, on a button with a detail
	detailPad  = 12
)

// stackedStyle is for a label under a glyph. With larger text, it is as large as one beside a glyph is without.
func stackedStyle() graph.Style {
	size := Strong.Size / graph.Enlargement
	return Strong.Sized(pick(graph.Enlarged(), size, size/graph.Enlargement))
}

// Button is something to press.
type Button struct {
	ID      graph.ID
	Label   string
	Glyph   sprites.Glyph
	Do      func()
	Primary bool
	// Destroys is for what cannot be taken back.
	Destroys bool
	// Name is for a screen reader, where the label alone would not do.
	Name string
	// Detail is a second, smaller line.
	Detail string
	// Off, if set, says whether the button is disabled just now.
	Off func() bool
	// Live, if set, gives the face of a button that has two.
	Live func() (label string, glyph sprites.Glyph)
	// Wary is for a button that comes up unasked. See graph.Control.
	Wary float64
	// Stacked puts the glyph over the label, even where there is room beside it.
	Stacked bool

	caption float64 // the size that its neighbours' stacked labels have
	bare    bool    // there is no room for those labels
}

// Node makes the button fill a rectangle.
func (b Button) Node(r geom.Rect) *graph.Node {
	n := graph.New(r)
	n.ID, n.Name, n.Tap = b.ID, cmp.Or(b.Name, b.Label), b.Do
	n.Wary = b.Wary
	if b.Label == "" || b.bare && b.captioned() {
		n.Explain = func() string { return n.Name }
	}
	if b.Detail != "" {
		n.Value = func() string { return b.Detail }
	}
	if b.Live != nil {
		n.Value = func() string { label, _ := b.Live(); return label }
	}
	if b.Off != nil {
		n.Disabled = b.Off()
		n.Tick = func(float64) bool {
			was := n.Disabled
			n.Disabled = b.Off()
			return was != n.Disabled
		}
	}
	n.Paint = func(c *graph.Canvas) {
		frame, ink := sprites.Button, sprites.Ivory
		if b.Primary {
			frame, ink = sprites.GoldButton, sprites.Ink
		} else if b.Destroys {
			frame = sprites.RedButton
		}
		box := PaintButton(c, n, frame)
		if n.Disabled || !n.Ready() {
			ink = ink.Fade(0.38)
		}
		b.paintFace(c, box, ink)
	}
	return n
}

// PaintButton paints a node's frame as hovered, pressed, disabled or focused, and returns where its face goes.
func PaintButton(c *graph.Canvas, n *graph.Node, frame sprites.Frame) geom.Rect {
	box, tint := n.Box(), sprites.White
	switch {
	case n.Disabled:
		tint = tint.Darker(0.45).Fade(0.92)
	case !n.Ready():
		tint = tint.Darker(0.2)
	case n.Pressed:
		box, tint = box.Moved(geom.V(0, 1.5)), tint.Darker(0.15)
	}
	c.Frame(frame, box, tint)
	if n.Hovered && !n.Disabled && !n.Pressed {
		c.Box(box, 9, sprites.White.Fade(0.12))
	}
	PaintFocus(c, n)
	return box
}

func (b Button) across(style graph.Style) float64 { return style.Width(b.Label) + glyphSize + Gap }

// captioned reports whether the label stands under the glyph.
func (b Button) captioned() bool {
	return b.Stacked && b.Glyph != sprites.NoGlyph && b.Label != "" && b.Detail == ""
}

func (b Button) paintFace(c *graph.Canvas, box geom.Rect, ink paint.Colour) {
	if b.Live != nil {
		b.Label, b.Glyph = b.Live()
	}
	style := Strong.In(ink)
	switch {
	case b.Detail != "":
		b.paintDetailed(c, box, ink)
	case b.Label == "" || b.bare && b.captioned():
		c.Glyph(b.Glyph, box.Centre(), glyphSize+2, ink)
	case b.Glyph == sprites.NoGlyph:
		c.Text(b.Label, box.Inset(facePad, facePad), style.At(graph.Centre))
	case b.Stacked:
		b.paintStacked(c, box, ink)
	default:
		style = style.Fitted(b.Label, geom.V(box.W-glyphSize-Gap-2*facePad, 0))
		box = box.Inset(max(facePad, (box.W-b.across(style))/2)-0.5, 0)
		c.Glyph(b.Glyph, box.CutLeft(glyphSize, Gap).Centre(), glyphSize, ink)
		c.Text(b.Label, box, style)
	}
}

func (b Button) paintStacked(c *graph.Canvas, box geom.Rect, ink paint.Colour) {
	room := geom.V(box.W-2*captionPad, box.H-captionTop)
	style := stackedStyle().Sized(cmp.Or(b.caption, stackedStyle().Size)).Fitted(b.Label, room)
	height := min(style.Height(b.Label, room.X), max(room.Y, style.Leading()))
	box = box.Inset(captionPad, (box.H-height-glyphSize+3)/2)
	c.Glyph(b.Glyph, box.CutTop(glyphSize-3, 0).Centre(), glyphSize-3, ink)
	c.Text(b.Label, box, style.In(ink).At(graph.Centre))
}

// detailStyles gives up what larger text has added, where that keeps a line whole.
func (b Button) detailStyles(width float64) (label, detail graph.Style) {
	return Snug(Strong, b.Label, width), Snug(Small, b.Detail, width)
}

// detailedHeight is what a button of a width needs for its label and its detail.
func (b Button) detailedHeight(width float64) float64 {
	width -= detailLeft + detailPad
	label, detail := b.detailStyles(width)
	return max(58, label.Height(b.Label, width)+detail.Height(b.Detail, width)+17)
}

func (b Button) paintDetailed(c *graph.Canvas, box geom.Rect, ink paint.Colour) {
	c.Glyph(b.Glyph, box.CutLeft(detailLeft, 0).Centre(), 28, ink)
	box.W -= detailPad
	label, detail := b.detailStyles(box.W)
	top := min(label.Height(b.Label, box.W), box.H-4-detail.Leading())
	bottom := min(detail.Height(b.Detail, box.W), box.H-4-top)
	box = box.Inset(0, (box.H-top-bottom)/2)
	c.Text(b.Label, box.CutTop(top, 0), label.In(ink))
	c.Text(b.Detail, box, detail.In(ink.Fade(0.8)))
}
