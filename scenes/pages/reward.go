package pages

import (
	"image"

	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/internal/settings"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/backdrop"
	"pyramids/sprites/paint"
)

// RewardPicture shows a sky or a card back, as large as fits in the middle of a rectangle.
func RewardPicture(reward journey.Reward, r geom.Rect) *graph.Node {
	return ui.Painted(r, func(c *graph.Canvas, box geom.Rect) {
		if reward.IsSky() {
			paintSky(c, reward.Sky, box, sprites.White)
		} else {
			paintBack(c, reward.Back, box, sprites.White)
		}
	})
}

const skyAspect = 0.72 // a sky's picture's height over its width

func paintSky(c *graph.Canvas, sky settings.Sky, box geom.Rect, tint paint.Colour) {
	art := graph.Picture("sky "+string(sky), func(width int) *image.RGBA { return framedSky(sky, width) })
	c.Art(art, box.Centre(), min(box.W, box.H/skyAspect), tint)
}

// framedSky is a small backdrop with round corners, in a gold wire.
func framedSky(sky settings.Sky, width int) *image.RGBA {
	area := image.Rect(0, 0, width, int(float64(width)*skyAspect+0.5))
	view := backdrop.Outlook{Sky: sky}.Band(area.Dx(), area.Dy(), area)
	w, h := float64(area.Dx()), float64(area.Dy())
	wire := max(1, w/110)
	shape := paint.RoundRect(wire/2, wire/2, w-wire, h-wire, w/16)
	canvas := paint.Part(area, 1)
	canvas.Fill(shape, paint.Shader(func(at geom.Vec) paint.Colour {
		p := view.RGBAAt(int(at.X), int(at.Y))
		return paint.Hex(uint32(p.R)<<16 | uint32(p.G)<<8 | uint32(p.B))
	}))
	canvas.Stroke(shape, wire, sprites.Gold.Mix(sprites.Bronze, 0.4))
	return canvas.Image
}

func paintBack(c *graph.Canvas, back settings.Back, box geom.Rect, tint paint.Colour) {
	c.Art(graph.CardBackOf(back), box.Centre(), min(box.W, box.H/sprites.CardAspect), tint)
}
