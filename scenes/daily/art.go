package daily

import (
	"image"
	"math"
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// trio is the places of a pyramid of three pieces, in widths and steps from its middle.
var trio = [3]geom.Vec{{Y: -0.5}, {X: -0.52, Y: 0.5}, {X: 0.52, Y: 0.5}}

// paintApex shows the top of the day's pyramid, face down until the deal is found.
func paintApex(c *graph.Canvas, box geom.Rect, apex []solitaire.Card, fourColour bool) {
	width := math.Floor(min(box.W/2.1, box.H/2))
	c.Light(box.Centre(), width*4, sprites.Turquoise.Fade(0.25))
	for i, place := range trio {
		art := graph.CardBack
		if apex != nil {
			art = graph.Card(apex[i], fourColour)
		}
		c.Art(art, box.Centre().Add(geom.V(place.X*width, place.Y*width*0.55)), width, sprites.White)
	}
}

// handOf is the tiles that a puzzle gives the player.
func handOf(level journey.Level) []flaming.Tile {
	game, err := match.Open(level.Record)
	if err != nil {
		return nil
	}
	start := game.(*flaming.Game).Now()
	view := start.View(start.Turn())
	return view.Hand(start.Turn())
}

// paintHand stacks the first tiles of a hand. If they are too few, tile backs make up the pyramid.
func paintHand(c *graph.Canvas, box geom.Rect, hand []flaming.Tile) {
	side := math.Floor(min(box.W/2.1, box.H/2.05))
	c.Light(box.Centre(), side*4, sprites.Amber.Fade(0.3))
	for i, place := range trio {
		art := graph.TileBack
		if i < len(hand) {
			art = graph.Tile(hand[i])
		}
		c.Art(art, box.Centre().Add(place.Mul(side)), side, sprites.White)
	}
}

func paintMedal(c *graph.Canvas, box geom.Rect, medal award.Medal) {
	width := math.Floor(min(box.W, box.H))
	c.Light(box.Centre(), width*1.6, medal.Colour().Fade(0.3))
	medal.Paint(c, box.Centre(), width, sprites.White)
}

func paintStars(c *graph.Canvas, middle geom.Vec, size float64, earned int) {
	for i := range journey.MostStars {
		award.PaintStar(c, middle.Add(geom.V(float64(i-1)*size, 0)), size, i < earned)
	}
}

var (
	grades       = []rules.Grade{rules.Easy, rules.Medium, rules.Hard}
	gradeColours = []paint.Colour{ui.Good, sprites.Gold, ui.Danger}
	peak         = graph.Picture("grade peak", bakePeak)
)

// paintGrade lights one pyramid for an easy deal and three for a hard one.
func paintGrade(c *graph.Canvas, box geom.Rect, grade rules.Grade) {
	rank := slices.Index(grades, grade)
	for i := range grades {
		colour := ui.Dim.Fade(0.3)
		if i <= rank {
			colour = gradeColours[rank]
		}
		c.Art(peak, box.CutLeft(16, 0).Centre(), 16, colour)
	}
	if rank >= 0 {
		box.CutLeft(6, 0)
		c.Text(text.Grade(grade), box, ui.Strong.Sized(15).In(gradeColours[rank]))
	}
}

func bakePeak(width int) *image.RGBA {
	c := paint.New(width, width, float64(width)/16)
	c.Fill(paint.Polygon(8, 1, 15.5, 13, 10, 14.5), sprites.White.Darker(0.35))
	c.Fill(paint.Polygon(8, 1, 10, 14.5, 0.5, 13), sprites.White)
	return c.Image
}

// paintBadge is a month's, which waits in the shade until every day is done.
func paintBadge(c *graph.Canvas, at geom.Vec, width float64, earned bool) {
	tint, crown := sprites.Lapis.Lighter(0.25).Fade(0.55), ui.Dim.Fade(0.5)
	if earned {
		tint, crown = sprites.White, sprites.Gold
		c.Light(at, width*2.2, sprites.Gold.Fade(0.45))
	}
	c.Art(graph.Medallion, at, width, tint)
	c.Glyph(sprites.Crown, at, math.Round(width*0.4), crown)
}
