package sprites

import (
	"image"
	"strconv"

	"pyramids/fonts"
	"pyramids/internal/geom"
	"pyramids/rules/solitaire"
	"pyramids/sprites/paint"
)

// CardAspect is a card's height over its width.
const CardAspect = 1.4

const cardCorner = 8

// isJumbo reports whether a card has so few pixels that one large pip reads better than a layout of small ones.
func (b pieceBlank) isJumbo() bool { return 100/b.Pixel() < 64 }

// Card is the face of a card. Only an ace or a court card has a letter. A four-colour deck has green clubs and blue diamonds.
func Card(c solitaire.Card, letter string, width int, fourColour bool) *image.RGBA {
	b, suit := cardStock(width), suitLookOf(c.Suit(), fourColour)
	switch rank := c.Rank(); {
	case rank >= solitaire.Jack:
		courtPortrait(b, rank, suit)
	case b.isJumbo():
		suit.pip(b.Canvas, 50, 95, 62)
	case rank == solitaire.Ace:
		cardAce(b, suit)
	default:
		cardPips(b, rank, suit)
	}
	cardIndex(b, c.Rank(), letter, suit)
	return b.picture()
}

func cardStock(width int) pieceBlank {
	b := newPieceBlank(width, CardAspect, cardCorner)
	b.castShadow()
	b.Fill(b.shape(0), Ivory)
	b.bevel(1.2, Sandstone.Darker(0.3))
	return b
}

// cardIndex runs across the top, the only part of a card that shows in the pyramid.
func cardIndex(b pieceBlank, rank solitaire.Rank, letter string, suit suitLook) {
	const middle = 22
	value := strconv.Itoa(int(rank))
	if letter == "" {
		zoom := 1.0
		if b.isJumbo() {
			zoom = 1.2
		}
		b.Inked(paint.Text(fonts.Title, value, 42).Moved(0, 28.5).Scaled(0.93*zoom, zoom).Moved(5.5, 7), suit.ink, 0.85, suit.ink)
		suit.pip(b.Canvas, 94-13*zoom, 7+15*zoom, 26*zoom)
		return
	}
	suit.pip(b.Canvas, 81, middle, 26)
	// The Q's tail is shortened to keep clear of the panel.
	shape := paint.Text(fonts.Title, letter, 38).Map(func(v geom.Vec) geom.Vec {
		return geom.V(5.5+v.X*0.86, middle+12.5+min(v.Y, v.Y*0.62))
	})
	b.Inked(shape, suit.ink, 0.75, suit.ink)
	b.Fill(paint.RoundRect(37, middle-12, 29, 24, 8), Gold.Mix(Bronze, 0.45))
	b.Fill(paint.RoundRect(38, middle-11, 27, 22, 7), paint.Linear(0, 11, 0, 33, Gold.Lighter(0.72), Gold.Lighter(0.3)))
	b.Inked(paint.CentredText(fonts.Bold, value, 23, 0, middle+0.3).Scaled(0.9, 1).Moved(51.5, 0), Ink, 0.25, Ink)
}

// cardPanel is the framed field under the index, moved inwards.
func cardPanel(b pieceBlank, inset float64) *paint.Path {
	return paint.RoundRect(6+inset, 42+inset, 88-2*inset, b.height-48-2*inset, 4.5-min(inset, 3))
}

func cardPanelFrame(b pieceBlank, width float64, brush paint.Brush) {
	b.Fill(cardPanel(b, 0).Add(cardPanel(b, b.hairline(width)).Mirrored(50)), brush)
}
