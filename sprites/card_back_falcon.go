package sprites

import "pyramids/sprites/paint"

var falconInk = paint.Hex(0x38090f)

// falconBack is a gold falcon that lifts the sun between its wings, on carnelian.
func falconBack(b pieceBlank) {
	middle := b.height / 2
	b.Fill(b.shape(3.5), paint.Radial(50, middle-20, 95, Carnelian.Mix(Amber, 0.1), Carnelian.Darker(0.2), Carnelian.Darker(0.58)))
	b.Inside(b.shape(12), func() { b.Fill(pieceRays(28, 0.4, 10, 105).Moved(50, middle-40), Amber.Fade(0.2)) })
	cardBackBorder(b, Ivory)
	c := b.view(50, middle, 1)
	pieceInked(c, paint.Circle(0, -40, 10.5), paint.Radial(-3, -43, 15, Ivory, Gold, Amber), 0.7, falconInk)
	falconWings(c)
	falconBody(c)
	falconHead(c)
}

func falconWings(c *paint.Canvas) {
	for _, row := range []struct {
		length float64
		colour paint.Colour
	}{{1, Gold}, {0.64, Lapis.Lighter(0.12)}} {
		for i := range 8 {
			t := float64(i) / 7
			feather := pieceLeaf((19+14*t*t)*row.length, 7).Turned(2.4-2.12*t).Moved(7+21*t-9*t*t, 9-3*t-19*t*t)
			pieceInked(c, piecePaired(feather), row.colour, 0.4, falconInk)
		}
	}
	arm := paint.From(5, -3).Quad(16, -4, 18.5, -19).Cubic(27, -6, 20, 12, 6, 14).Close()
	pieceInked(c, piecePaired(arm), courtTeal.Lighter(0.1), 0.6, Gold)
}

func falconBody(c *paint.Canvas) {
	// Each foot holds a ring, the sign for eternity.
	c.Stroke(piecePaired(paint.From(5, 20).Line(13, 31).Line(21, 35)), 2.4, Gold)
	c.Fill(piecePaired(paint.Circle(24, 40, 5.6).Add(pieceBox(18, 45, 12, 2.2))), Gold)
	c.Fill(piecePaired(paint.Circle(24, 40, 3.4)), Lapis)
	for _, angle := range []float64{2.82, 2.98, 3.14} {
		pieceInked(c, piecePaired(pieceLeaf(35, 6.5).Turned(angle).Moved(0, 18)), paint.Linear(0, 38, 0, 48, Gold, Ivory), 0.4, falconInk)
	}
	body := paint.From(-7, -9).Cubic(-13, 4, -9, 20, 0, 31).Cubic(9, 20, 13, 4, 7, -9).Close()
	pieceInked(c, body, paint.Linear(0, -8, 0, 30, Ivory, Gold.Lighter(0.4), Gold), 0.6, falconInk)
	specks := new(paint.Path)
	for row, count := range []int{3, 4, 3, 2, 1} {
		for i := range count {
			specks.Add(paint.Polygon(-1.2, 0, 1.2, 0, 0, 3).Moved(4*float64(i)-2*float64(count-1), 1+4.6*float64(row)))
		}
	}
	c.Fill(specks, Lapis)
}

// falconHead looks to the right.
func falconHead(c *paint.Canvas) {
	pieceInked(c, paint.From(6, -22.5).Cubic(13, -23, 15, -18, 13, -13.5).Quad(11, -16.5, 6, -15.5).Close(), Gold, 0.6, falconInk)
	head := paint.From(-8.5, -4).Cubic(-8, -12, -10, -26, 0, -26).Quad(6, -26, 8, -22).Line(7, -15.5).Quad(6, -10, 8.5, -4).Quad(0, 0, -8.5, -4)
	pieceInked(c, head, Ivory, 0.6, falconInk)
	c.Fill(paint.From(-8.5, -4).Cubic(-8, -12, -10, -26, 0, -26).Quad(6, -26, 8, -22).Cubic(0, -25, -5, -21, -3, -2.4), Lapis)
	c.Fill(paint.From(0.6, -18).Line(4, -18).Quad(3.6, -12, 0.4, -9).Quad(1.6, -14, 0.6, -18), Lapis)
	c.Fill(paint.Circle(2.4, -19.4, 2.3), Night)
	c.Fill(paint.Circle(3, -20, 0.7), White)
}
