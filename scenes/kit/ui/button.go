package ui

import (
	"cmp"
	"slices"

	"pyramids/internal/geom"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

const glyphSize = 22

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
}

// Node makes the button fill a rectangle.
func (b Button) Node(r geom.Rect) *graph.Node {
	n := graph.New(r)
	n.ID, n.Name, n.Tap = b.ID, cmp.Or(b.Name, b.Label), b.Do
	n.Wary = b.Wary
	if b.Label == "" {
		n.Explain = func() string { return b.Name }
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

func (b Button) across() float64 { return Strong.Width(b.Label) + glyphSize + Gap }

func (b Button) paintFace(c *graph.Canvas, box geom.Rect, ink paint.Colour) {
	if b.Live != nil {
		b.Label, b.Glyph = b.Live()
	}
	style := Strong.In(ink)
	switch {
	case b.Detail != "":
		box = box.Inset(14, 0)
		c.Glyph(b.Glyph, box.CutLeft(28, 12).Centre(), 28, ink)
		box = box.Inset(0, box.H/2-20)
		c.Text(b.Label, box.CutTop(21, 0), style)
		c.Text(b.Detail, box, Small.In(ink.Fade(0.8)))
	case b.Label == "":
		c.Glyph(b.Glyph, box.Centre(), glyphSize+2, ink)
	case b.Glyph == sprites.NoGlyph:
		c.Text(b.Label, box.Inset(6, 0), style.At(graph.Centre))
	case b.Stacked:
		c.Glyph(b.Glyph, box.Centre().Add(geom.V(0, -7)), glyphSize-2, ink)
		c.Text(b.Label, box.Inset(2, 0).Moved(geom.V(0, 12)), Tiny.In(ink).At(graph.Centre))
	default:
		box = box.Inset((box.W-b.across())/2-0.5, 0)
		c.Glyph(b.Glyph, box.CutLeft(glyphSize, Gap).Centre(), glyphSize, ink)
		c.Text(b.Label, box, style)
	}
}

// Cramped reports whether buttons of a width must be Stacked.
func Cramped(width float64, buttons []Button) bool {
	return slices.ContainsFunc(buttons, func(b Button) bool { return b.Glyph != sprites.NoGlyph && b.across()+20 > width })
}

// Buttons fills a rectangle with a grid of buttons.
func Buttons(r geom.Rect, columns int, gap float64, buttons ...Button) *graph.Node {
	group := graph.Group()
	rows := (len(buttons) + columns - 1) / columns
	cramped := Cramped(r.Cell(0, columns, rows, gap).W, buttons)
	for i, b := range buttons {
		b.Stacked = b.Stacked || cramped
		group.Add(b.Node(r.Cell(i, columns, rows, gap)))
	}
	return group
}
