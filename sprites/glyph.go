package sprites

import "image"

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
	Back
	Close
	Check
	Plus
	Minus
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
	List
	Person
	Computer
	Crown
	Flame
	Clock
	Keyboard
	Fullscreen
	School
	Warning
	Cards
	Stack
	Ankh
)

// Bake draws the glyph in a square.
func (g Glyph) Bake(size int) *image.RGBA { return iconDisc(size, size, White) }
