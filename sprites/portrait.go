package sprites

import (
	"image"
	"math"

	"pyramids/internal/geom"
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

// The medallion is cut from the court painter's field.
const portraitLeft, portraitTop, portraitRadius = 17, 6, 39

// Portrait is a round medallion that fills a square, clear outside its thin dark edge.
func Portrait(who Sitter, mood Mood, width int) *image.RGBA {
	width = max(width, 1)
	scale := float64(width) / (2 * portraitRadius)
	corner := image.Pt(int(math.Round(portraitLeft*scale)), int(math.Round(portraitTop*scale)))
	c := paint.Part(image.Rect(0, 0, width, width).Add(corner), scale)
	centre := geom.V(float64(corner.X)/scale+portraitRadius, float64(corner.Y)/scale+portraitRadius)
	edge := geom.Clamp(c.Pixel(), 1, 4)

	p := newPortraitPainter(c, sitterLookOf(who), min(mood, Triumphant))
	c.Inside(paint.Circle(centre.X, centre.Y, portraitRadius-edge/2), func() {
		p.backdrop(centre)
		p.figure()
		p.moodSign()
	})
	c.Fill(pieceRing(centre.X, centre.Y, portraitRadius-edge, portraitRadius), Ink)
	c.Image.Rect = c.Image.Rect.Sub(corner)
	return c.Image
}

// sitterLook is all that tells one sitter from another. Only clothes and hair must be given.
type sitterLook struct {
	ground, skin, brow, dress paint.Colour
	lips, eyeShadow           paint.Colour // clear for none
	nose, chin, neck          float64      // added to the usual size
	droop                     float64      // how much of the eye its lid hides at rest
	rival, old, halo          bool

	clothes, backHair, beard, hair, prop func(portraitPainter)
}

func sitterLookOf(who Sitter) sitterLook {
	if who >= FirstPerson {
		return personLooks[int(who-FirstPerson)%len(personLooks)]
	}
	look := rivalLooks[who]
	look.rival = true
	return look
}

// backdrop is deep and rayed for a rival, and plain papyrus for a person.
func (p portraitPainter) backdrop(centre geom.Vec) {
	disc := paint.Circle(centre.X, centre.Y, portraitRadius)
	light, dark, rays := Ivory, Papyrus.Mix(Sandstone, 0.45), Gold
	if p.rival {
		light, dark, rays = p.ground.Lighter(0.22), p.ground.Darker(0.45), Gold.Mix(p.ground, 0.3).Fade(0.75)
	} else {
		p.ground = Papyrus
	}
	p.Fill(disc, paint.Radial(54, 40, 45, light, light.Mix(p.ground, 0.5), p.ground, dark))
	switch {
	case p.mood == Triumphant:
		p.Fill(pieceRays(14, 0.42, 10, 50).Moved(52, 44), rays)
	case p.mood == Dismayed:
		p.Fill(disc, paint.Linear(0, 6, 0, 70, Indigo.Fade(0.3), Indigo.Fade(0.05)))
	case p.rival:
		p.Fill(pieceRays(28, 0.45, 20, 50).Moved(52, 44), Ivory.Fade(0.07))
	}
	if p.halo {
		p.Fill(disc, paint.Radial(50, 39, 40, Gold, Gold, Gold, Gold.Fade(0.4), Gold.Fade(0)))
		p.Fill(paint.Circle(50, 39, 28.6), Bronze)
		p.Fill(paint.Circle(50, 39, 27.8), paint.Radial(50, 39, 28, Ivory, Ivory, Gold.Lighter(0.5), Gold))
		p.Fill(pieceRays(32, 0.3, 18, 26).Moved(50, 39), Amber.Fade(0.4))
	}
}
