package graph

import (
	"image"
	"image/draw"
	"math"

	"pyramids/fonts"
	"pyramids/internal/letters"
	"pyramids/sprites/paint"
	"pyramids/sprites/texture"
)

// Lines are baked at quarters of a pixel of size, with room for accents and overhangs.
const (
	textDetail = 4
	textPad    = 2
)

// lettering is a line to be baked. Its emoji are a texture of their own, as they must not take the text's colour.
type lettering struct {
	face           fonts.Face
	line           string
	ascent, height float64 // in ems
	arrivals       int     // of the fonts that it may borrow from
	hasEmoji       bool
	emoji          bool // this is the texture of the emoji
}

func newLettering(face fonts.Face, line string) lettering {
	if face.Plain(line) {
		return lettering{face: face, line: line, ascent: 1.1, height: 1.45}
	}
	// Other scripts stack their marks higher, and reach lower.
	return lettering{face: face, line: line, ascent: 1.5, height: 2.3, arrivals: fonts.Arrivals(), hasEmoji: hasEmoji(line)}
}

func hasEmoji(line string) bool {
	for _, cluster := range letters.Clusters(line) {
		if letters.Emoji(cluster) {
			return true
		}
	}
	return false
}

func (l lettering) key() texture.Key {
	kind := textKind
	if l.emoji {
		kind = emojiKind
	}
	return texture.Key{Kind: kind, ID: l.arrivals<<8 | int(l.face), Text: l.line}
}

func (l lettering) baseline(size float64) float64 { return math.Round(size * l.ascent) }

// bake takes a size in quarters of a pixel.
func (l lettering) bake(quarters int) *image.RGBA {
	size := float64(quarters) / textDetail
	baked := image.NewRGBA(image.Rect(0, 0, int(l.face.Width(l.line, size))+2*textPad+1, int(size*l.height)+2))
	origin := image.Pt(textPad, int(l.baseline(size)))
	if !l.emoji {
		for i, cover := range paint.Text(l.face, l.line, size).Cover(baked.Rect.Sub(origin)).Pix {
			if cover > 0 {
				white := cover + uint8(uint(cover)*uint(255-cover)/400) // thin strokes need the weight that hinting would give
				*(*[4]uint8)(baked.Pix[4*i:]) = [4]uint8{white, white, white, white}
			}
		}
	}
	for _, picture := range l.face.Pictures(l.line, size) {
		if picture.Coloured == l.emoji {
			draw.Draw(baked, picture.Rect.Add(origin), picture.RGBA, picture.Rect.Min, draw.Over)
		}
	}
	return baked
}
