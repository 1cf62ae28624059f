package sprites

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// amulets gives each figure, and the height from which it hangs.
var amulets = map[Amulet]struct {
	top    float64
	inlays func() []inlay
}{
	"scarab": {-40, func() []inlay {
		return []inlay{
			gold.pair("M12 -7 L25 -17 L10 -29 M16 5 L31 6 L35 20 M14 24 L27 31 L19 43").rod(3.6),
			carnelian.cut("O0 -31 9.5 9.5"), lapis.cut("O0 -13 9 6"),
			turquoise.whole("M0 -11 C13 -11 19 -5 19 4 Q9 7 0 7"),
			lapis.pair("M1.5 10 Q10 10 19 7 C22 24 13 37 1.5 39 Z"),
			wire.pair("M7 14 Q8 25 5.5 33 M13 13 Q14.5 22 11 29").rod(0.8),
		}
	}},
	"ankh": {-40, func() []inlay {
		return []inlay{
			turquoise.whole("M0 -2 C9 -11 24 -35 0 -36").rod(7),
			turquoise.whole("M0 4 L4.5 4 Q5 28 11 43 L0 43"), turquoise.pair("M5 -3 Q20 -4 30 -8 L30 10 Q20 6 5 5 Z"),
			lapis.pair("M25 -6.4 L31 -8.4 L31 10.4 L25 8.4 Z"), lapis.whole("M0 37 L9 37 L11 43 L0 43"), carnelian.cut("O0 1 6 6"),
		}
	}},
	"djed": {-39, func() []inlay {
		parts := []inlay{
			lapis.whole("M0 -38 L8 -38 L9 8 C9 24 11 34 19 40 L0 40"), gold.whole("M0 39 L23 39 L23 44 L0 44"),
			gold.whole("M0 8 L11 8 L11 11 L0 11 M0 13 L11 13 L11 16 L0 16"), wire.pair("M3 20 Q3 30 6 37").rod(0.9),
		}
		for i, stone := range []material{turquoise, carnelian, turquoise, carnelian} {
			parts = append(parts, inlay{stone, paint.RoundRect(-21, -32+10*float64(i), 42, 5, 2)})
		}
		return parts
	}},
	"feather": {-38, func() []inlay {
		return []inlay{
			alabaster.cut("M-6 31 C-19 10 -22 -18 -11 -32 C-2 -43 26 -41 26 -22 C26 -13 17 -11 13 -17 C17 2 12 19 3 31 Z"),
			turquoise.cut("M-15 -25 C-5 -45 26 -42 26 -22 C26 -13 17 -11 13 -17 Q4 -28 -15 -25"),
			wire.cut("M-15 -14 L-4 -5 L13 -11 M-15 -4 L-3 4 L13 -2 M-13 6 L-3 13 L11 7 M-10 16 L-2 21 L8 16").rod(1.2),
			gold.cut("M-1 43 C-3 10 -8 -18 6 -33").rod(2.8), carnelian.cut("O-1.5 32 5 3.2"),
		}
	}},
	"collar": {-36, collarInlays},
	"heart": {-34, func() []inlay {
		return []inlay{
			lapis.pair("M20 -15 C38 -21 39 2 22 3").rod(4.5), gold.whole("M0 -30 L10 -30 L9 -20 L0 -20"),
			carnelian.whole("M0 -22 C14 -22 26 -17 26 -1 C26 16 14 30 0 43"), turquoise.whole("M0 -34 L15 -34 L13 -28 L0 -28"),
			gold.whole("M0 -7 Q11 -7 17 -13 Q14 0 0 0"), lapis.whole("M0 4 C10 10 6 20 0 27"),
		}
	}},
	"bennu": {-38, bennuInlays},
	"plummet": {-37, func() []inlay {
		return []inlay{
			turquoise.whole("M0 -1 L22 -1 L25 6 L0 6"), lapis.whole("M0 -38 L41 33 L29 33 L0 -19"),
			gold.pair("M27 31 L42 31 L44 37 L27 37 Z"), gold.cut("M0 -24 L0 18").rod(1.8), carnelian.cut("O0 -26 4.5 4.5"),
			carnelian.whole("M0 17 C13 18 11 30 0 43"),
		}
	}},
	"eye": {-32, func() []inlay {
		place := func(p *paint.Path) *paint.Path { return p.Moved(-50, -48).Scaled(1.1, 1.1) }
		strokes := eyeStrokes()
		return []inlay{
			turquoise.cut("M-38 -19 Q-8 -38 22 -23 L39 -22 L39 -8 L-38 -3 Z"), {lapis, place(strokes[3])}, {turquoise, place(strokes[4])},
			{alabaster, place(eyeOpening())}, onyx.cut("O-8 -6.5 8 8"), {lapis, place(strokes[2])}, {lapis, place(strokes[1])}, {lapis, place(strokes[0])},
			wire.cut("O-10.5 -8.5 1.8 1.8"),
		}
	}},
	"cobra": {-41, func() []inlay {
		return []inlay{
			carnelian.cut("O0 -32 9 9"), malachite.cut("M0 18 C0 32 -26 26 -26 35 C-26 44 8 41 18 37 C32 31 22 22 33 15").rod(6.5),
			lapis.whole("M0 -22 C30 -24 28 2 6 25 L0 25"), turquoise.pair("M6 -13 Q18 -15 18 -5 L6 -2 Z"), carnelian.pair("M6 2 L16 -1 Q13 8 6 15 Z"),
			gold.whole("M0 -12 L4.5 -12 L3.5 25 L0 25"), gold.whole("M0 -26 C11 -26 9 -12 0 -7"), onyx.pair("O4 -19 1.1 1.7"),
		}
	}},
	"barque": {-32, func() []inlay {
		return []inlay{
			gold.cut("M0 -32 L0 16").rod(3), alabaster.whole("M0 -26 L22 -26 Q28 -10 22 4 L0 4"), carnelian.cut("O0 -11 7.5 7.5"),
			gold.whole("M0 -28 L26 -27 M0 6 L26 4").rod(2.4), lapis.whole("M0 22 L36 22 Q34 39 0 39"),
			wire.whole("M0 33 L4 35.5 L8 33 L12 35.5 L16 32.5 L20 34.5 L24 32 L20 34.5 L16 32.5 L12 35.5 L8 33 L4 35.5 L0 33").rod(0.9),
			turquoise.whole("M0 15 Q34 15 37 -6 L41 -6 C42 22 22 28 0 28"), carnelian.pair("M37 -6 L33 -15 Q39 -18 45 -15 L41 -6 Z"),
		}
	}},
	"star": {-37, func() []inlay {
		parts := []inlay{turquoise.cut("O0 3 39 39"), lapis.cut("O0 3 32 32")}
		for arm := range 5 {
			turn := 2 * math.Pi * float64(arm) / 5
			parts = append(parts, inlay{gold, paint.Trace("M-3 0 Q-8 -13 0 -30 Q8 -13 3 0 Z").Turned(turn).Moved(0, 3)},
				inlay{turquoise, paint.Circle(0, 21, 2.6).Turned(turn).Moved(0, 3)})
		}
		return append(parts, carnelian.cut("O0 3 6 6"))
	}},
	"horizon": {-34, func() []inlay {
		return []inlay{
			{gold, paint.Rays(20, 0.62, 20, 33).Moved(0, -3)}, carnelian.cut("O0 -3 22 22"),
			malachite.whole("M0 20 C22 20 22 -2 33 -2 C42 -2 42 14 42 28 L0 28"), lapis.whole("M0 29 L42 29 L42 37 L0 37"),
			wire.pair("O6 33 1.4 1.4 O18 33 1.4 1.4 O30 33 1.4 1.4"),
		}
	}},
	"moon": {-34, func() []inlay {
		return []inlay{
			alabaster.cut("O0 -7 27 27"), lapis.whole("M0 23 C20 23 36 10 37 -14 C50 18 26 41 0 41"),
			{wire, paint.Spark(0.12).Scaled(7, 7).Moved(0, 32)}, wire.pair("O14 29.5 1.8 1.8 O25 23.5 1.5 1.5 O33.5 14.5 1.2 1.2"),
			turquoise.whole("M0 -20 Q2 -9 12 -7 Q2 -5 0 6"),
		}
	}},
	"knot": {-40, func() []inlay {
		return []inlay{
			carnelian.whole("M0 -6 C10 -14 19 -36 0 -36").rod(7), carnelian.pair("M5 -2 C24 -6 26 6 23 26").rod(7.5),
			carnelian.whole("M0 2 L6 2 L12 43 L0 43"), wire.pair("M2 9 L3.6 40").rod(0.9),
			lapis.whole("M0 -8 L8 -8 L8 3 L0 3"), turquoise.pair("O23 28 4 4"),
		}
	}},
	"wings": {-14, wingsInlays},
	"shen": {-37, func() []inlay {
		return []inlay{
			carnelian.cut("O0 -4 17 17"), {lapis, paint.Ring(0, -4, 22, 33)}, {wire, paint.Rays(16, 0.1, 22, 33).Moved(0, -4)},
			{turquoise, paint.RoundRect(-36, 31, 72, 9, 3)}, gold.whole("M0 20 L9 20 L9 42 L0 42"), carnelian.whole("M0 24 L3.5 24 L3.5 38 L0 38"),
		}
	}},
	"crown": {-40, func() []inlay {
		return []inlay{
			alabaster.cut("M-22 14 C-24 -6 -8 -18 -5 -31 C-9 -43 9 -43 6 -31 C8 -20 22 -8 20 14 Z"),
			gold.cut("M8 8 L-22 -20 C-32 -30 -39 -17 -30 -16").rod(2.4),
			carnelian.cut("M-29 6 L9 6 Q17 4 19 -34 L29 -34 L25 41 L10 41 Q8 30 -23 30 Z"),
			lapis.cut("M-24.5 24 Q13 23 16 41 L10 41 Q8 30 -23 31 Z"), turquoise.cut("M-26 26 C-36 26 -30 16 -35 11").rod(3.4),
		}
	}},
	"obelisk": {-41, func() []inlay {
		return []inlay{
			{gold, paint.Rays(12, 0.4, 8, 24).Moved(0, -22)}, carnelian.whole("M0 -26 L9 -26 L13 32 L0 32"), gold.whole("M0 -42 L10.5 -26 L0 -26"),
			wire.cut("O0 -17 3 3 M-4 -8 L-2 -10 L0 -8 L2 -10 L4 -8 M-5 0 Q0 -5 5 0 Q0 4 -5 0 O0 10 2.6 3.6 M0 14 L0 26 M-4.5 16 L4.5 16").rod(1.3),
			lapis.whole("M0 32 L19 32 L19 38 L0 38"), gold.whole("M0 39 L25 39 L25 44 L0 44"),
		}
	}},
	"ladder": {-41, func() []inlay {
		return []inlay{
			carnelian.cut("O0 -29 12 12"), turquoise.cut("M-13 -8 L13 -8 M-15 6 L15 6 M-17 20 L17 20 M-19 34 L19 34").rod(4.5),
			lapis.pair("M13 -21 L23 41").rod(6), gold.pair("O15 -8 2 2 O17.3 6 2 2 O19.6 20 2 2 O21.9 34 2 2"),
		}
	}},
}

func collarInlays() []inlay {
	const beads, centre = 9, -3
	parts := []inlay{gold.pair("M20 -14 Q16 -32 1 -37").rod(2.2)}
	for i := range beads {
		const spread = 0.44
		angle := math.Pi/2 + spread*float64(i-beads/2)
		drop := paint.Leaf(17, 9).Moved(0, -27).Turned(angle + math.Pi/2)
		parts = append(parts, inlay{carnelian, drop.Moved(0, centre)},
			inlay{[]material{lapis, turquoise}[i%2], paint.Ray(angle, spread, 23, 32).Moved(0, centre)},
			inlay{[]material{turquoise, lapis}[i%2], paint.Ray(angle, spread, 14, 21).Moved(0, centre)})
	}
	return append(parts, gold.pair("M11 -7 L31 -15 Q22 -27 11 -7"))
}

func bennuInlays() []inlay {
	return []inlay{
		carnelian.cut("O0 -10 28 28"), gold.cut("M-2 18 L-2 41 M7 18 L11 30 L7 41").rod(2.4), lapis.cut("M-20 41 L22 41").rod(4),
		gold.cut("M-9 -28 Q4 -30 13 -21 M-9 -27 Q2 -24 7 -16").rod(1.6), gold.cut("M-16 -29 L-39 -21 L-15 -22 Z"),
		alabaster.cut("M-17 -29 C-8 -35 -1 -26 -7 -17 C-13 -8 -10 -5 0 -4 C14 -2 24 12 30 25 C10 22 -20 22 -20 -2 C-20 -12 -11 -18 -12 -22 L-17 -23 Z"),
		turquoise.cut("M-8 3 C6 -6 24 6 37 27 C16 22 -4 18 -8 3"), lapis.cut("M-8 3 C2 -3 11 1 16 7 Q12 15 3 15 Q-6 11 -8 3"),
		wire.cut("M16 12 L28 21 M11 15 L21 20").rod(0.9), onyx.cut("O-12 -27 0.8 0.8"),
	}
}

func wingsInlays() (parts []inlay) {
	const feathers = 6
	for row, stone := range []material{lapis, turquoise} {
		for i := range feathers {
			t := float64(i) / (feathers - 1)
			length := geom.Lerp(30, 47, t) * (1 - 0.38*float64(row))
			feather := paint.Leaf(length, 9.5-2*float64(row)).Turned(geom.Lerp(2.5, 0.75, t)).Moved(7, 4-2*t)
			parts = append(parts, inlay{stone, feather.Paired()})
		}
	}
	return append(parts, gold.whole("M0 12 L4 12 L8 36 L0 41"), carnelian.cut("O0 1 14 14"))
}
