package sprites

import (
	"image"
	"math"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// Sitter is whom a portrait shows.
type Sitter uint8

// The six rivals by rising rank, and then the people: see PersonSitter.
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

// The medallion is cut from the court painter's field.
const portraitLeft, portraitTop, portraitRadius = 15, 4.5, 40

// Portrait is a round medallion that fills a square, clear outside its thin dark edge.
func Portrait(who Sitter, mood Mood, width int) *image.RGBA {
	width = max(width, 1)
	scale := float64(width) / (2 * portraitRadius)
	look, left := sitterLookOf(who), float64(portraitLeft)
	if !look.rival {
		left -= 3 // there is no prop to make room for
	}
	corner := image.Pt(int(math.Round(left*scale)), int(math.Round(portraitTop*scale)))
	c := paint.Part(image.Rect(0, 0, width, width).Add(corner), scale)
	centre := geom.V(float64(corner.X)/scale+portraitRadius, float64(corner.Y)/scale+portraitRadius)
	edge := geom.Clamp(c.Pixel(), 1, 4)

	p := newPortraitPainter(c, look, min(mood, Triumphant))
	c.Inside(paint.Circle(centre.X, centre.Y, portraitRadius-edge/2), func() {
		p.backdrop(centre)
		p.figure()
		p.moodSign()
	})
	c.Fill(paint.Ring(centre.X, centre.Y, portraitRadius-edge, portraitRadius), Ink)
	c.Image.Rect = c.Image.Rect.Sub(corner)
	return c.Image
}

// sitterLook is all that tells one sitter from another.
type sitterLook struct {
	ground, skin, brow, dress paint.Colour
	lips, eyeShadow           paint.Colour // clear for none
	nose, chin, neck, skull   float64      // added to the usual size
	droop                     float64      // how much of the eye its lid hides at rest
	rival, old, halo          bool

	clothes, beard, hair, prop func(portraitPainter)
}

func sitterLookOf(who Sitter) sitterLook {
	if who >= FirstPerson {
		look := personLooks[int(who-FirstPerson)%Faces]
		look.dress = paint.Hex(dresses[int(who-FirstPerson)/Faces%len(dresses)])
		return look
	}
	look := rivalLooks[who]
	look.rival = true
	return look
}

// backdrop is deep and rayed for a rival, and plain papyrus for a person.
func (p portraitPainter) backdrop(centre geom.Vec) {
	disc := paint.Circle(centre.X, centre.Y, portraitRadius)
	light, middle, dark, rays := Ivory, Papyrus, Papyrus.Mix(Sandstone, 0.5), paint.Brush(Gold)
	if p.rival {
		light, middle, dark = p.ground.Lighter(0.22), p.ground, p.ground.Darker(0.42)
		rays = paint.Radial(52, 44, 44, Ivory, Ivory, Gold.Lighter(0.3), Gold, Amber.Mix(Gold, 0.4).Fade(0.85))
	}
	if p.mood == Dismayed {
		light, middle, dark = light.Mix(Indigo, 0.12), middle.Mix(Indigo, 0.12), dark.Mix(Indigo, 0.2)
	}
	p.Fill(disc, paint.Radial(54, 42, 45, light, light.Mix(middle, 0.5), middle, dark))
	switch {
	case p.mood == Triumphant:
		p.Fill(paint.Rays(12, 0.36, 10, 50).Moved(52, 44), rays)
	case p.rival && p.mood != Dismayed:
		p.Fill(paint.Rays(28, 0.45, 20, 50).Moved(52, 44), Ivory.Fade(0.07))
	}
	if p.halo {
		p.Fill(paint.Ring(47, 38, 25, 28), Bronze)
		p.Fill(paint.Circle(47, 38, 27.2), paint.Radial(47, 38, 27, Ivory, Ivory, Gold.Lighter(0.5), Gold))
		p.Fill(paint.Rays(32, 0.3, 18, 25).Moved(47, 38), Amber.Fade(0.45))
	}
}
