package sprites

import "pyramids/sprites/paint"

var rivalLooks = [FirstPerson]sitterLook{
	NoviceSitter: {
		ground: paint.Hex(0x1f8f55), skin: paint.Hex(0xe3a468), brow: courtHair, dress: Turquoise, nose: -2, chin: -1.6, neck: -1.8, skull: -0.04,
		clothes: func(p portraitPainter) { p.collar(27, Ivory, Amber) }, hair: portraitPainter.sidelock, prop: portraitPainter.reedBrush,
	},
	AdeptSitter: {
		ground: paint.Hex(0x117fa8), skin: paint.Hex(0xc98048), brow: courtHair, dress: Carnelian, nose: -0.3,
		clothes: portraitPainter.masonStrap, hair: portraitPainter.masonWig, prop: portraitPainter.mallet,
	},
	BuilderSitter: {
		ground: paint.Hex(0xa82420), skin: paint.Hex(0xc07c48), brow: courtHair, dress: Lapis, nose: 1.2, chin: 1, neck: 3.4, droop: 0.2,
		clothes: func(p portraitPainter) { p.collar(46, p.skin, Bronze, Lapis) },
		beard:   portraitPainter.foremanBeard, hair: portraitPainter.headcloth, prop: portraitPainter.plumbLine,
	},
	ArchitectSitter: {
		ground: paint.Hex(0xb02a78), skin: paint.Hex(0xe0a26c), brow: courtHair, dress: courtTeal, lips: Carnelian, eyeShadow: courtTeal, nose: -0.5, chin: -0.5, neck: -1,
		clothes: func(p portraitPainter) { p.collar(33, Ivory, courtTeal, Lapis, Carnelian) }, hair: portraitPainter.longWig, prop: portraitPainter.measuringRod,
	},
	VizierSitter: {
		ground: paint.Hex(0x5a2fb0), skin: paint.Hex(0xcf9a68), brow: courtHair, dress: Carnelian, eyeShadow: Indigo.Fade(0.5), nose: 1, chin: 0.6, neck: -1.6, droop: 0.5,
		clothes: portraitPainter.highRobe, beard: portraitPainter.goatee, hair: portraitPainter.tallCap, prop: portraitPainter.featherOfOffice,
	},
	MasterSitter: {
		ground: paint.Hex(0x1b2f8c), skin: paint.Hex(0xb8784a), brow: Ivory, dress: Lapis, nose: 1, droop: 0.3, old: true, halo: true,
		clothes: func(p portraitPainter) { p.collar(38, Ivory, Lapis, courtTeal, Carnelian, Lapis) },
		beard:   portraitPainter.sageBeard, hair: portraitPainter.skullcap, prop: portraitPainter.capstone,
	},
}

var (
	portraitHairLight = Lapis.Lighter(0.35)
	portraitBlackHair = portraitSheen(courtHair, portraitHairLight)
)

// portraitCrop is hair or a cap that hugs the skull and leaves the ear free.
func portraitCrop() *paint.Path {
	return paint.From(65.4, 28.6).Cubic(63, 20, 57, 16.4, 49, 16.4).Cubic(27, 16.4, 28, 48, 40.6, 55).Line(43.6, 50).Line(45, 42).
		Line(48.4, 41).Quad(48, 29, 65.4, 28.6)
}

func (p portraitPainter) sidelock() {
	p.inked(portraitCrop(), portraitBlackHair)
	p.inked(paint.From(46, 17).Cubic(60, 14, 68, 22, 67.6, 31).Line(63.6, 29.4).Line(61, 30.6).Line(58, 28.8).Line(54, 30.6).Quad(52, 24, 46, 22), portraitBlackHair)
	p.ear(p.skin)
	p.rod(paint.Circle(46.4, 53.4, 2.4), 1, Gold)
	p.rod(paint.From(29, 57).Cubic(31, 63, 31, 68, 26.6, 67).Quad(24, 66, 25, 63.6), 3, courtHair)
	for _, knot := range [][3]float64{{28, 52, 4}, {26.4, 46, 4.6}, {25.6, 39.4, 5}, {26, 32.4, 5.4}, {28.6, 25.6, 5.6}, {34, 20.6, 5.4}} {
		x, y, r := knot[0], knot[1], knot[2]
		p.inked(paint.Circle(x, y, r), paint.Radial(x+1, y-1, r*1.3, courtHair.Mix(portraitHairLight, 0.55), courtHair))
		p.Stroke(paint.From(x-r*0.6, y).Quad(x-r*0.2, y+r*0.7, x+r*0.6, y+r*0.5), 0.8, portraitHairLight)
	}
	p.at(29, 56.4, -0.25, 1).inked(paint.RoundRect(-4, -1.8, 8, 3.6, 1.2), Amber)
	clasp := p.at(39.6, 22, 0.45, 1)
	clasp.inked(paint.RoundRect(-2.6, -6.4, 5.2, 12.8, 2.4), Amber)
	clasp.Fill(paint.Circle(0, -3.6, 1.1).Add(paint.Circle(0, 0, 1.1)).Add(paint.Circle(0, 3.6, 1.1)), Ivory)
}

func (p portraitPainter) masonStrap() {
	torso, body := courtTorso(38), p.body()
	body.inked(torso, p.skin.Darker(0.04))
	body.Inside(torso, func() { body.rod(paint.From(30, 72).Quad(40, 90, 62, 100), 9, Ivory) })
	p.throat()
	p.rod(paint.From(41, 68.5).Cubic(45, 75.5, 55, 75.5, 58.5, 68.5), 1.4, Carnelian)
	p.inked(paint.Polygon(52, 74, 55.4, 80, 48.6, 80), Turquoise)
}

func (p portraitPainter) masonWig() {
	p.inked(paint.From(31, 33).Quad(25, 42, 22, 55).Line(26, 53).Line(28.6, 56).Quad(28, 44, 31, 33), Carnelian)
	wig := paint.From(67, 29.6).Cubic(67, 19, 58, 13.6, 48, 14).Cubic(35, 14.6, 28.5, 25, 29, 37).Cubic(29, 48, 33, 55, 39, 59).
		Line(43.6, 56).Line(45, 42).Line(48.6, 42).Line(48.8, 32).Quad(56, 29, 67, 29.6)
	p.inked(wig, portraitBlackHair)
	p.Inside(wig, func() {
		curls := new(paint.Path)
		for radius := 6.0; radius < 50; radius += 5.5 {
			curls.Add(paint.Rays(int(radius*1.6), 0.25, radius, radius+3.6))
		}
		p.Fill(curls.Moved(50, 11), portraitHairLight.Fade(0.5))
	})
	p.ear(p.skin)
	p.inked(paint.From(30, 33).Quad(22, 34, 18.6, 43).Line(22.6, 42.4).Line(23.4, 46).Quad(25, 38, 30, 33), Carnelian.Lighter(0.2))
	band := paint.From(64.6, 25.6).Quad(46, 24, 31, 33)
	p.rod(band, 4.6, Carnelian.Lighter(0.08))
	p.Stroke(band, 0.9, Ivory)
	p.inked(paint.Circle(30, 33.4, 3.2), Carnelian)
}

func (p portraitPainter) foremanBeard() {
	p.inked(paint.From(46, 44).Line(50, 45).Quad(51, 55, 56, 59).Quad(61, 64, 67.6, 61).Cubic(72, 66, 69, 73, 62, 73).Cubic(52, 73, 44, 64, 46, 44), portraitBlackHair)
	p.Stroke(paint.From(51, 60).Quad(52, 64, 55, 66).Move(58, 65).Quad(58.6, 68, 60.6, 70).Move(64.6, 65).Quad(65.6, 67, 65, 69.6), 0.7, portraitHairLight.Fade(0.6))
}

func (p portraitPainter) headcloth() {
	cloth := paint.From(66.4, 29).Cubic(64, 18, 56, 13.6, 47, 14).Cubic(33, 14.6, 28, 25, 26, 37).Quad(24, 52, 20, 63).Quad(30, 70, 42, 66).
		Line(45, 42).Line(48.4, 40).Quad(49, 30, 66.4, 29)
	p.inked(cloth, paint.Linear(56, 18, 26, 60, White, Ivory, Sandstone))
	p.Inside(cloth, func() {
		p.Stroke(paint.From(18, 58).Quad(30, 66, 46, 61), 2.6, Lapis)
		p.Stroke(paint.From(34, 38).Quad(32, 50, 28, 58).Move(40, 37).Quad(39, 50, 36, 59).Move(50, 16).Quad(41, 18, 37, 26), 0.8, Bronze.Fade(0.7))
	})
	p.ear(p.skin)
	cord := paint.From(64.6, 26.4).Quad(46, 25, 28, 35)
	p.rod(cord, 4, Lapis.Lighter(0.1))
	p.Stroke(cord, 1, Gold)
}

func (p portraitPainter) longWig() {
	wig := paint.From(66.8, 30).Cubic(66, 19, 58, 14.4, 48, 14.6).Cubic(33, 15, 27, 27, 27, 41).Quad(27, 58, 24, 73).Quad(36, 78, 49.6, 76).
		Cubic(50, 62, 47, 52, 47.6, 40).Quad(48, 30, 66.8, 30)
	p.inked(wig, portraitBlackHair)
	p.Inside(wig, func() {
		for x := 30.0; x < 48; x += 3.8 {
			p.Stroke(paint.From(x+13, 15).Cubic(x-3, 24, x+2, 50, x-1, 76), 0.6, portraitHairLight.Fade(0.6))
		}
		hem := paint.From(22, 69.6).Quad(36, 75, 51, 73)
		p.Stroke(hem, 6, Gold)
		p.Stroke(hem, 1.8, courtTeal)
	})
	circlet := paint.From(64.6, 25.6).Quad(46, 24, 28.6, 33)
	p.rod(circlet, 4, Gold)
	p.Stroke(circlet, 1.3, courtTeal)
	// Seshat, who measures buildings, wears a star of seven points.
	for i := range 7 {
		p.inked(paint.Leaf(9.6, 4).Turned(float64(i)*0.898).Moved(41, 26), Gold.Lighter(0.3))
	}
	p.inked(paint.Circle(41, 26, 2.2), Carnelian)
	p.inked(paint.Circle(46.6, 54, 4), pieceGilt(50, 58))
	p.Fill(paint.Circle(46.6, 54, 2), courtTeal)
}

func (p portraitPainter) highRobe() {
	p.body().inked(courtTorso(32), Ivory)
	p.throat()
	collar := paint.From(25, 47).Quad(38, 58, 50, 65).Quad(56, 68, 60, 67).Line(63, 75).Quad(48, 84, 33, 74).Quad(33, 60, 25, 47)
	p.inked(collar, paint.Linear(30, 52, 52, 80, Carnelian, Carnelian.Darker(0.4)))
	p.Inside(collar, func() { p.Stroke(collar, 3.4, Gold) })
	p.inked(paint.Circle(55, 78, 3.6), Gold)
	p.Fill(paint.Circle(55, 78, 1.9), courtTeal)
}

func (p portraitPainter) goatee() {
	p.Stroke(paint.From(51, 49).Quad(54, 52, 54.6, 58), 0.8, Ink.Fade(0.35))
	p.inked(paint.From(59, 65).Quad(63, 64.6, 67.2, 61.6).Quad(68, 69, 73, 72).Quad(64, 74.6, 59, 65), courtHair)
}

func (p portraitPainter) tallCap() {
	p.inked(portraitCrop(), courtHair)
	hat := paint.From(66, 29).Quad(63, 16, 59, 3).Quad(40, 0, 24, 13).Quad(30, 28, 33, 42).Quad(46, 29, 66, 29)
	p.inked(hat, paint.Linear(28, 30, 62, 14, Night, paint.Hex(0x1d1838), paint.Hex(0x494070)))
	p.Inside(hat, func() {
		p.Stroke(paint.From(36, 4).Line(43, 32).Move(47, 1).Line(53, 29).Move(26, 12).Line(34, 38), 1, Gold)
		p.rod(paint.From(67, 27).Quad(46, 26.6, 31, 40), 4.6, pieceGilt(22, 44))
	})
	p.inked(paint.Polygon(60, 18.6, 63.6, 24, 60.6, 28.6, 57, 24), Carnelian.Lighter(0.1))
	p.ear(p.skin)
}

func (p portraitPainter) sageBeard() {
	beard := paint.From(46.6, 46).Line(50, 46).Quad(51, 55, 56, 58.6).Quad(61, 63, 67.4, 60.4).Cubic(72, 67, 70, 77, 65, 83).Cubic(60, 74, 45, 70, 46.6, 46)
	p.inked(beard, paint.Linear(66, 60, 48, 70, White, Ivory, paint.Hex(0xc4c2d0)))
	p.Stroke(paint.From(52, 60).Quad(54, 66, 59, 70).Move(60, 65).Quad(63, 70, 64, 76).Move(66, 64).Quad(67.6, 68, 67, 72), 0.6, Indigo.Fade(0.4))
}

func (p portraitPainter) skullcap() {
	p.inked(paint.From(34, 44).Quad(34, 55, 41, 58).Line(45, 50).Line(46, 38).Close(), Ivory)
	hat := paint.From(65.4, 28.6).Cubic(63, 20, 57, 16.4, 49, 16.4).Cubic(34, 16.4, 29, 33, 33.6, 46).Quad(41, 44, 45, 37).Quad(50, 28.6, 65.4, 28.6)
	p.inked(hat, portraitSheen(Lapis, paint.Hex(0x9fd0ff)))
	p.Inside(hat, func() { p.rod(paint.From(33, 45.4).Quad(41, 43.4, 44.4, 36.6).Quad(50, 28, 66, 28), 3.4, Gold) })
	p.ear(p.skin)
}
