package sprites

import "pyramids/sprites/paint"

// pharaoh wears the striped head-cloth and the false beard, and holds the crook.
func (p courtPainter) pharaoh() {
	skin := paint.Hex(0xc47a45)
	p.shoulders(35, p.cloth, courtTeal, Lapis, Carnelian, courtTeal)
	p.inked(paint.From(60, 63).Line(64.5, 63).Quad(65, 70, 68, 76).Line(61.5, 77.5).Quad(61.5, 70, 60, 63), courtHair)
	p.Stroke(paint.From(61.3, 67.6).Line(64.8, 67).Move(61.8, 70.8).Line(65.6, 70.1).Move(62, 74).Line(66.6, 73.2), 0.7, Gold)
	p.head(skin, skin.Darker(0.25), skin.Darker(0.15))

	cloth := paint.From(64.6, 31).Cubic(63, 18, 55, 11.5, 44, 12).Cubic(33, 12.5, 27, 20, 24, 32).Cubic(21, 45, 17, 58, 14, 69).
		Quad(26, 76, 42, 73).Line(48, 52).Line(48, 38).Quad(55, 32, 64.6, 31)
	p.inked(cloth, pieceGilt(5, 90))
	p.Inside(cloth, func() {
		stripes := new(paint.Path)
		for i := range 12 {
			stripes.Add(paint.Ray(-1.32-0.19*float64(i), 0.092, 0, 70))
		}
		p.Fill(stripes.Moved(59, 49).Add(paint.Box(10, 69.5, 40, 3)), p.cloth)
		p.Fill(paint.From(47, 38).Quad(34, 34, 29, 20).Line(10, 20).Line(10, 80).Line(47, 80), Night.Fade(0.2))
	})
	p.Stroke(paint.From(44, 38).Quad(34, 33, 29.4, 20.4), 0.6, Ink)
	lappet := paint.From(42, 46).Line(48, 49).Cubic(48, 60, 50, 68, 50, 94).Quad(44, 97, 38, 94).Cubic(37, 72, 37, 58, 42, 46)
	p.inked(lappet, pieceGilt(40, 110))
	p.Inside(lappet, func() {
		for y := 53.0; y < 94; y += 5 {
			p.Fill(paint.Box(35, y, 18, 2.4), p.cloth)
		}
	})
	p.inked(paint.From(65.2, 32.6).Quad(55, 32.4, 49, 38).Line(48.6, 43).Line(45, 41).Line(45.6, 36).Quad(53, 28.6, 64, 28.6).Close(), Gold)
	p.ear(skin)
	p.cobra(64, 28)

	crook := paint.From(81, 104).Line(81, 60).Cubic(81, 54, 77.5, 52, 77.5, 46).Cubic(77.5, 36, 92, 36, 92, 46).Quad(92, 50, 89.5, 54)
	p.rod(crook, 3, Gold)
	for y := 60.0; y < 104; y += 6 {
		p.Fill(paint.Box(79.5, y, 3, 3), p.cloth)
	}
	p.fist(81, 89, skin)
}

// queen wears the tall flat crown and holds a lotus.
func (p courtPainter) queen() {
	skin := paint.Hex(0xe6ab72)
	hair := paint.From(48, 36).Line(35, 38).Cubic(29, 50, 31, 64, 25, 82).Line(46, 82).Close()
	p.inked(hair, courtHair)
	p.Stroke(paint.From(37, 44).Cubic(33, 54, 35, 64, 30, 79).Move(40, 48).Cubic(37, 58, 39, 66, 35, 78), 0.6, Lapis.Lighter(0.25))
	p.shoulders(30, Ivory, Carnelian, courtTeal, Lapis)
	p.head(skin, Carnelian, courtTeal)

	crown := paint.From(64.8, 31.5).Quad(62, 18, 59, 4).Quad(38, 3, 19, 18).Quad(31, 32, 39.5, 47).Line(47, 41).Quad(52, 33, 64.8, 31.5)
	p.inked(crown, paint.Linear(24, 30, 62, 14, p.cloth.Darker(0.3), p.cloth, p.cloth.Lighter(0.18)))
	p.Inside(crown, func() {
		p.Stroke(paint.From(60, 4).Quad(38, 3, 18, 18.6), 4, Gold)
		p.rod(paint.From(66, 31).Quad(52, 31.5, 46, 40).Line(38, 46), 4, Gold)
		p.rod(paint.From(64, 17.6).Quad(44, 18, 28, 32), 5.4, Gold)
		for i, jewel := range [][3]float64{{58, 18, -0.1}, {52.4, 19, -0.22}, {46.8, 20.7, -0.35}, {41.4, 23.1, -0.48}, {36.2, 26.1, -0.58}, {31.6, 29.3, -0.66}} {
			p.Fill(paint.Box(-1.9, -1.7, 3.8, 3.4).Turned(jewel[2]).Moved(jewel[0], jewel[1]), []paint.Colour{courtTeal, Carnelian, Lapis}[i%3])
		}
	})
	p.ear(skin)
	p.inked(paint.Circle(46.6, 55, 3.8), pieceGilt(51, 59))
	p.Fill(paint.Circle(46.6, 55, 1.9), courtTeal)
	p.cobra(64, 28)

	p.rod(paint.From(78, 104).Cubic(78, 84, 79, 76, 83, 64), 1.6, paint.Hex(0x3d9a58))
	for _, petal := range []struct {
		angle  float64
		colour paint.Colour
	}{{-0.3, Ivory}, {0.3, Ivory}, {-0.64, courtTeal}, {0.64, courtTeal}, {0, Turquoise}} {
		p.inked(paint.Leaf(18, 5.4).Turned(petal.angle+0.16).Moved(83, 65), petal.colour)
	}
	p.inked(paint.Circle(83, 64.5, 2), Gold)
	p.fist(78.4, 89, skin)
}

// prince wears a short curled wig with a plume, and holds the sign of life.
func (p courtPainter) prince() {
	skin := paint.Hex(0xd28c52)
	p.shoulders(33, Papyrus, p.cloth, courtTeal)
	p.head(skin, skin.Darker(0.18), skin.Darker(0.1))

	plume := paint.From(39, 29).Cubic(39, 14, 33, 2, 20, 3).Cubic(12, 4, 10, 11, 13, 15).Cubic(15, 12, 19, 12, 22, 15).Quad(29, 23, 39, 29)
	p.inked(plume, paint.Linear(14, 4, 32, 20, p.cloth.Lighter(0.15), Ivory, Ivory))
	p.Stroke(paint.From(37, 26).Cubic(32, 14, 24, 4, 14, 10).Move(33, 18).Line(33.4, 11).Move(29, 13).Line(28, 6.6).Move(24, 9.4).Line(21.6, 4.6).
		Move(32, 17).Line(27, 17.6).Move(27, 11.4).Line(22, 12.6), 0.5, Ink.Fade(0.6))
	wig := paint.From(65.6, 32).Cubic(66, 21, 57, 16, 48, 16.4).Cubic(36, 17, 29.5, 26, 30, 38).Cubic(30, 48, 34, 56, 40, 61).
		Line(44.4, 58).Line(45, 42).Line(50, 43).Line(49.6, 35).Quad(56, 31.4, 65.6, 32)
	p.inked(wig, paint.Radial(50, 20, 26, courtHair.Mix(Lapis.Lighter(0.2), 0.45), courtHair))
	p.Inside(wig, func() {
		curls := new(paint.Path)
		for radius := 7.0; radius < 50; radius += 5 {
			curls.Add(paint.Rays(int(radius*2), 0.25, radius, radius+3.4))
		}
		p.Fill(curls.Moved(50, 13), Lapis.Lighter(0.3).Fade(0.6))
	})
	p.ear(skin)
	p.inked(paint.From(30, 35).Quad(22, 44, 18, 58).Line(22, 56.6).Line(24, 60).Quad(25, 46, 30, 35), p.cloth)
	p.inked(paint.From(30, 35).Quad(20, 38, 13, 48).Line(17, 47.6).Line(17.6, 51.4).Quad(22, 41, 30, 35), p.cloth.Lighter(0.2))
	circlet := paint.From(64, 27.4).Quad(46, 26.6, 31, 35)
	p.rod(circlet, 4, Gold)
	p.Stroke(circlet, 1.4, p.cloth)
	p.inked(paint.Circle(30.2, 35.4, 3.2), Gold)
	p.Fill(paint.Circle(30.2, 35.4, 1.5), courtTeal)

	p.rod(paint.From(82, 102).Line(82, 66).Cubic(70, 47, 94, 47, 82, 66).Move(75, 68).Line(89, 68), 3, pieceGilt(46, 100))
	p.fist(82, 89, skin)
}
