package sprites

import "pyramids/sprites/paint"

// Faces is how many people there are to choose from.
const Faces = 12

// PersonSitter is one of the Faces, from 0, dressed in one of the players' colours.
func PersonSitter(face, colour int) Sitter {
	return FirstPerson + Sitter(face%Faces+colour%len(dresses)*Faces)
}

var dresses = [...]uint32{0x3fd0c0, 0xff8a70, 0xc7a4ff, 0xb4e05a, 0x7db4ff, 0xff96d0, 0xffe14d, 0xe4e9f2}

// personLooks are stored by their numbers, so their order never changes.
var personLooks = [Faces]sitterLook{
	personLook(0xa06840, 0x22161a, -0.6, false, portraitPainter.roundCurls, nil),
	personLook(0xf4c9a0, 0x9c4420, -1, false, portraitPainter.tousledHair, nil),
	personLook(0xd49c6c, 0x77727e, 0.5, true, portraitPainter.wavyHair, nil),
	personLook(0xe9b97f, 0x1b1626, -1.4, false, portraitPainter.topknot, nil),
	personLook(0xbe7f4c, 0x2c1a14, 0.6, false, portraitPainter.headWrap, nil),
	personLook(0x8e5834, 0x2a1812, -0.3, false, portraitPainter.beadedLocks, nil),
	personLook(0xf0c49a, 0xc8923c, -0.8, false, portraitPainter.roundCurls, nil),
	personLook(0x9a623c, 0x1b1626, 0.3, false, portraitPainter.wavyHair, nil),
	personLook(0xe2ac7c, 0x22161a, 0.8, false, portraitPainter.tousledHair, portraitPainter.foremanBeard),
	personLook(0xf6d0ac, 0xb4561e, -1.2, false, portraitPainter.beadedLocks, nil),
	personLook(0x7c4a2c, 0xd8d4dc, 0.4, true, portraitPainter.headWrap, portraitPainter.sageBeard),
	personLook(0xf2c8a2, 0xd9ab4e, -0.4, false, portraitPainter.tousledHair, nil),
}

func personLook(skin, brow uint32, nose float64, old bool, hair, beard func(portraitPainter)) sitterLook {
	return sitterLook{skin: paint.Hex(skin), brow: paint.Hex(brow), nose: nose, old: old, clothes: portraitPainter.tunic, hair: hair, beard: beard}
}

func (p portraitPainter) tunic() {
	torso, body := courtTorso(35), p.body()
	body.inked(torso, paint.Linear(60, 68, 36, 88, p.dress, p.dress.Darker(0.2)))
	body.Inside(torso, func() {
		p.rod(paint.Circle(50, 62, 13.6), 6, Ivory)
		p.Fill(paint.Rays(22, 0.4, 12.2, 15.2).Moved(50, 62), p.dress.Darker(0.25))
	})
	p.throat()
}

// puffs are round locks of hair, each given as x, y and radius, that merge with a mass.
func (p portraitPainter) puffs(mass *paint.Path, glint paint.Colour, locks ...[3]float64) {
	edges, rounds, glints := new(paint.Path), new(paint.Path), new(paint.Path)
	for _, l := range locks {
		edges.Add(paint.Circle(l[0], l[1], l[2]+0.7))
		rounds.Add(paint.Circle(l[0], l[1], l[2]-0.1))
		glints.Add(new(paint.Path).Arc(l[0], l[1]+0.6, l[2]*0.55, 3.4, 5.6))
	}
	sheen := portraitSheen(p.brow, glint)
	p.Fill(edges, Ink)
	p.inked(mass, sheen)
	p.Fill(rounds, sheen)
	p.Stroke(glints, 0.8, glint.Fade(0.7))
}

func (p portraitPainter) roundCurls() {
	p.puffs(portraitCrop(), paint.Hex(0x7a5a52), [][3]float64{
		{63, 23.6, 5.4}, {58, 17.6, 6.4}, {49.6, 15.4, 6.6}, {40.6, 17, 6.6}, {33, 22.6, 6.6}, {29, 31, 6.6}, {28.6, 40, 6.4}, {32, 48, 6}, {38, 53, 4.8},
		{53, 25, 4.6}, {44.6, 27, 5}, {38, 34, 5}, {37.6, 42.6, 4},
	}...)
	p.ear(p.skin)
}

func (p portraitPainter) tousledHair() {
	hair := paint.From(69, 28).Quad(68, 24, 65.6, 21.6).Quad(68, 20, 68.6, 17).Quad(63, 17.6, 59, 15).Quad(53, 11, 47, 13.6).Quad(44, 11.6, 41, 11.6).
		Line(41.6, 15).Cubic(29, 19, 26, 36, 31, 48).Quad(31, 53, 28.6, 56).Quad(33, 56.6, 35, 55).Quad(37, 59, 42, 59).Line(45, 43).Line(48.6, 45).
		Quad(48, 36, 51, 29).Line(53, 31).Quad(57, 29.6, 59, 26.6).Quad(63, 30, 69, 28)
	p.inked(hair, portraitSheen(p.brow, Gold))
	p.Stroke(paint.From(61, 21).Quad(52, 16, 44, 20).Move(50, 23).Quad(41, 25, 39, 36).Move(37, 24).Quad(31, 34, 35, 47).Move(40, 43).Quad(38, 49, 39.6, 54), 0.8, p.brow.Darker(0.4))
	p.ear(p.skin)
	for _, freckle := range [][2]float64{{55, 48}, {58, 49.4}, {60.8, 47.8}, {54, 51}} {
		p.Fill(paint.Circle(freckle[0], freckle[1], 0.55), p.brow.Fade(0.7))
	}
}

func (p portraitPainter) wavyHair() {
	hair := paint.From(65, 28).Cubic(70, 21, 63, 14, 56, 15.6).Cubic(51, 11.6, 42, 13, 39, 17.6).Cubic(31, 19, 27, 27, 29.4, 33).Cubic(25, 39, 27, 46, 30.6, 49).
		Cubic(29, 57, 38, 62, 43, 57).Line(45, 42).Line(48.6, 42).Quad(47, 35, 50, 31).Quad(56, 26, 65, 28)
	p.inked(hair, portraitSheen(p.brow.Lighter(0.62), White))
	p.Stroke(paint.From(62, 22).Cubic(54, 18, 52, 24, 45, 26).Move(50, 17.6).Cubic(42, 18, 42, 25, 35, 27).
		Move(44, 31).Cubic(37, 32, 39, 39, 33, 42).Move(40.6, 41).Cubic(36, 45, 39, 50, 35.6, 53), 0.9, Indigo.Fade(0.35))
	p.ear(p.skin)
}

func (p portraitPainter) topknot() {
	p.inked(paint.Circle(33.6, 20.6, 7), portraitBlackHair)
	p.Stroke(new(paint.Path).Arc(33.6, 20.6, 4, 2.4, 5.2), 0.7, portraitHairLight.Fade(0.7))
	p.inked(portraitCrop(), portraitBlackHair)
	p.Stroke(paint.From(60, 25).Quad(51, 19, 43, 23).Move(48, 30).Quad(45, 26, 41, 25.6).Move(42, 39).Quad(41, 32, 38.6, 28).Move(37, 46).Quad(34, 38, 36, 30), 0.7, portraitHairLight.Fade(0.6))
	p.rod(paint.From(40.6, 19).Quad(36, 22, 34, 27), 3, p.dress)
	p.ear(p.skin)
}

func (p portraitPainter) headWrap() {
	p.inked(portraitCrop(), p.brow)
	wrap := paint.From(66.4, 29.4).Cubic(69, 19, 59, 11, 47, 12).Cubic(31, 13, 24, 28, 29, 41).Quad(31, 47, 35, 48).Quad(43, 44, 46, 38).Quad(52, 29, 66.4, 29.4)
	p.inked(wrap, portraitSheen(p.dress.Darker(0.14), White))
	p.Inside(wrap, func() {
		p.rod(paint.From(68, 22).Quad(44, 21, 28, 42), 3.4, Ivory)
		p.Stroke(paint.From(60, 14).Quad(40, 16, 27, 32).Move(58, 27).Quad(44, 31, 33, 47), 0.8, Lapis.Fade(0.6))
	})
	p.ear(p.skin)
}

func (p portraitPainter) beadedLocks() {
	p.inked(portraitCrop(), p.brow)
	sheen := portraitSheen(p.brow.Mix(Bronze, 0.14), Bronze)
	for i := range 5 {
		k := float64(i)
		x, y := 26.6+3.9*k, 55+1.8*k
		p.rod(paint.From(55+2*k, 17+2.4*k).Cubic(33+3.4*k, 10+4.2*k, x+0.6, 30+k, x, y), 3.2, sheen)
		p.inked(paint.Circle(x, y+1, 1.9), []paint.Colour{p.dress, Ivory}[i%2])
	}
	p.ear(p.skin)
}
