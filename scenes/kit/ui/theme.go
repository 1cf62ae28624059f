// Package ui is the widgets, and the one scale of type and spacing that they share.
package ui

import (
	"fmt"
	"strings"

	"pyramids/fonts"
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// Spacing, in points.
const (
	Gap   = 8.0
	Pad   = 16.0
	Touch = 44.0 // the least that a finger can hit
)

// Colours with a meaning.
var (
	Dim    = sprites.Ivory.Mix(sprites.Indigo, 0.3)
	Good   = paint.Hex(0x62e0a0)
	Danger = paint.Hex(0xff7058)
)

// The scale of type.
var (
	Tiny    = graph.Style{Face: fonts.Bold, Size: 12, Colour: Dim}
	Small   = graph.Style{Face: fonts.Body, Size: 15, Colour: Dim}
	Body    = graph.Style{Face: fonts.Body, Size: 17, Colour: sprites.Ivory}
	Strong  = graph.Style{Face: fonts.Bold, Size: 17, Colour: sprites.Ivory}
	Heading = graph.Style{Face: fonts.Title, Size: 21, Colour: sprites.Gold}
	Display = graph.Style{Face: fonts.Title, Size: 28, Colour: sprites.Gold}
)

// PlayerColour is a colour that a player can choose.
type PlayerColour struct {
	Name string
	paint.Colour
}

// PlayerColours are indexed by a record's seats, so their order is fixed.
var PlayerColours = [...]PlayerColour{
	{text.Later("colour|Turquoise"), sprites.Turquoise}, {text.Later("colour|Coral"), paint.Hex(0xff8a70)}, {text.Later("colour|Lilac"), paint.Hex(0xc7a4ff)},
	{text.Later("colour|Lime"), paint.Hex(0xb4e05a)}, {text.Later("colour|Sky"), paint.Hex(0x7db4ff)}, {text.Later("colour|Rose"), paint.Hex(0xff96d0)},
	{Colour: paint.Hex(0xffe14d)}, {Colour: paint.Hex(0xe4e9f2)}, // only for a table of more than six
}

// Clock writes seconds as 3:07 or 1:03:07.
func Clock(seconds float64) string {
	s := int(seconds)
	if s >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}

// Painted makes a node that only shows something.
func Painted(r geom.Rect, paint func(c *graph.Canvas, box geom.Rect)) *graph.Node {
	n := graph.New(r)
	n.Paint = func(c *graph.Canvas) { paint(c, n.Box()) }
	return n
}

// Label makes a node that shows one line.
func Label(r geom.Rect, text string, style graph.Style) *graph.Node {
	return Painted(r, func(c *graph.Canvas, box geom.Rect) { c.Text(text, box, style) })
}

// Snug is the style for a label that may wrap: it gives up what larger text has added if that saves a line.
func Snug(style graph.Style, label string, width float64) graph.Style {
	if least := style.Least(); least.Width(label) <= width {
		return style.Fitted(label, geom.V(width, 0))
	} else if least.Height(label, width)/least.Leading() < style.Height(label, width)/style.Leading() {
		return least.Unbroken(label, width)
	}
	return style.Unbroken(label, width)
}

// Plate makes a node that shows a frame.
func Plate(r geom.Rect, frame sprites.Frame) *graph.Node {
	return Painted(r, func(c *graph.Canvas, box geom.Rect) { c.Frame(frame, box, sprites.White) })
}

// PaintFocus rings a node that has the keyboard's focus.
func PaintFocus(c *graph.Canvas, n *graph.Node) {
	if n.Focused {
		paintRing(c, n.Box())
	}
}

func paintRing(c *graph.Canvas, box geom.Rect) {
	c.Outline(box.Inset(-7, -7), 15, 9, sprites.Night.Fade(0.9))
	c.Outline(box.Inset(-5, -5), 13, 4, sprites.White)
}

// Badge paints a short text in a coloured pill.
func Badge(c *graph.Canvas, at geom.Vec, height float64, text string, colour paint.Colour) {
	style := Strong.Sized(height * 0.68).In(sprites.Night).At(graph.Centre)
	box := geom.Around(at, geom.V(max(height, style.Width(text)+height*0.55), height))
	c.Box(box.Inset(-1.5, -1.5), height, sprites.Night.Fade(0.8*float64(colour.A)))
	c.Box(box, height, colour)
	c.Text(text, box, style.In(sprites.Night.Fade(float64(colour.A))))
}

// Sentence makes an error's text read as a sentence.
func Sentence(words string) string { return text.Capital(strings.TrimSuffix(words, ".")) + "." }
