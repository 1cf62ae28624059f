package sprites

import (
	"image"

	"pyramids/sprites/paint"
)

// Sitter is whom a portrait shows.
type Sitter uint8

// The six rivals by rising rank, and then the people: FirstPerson+0 to FirstPerson+5.
const (
	NoviceSitter Sitter = iota
	AdeptSitter
	BuilderSitter
	ArchitectSitter
	VizierSitter
	MasterSitter
	FirstPerson
)

// Mood is a sitter's wordless reaction.
type Mood uint8

// The moods.
const (
	Calm Mood = iota
	Thinking
	Pleased
	Dismayed
	Triumphant
)

// Portrait is a round medallion that fills a square, clear outside its thin dark edge.
func Portrait(who Sitter, mood Mood, width int) *image.RGBA {
	width = max(width, 1)
	p := courtPainter{paint.New(width, width, float64(width)/100), Lapis}
	p.Fill(paint.Circle(50, 50, 50), Ink)
	p.Inside(paint.Circle(50, 50, 48), func() {
		p.Fill(pieceBox(0, 0, 100, 100), Papyrus.Mix(Lapis, float64(who%6)/6).Darker(float64(mood)/20))
		p.prince()
	})
	return p.Image
}
