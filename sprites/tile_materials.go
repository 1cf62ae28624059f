package sprites

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/rules/flaming"
	"pyramids/sprites/paint"
)

// tileStraw is a sheaf, pinched at the waist by a cord.
func tileStraw(c *paint.Canvas, seed int) {
	const stalks, waist = 19, 42
	c.Fill(paint.Box(0, 0, 100, 80), paint.Hex(0x4a2c12))
	for layer, tone := range []paint.Colour{paint.Hex(0xa8742a), paint.Hex(0xdcae52), paint.Hex(0xf9e39c)} {
		sheaf := new(paint.Path)
		for i := range stalks {
			chance := func(n int) float64 { return paint.Hash(seed*7+n, i+layer*stalks) }
			across := (float64(i)+chance(0)*0.6+float64(layer)*0.35)/stalks*2 - 1.06
			x, top, foot := 50+across*33, 50+across*(50+7*chance(1)), 50+across*(47+7*chance(2))
			y0, y1 := float64(layer)*(2+5*chance(3)), 80-float64(layer)*(2+5*chance(4))
			w := 2.6 - 0.68*float64(layer)
			sheaf.Move(top, y0).Quad(x, waist-14, x, waist).Quad(x, waist+12, foot, y1).Line(foot+w, y1-1).
				Quad(x+w, waist+12, x+w, waist).Quad(x+w, waist-14, top+w, y0+1)
		}
		c.Fill(sheaf, tone)
	}
	c.Fill(paint.Box(14, waist-14, 72, 28), paint.Linear(0, waist-14, 0, waist+14, Ink.Fade(0), Ink.Fade(0.4), Ink.Fade(0)))
	c.Fill(paint.RoundRect(12.5, waist-5.5, 75, 11, 4), Ink)
	twists := new(paint.Path)
	for x := 16.5; x < 85; x += 4.8 {
		for _, y := range []float64{waist - 2.4, waist + 2.4} {
			twists.Add(paint.Polygon(-3.2, 1.9, -1.4, -0.9, 0.6, -1.9, 3.2, -1.9, 1.4, 0.9, -0.6, 1.9).Moved(x, y))
		}
	}
	c.Fill(twists, paint.Hex(0xc98a4b))
}

// tileWood is three nailed planks.
func tileWood(c *paint.Canvas, seed int) {
	height := tileWindow.H / 3
	light, dark := paint.Hex(0xb9763c), paint.Hex(0x6b3a1b)
	for plank := range 3 {
		top, shift := tileWindow.Y+float64(plank)*height, paint.Hash(seed, plank)
		knot := geom.V(18+64*paint.Hash(plank, seed+99), top+height*(0.3+0.4*shift))
		c.Fill(paint.Box(0, top-0.5, 100, height+1), paint.Shader(func(p geom.Vec) paint.Colour {
			dx, dy := (p.X-knot.X)/12, (p.Y-knot.Y)/5
			swell := 1 / (1 + dx*dx + dy*dy)
			ring := (p.Y-knot.Y)*0.24*(1-swell) + swell*1.5 + 1.2*paint.Noise(p.X/30+shift*50, p.Y/9)
			line := math.Abs(2*(ring-math.Floor(ring)) - 1)
			return light.Mix(dark, 0.5*line*line*line+0.25*shift+0.25*swell*swell)
		}))
		c.Fill(paint.Box(0, top+0.8, 100, 1), Papyrus.Fade(0.35))
		c.Fill(paint.Box(0, top-1.4, 100, 2.2), Ink)
		for _, x := range []float64{13, 87} {
			c.Fill(paint.Circle(x, top+height/2+0.4, 2.2), Ink)
			c.Fill(paint.Circle(x-0.2, top+height/2, 1.4), paint.Hex(0xcfc8bd))
		}
	}
}

// tileGranite is mottled grey rock.
func tileGranite(seed int) paint.Shader {
	light, dark := paint.Hex(0xb4b4ba), paint.Hex(0x62647a)
	return func(p geom.Vec) paint.Colour {
		fleck := paint.Hash(int(p.X*1.1)+seed*131, int(p.Y*1.1))
		return light.Mix(dark, 0.55*paint.Noise(p.X/9+float64(seed)*9, p.Y/7)+0.22*fleck*fleck*fleck+p.Y/500)
	}
}

// tileStone is courses of cut blocks with chamfered edges.
func tileStone(c *paint.Canvas, seed int) {
	const chamfer = 3.4
	c.Fill(paint.Box(0, 0, 100, 80), tileGranite(seed))
	lit, shaded, joints := new(paint.Path), new(paint.Path), new(paint.Path)
	upper, lower := 58+10*paint.Hash(seed, 1), 30+10*paint.Hash(seed, 2)
	w, half := tileWindow, tileWindow.H/2
	for _, block := range []geom.Rect{
		geom.R(w.X, w.Y, upper-w.X, half), geom.R(upper, w.Y, w.Right()-upper, half),
		geom.R(w.X, w.Y+half, lower-w.X, half), geom.R(lower, w.Y+half, w.Right()-lower, half),
	} {
		o, in := block, block.Inset(chamfer, chamfer)
		lit.Add(paint.Polygon(o.X, o.Bottom(), o.X, o.Y, o.Right(), o.Y, in.Right(), in.Y, in.X, in.Y, in.X, in.Bottom()))
		shaded.Add(paint.Polygon(o.X, o.Bottom(), o.Right(), o.Bottom(), o.Right(), o.Y, in.Right(), in.Y, in.Right(), in.Bottom(), in.X, in.Bottom()))
		joints.Move(o.X, o.Bottom()).Line(o.Right(), o.Bottom()).Line(o.Right(), o.Y)
	}
	c.Fill(lit, White.Fade(0.55))
	c.Fill(shaded, Night.Fade(0.33))
	c.Stroke(joints, 1.4, paint.Hex(0x383644))
}

// tileMillstone is a furrowed wheel that lies on all four colours.
func tileMillstone(b pieceBlank) {
	const radius = 40
	b.Inside(b.shape(0), func() {
		for i, colour := range []flaming.Colour{flaming.Red, flaming.Green, flaming.Yellow, flaming.Blue} {
			x, y := float64(i%2), float64(i/2)
			b.Fill(paint.Box(50*x, 50*y, 51, 51), TileColour(colour))
			tileSymbol(b.Canvas, colour, 14+72*x, 13+73*y, 0.66)
		}
	})
	b.bevel(2.2, Night)
	b.Fill(paint.Circle(50, 52.5, radius+1.6), Night.Fade(0.75))
	b.Inked(paint.Circle(50, 52, radius), paint.Hex(0x55566a), 0.6, Night)
	c := b.view(50, 48, 1)
	c.Inked(paint.Circle(0, 0, radius), tileGranite(0), 0.6, Night.Fade(0.7))
	furrows := new(paint.Path)
	for harp := range 8 {
		for _, groove := range [][2]float64{{0, 12}, {6.5, 19}, {13, 25.5}} {
			y, end := groove[0], math.Sqrt(35*35-groove[0]*groove[0])
			furrows.Add(paint.Polygon(groove[1], y-0.4, end, y-1, end, y+1, groove[1], y+0.4).Turned(float64(harp) * math.Pi / 4))
		}
	}
	c.Fill(furrows.Moved(0.4, 1), White.Fade(0.5))
	c.Fill(furrows, Night.Fade(0.65))
	c.Fill(paint.Ring(0, 0, radius-2.4, radius), paint.Linear(-12, -radius, 12, radius, White.Fade(0.7), White.Fade(0.25), White.Fade(0.1)))
	c.Fill(paint.Circle(0, 0, 10), Night)
}
