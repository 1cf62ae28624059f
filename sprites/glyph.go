package sprites

import (
	"image"

	"pyramids/sprites/paint"
)

// Glyph is a white pictogram, to be tinted.
type Glyph uint8

// The glyphs.
const (
	NoGlyph Glyph = iota
	Undo
	Redo
	Restart
	Shuffle
	Hint
	Menu
	Close
	Check
	Plus
	Play
	Pause
	First
	Last
	Previous
	Next
	ArrowLeft
	ArrowRight
	Sound
	Muted
	Gear
	Book
	Chart
	Calendar
	Share
	Copy
	Paste
	Save
	Grid
	Person
	Computer
	Crown
	Flame
	Keyboard
	Power
	Fullscreen
	School
	Cards
	Stack
	Ankh
	Star
	Lock
	Map
	Globe
	Smile
	Moon
)

// Glyphs are drawn on a grid of glyphGrid units, all with the same pen.
const (
	glyphGrid = 24.0
	glyphPen  = 2.1
)

// Bake draws the glyph in a square of size pixels.
func (g Glyph) Bake(size int) *image.RGBA {
	c := paint.New(size, size, float64(max(1, size))/glyphGrid)
	shape := glyphShapes()[g]
	if shape.lines != nil {
		c.Stroke(shape.lines, glyphPen, White)
	}
	if shape.solid != nil {
		c.Fill(shape.solid, White)
	}
	return c.Image
}
