package sprites

import (
	"math"

	"pyramids/rules/solitaire"
	"pyramids/sprites/paint"
)

// cardPipRows gives the heights, from -1 to 1, of the pips in the side columns and in the middle one.
var cardPipRows = [...]struct{ sides, middle []float64 }{
	2:  {nil, []float64{-0.8, 0.8}},
	3:  {nil, []float64{-1, 0, 1}},
	4:  {[]float64{-0.9, 0.9}, nil},
	5:  {[]float64{-1, 1}, []float64{0}},
	6:  {[]float64{-1, 0, 1}, nil},
	7:  {[]float64{-1, 0, 1}, []float64{-0.5}},
	8:  {[]float64{-1, 0, 1}, []float64{-0.5, 0.5}},
	9:  {[]float64{-1, -1.0 / 3, 1.0 / 3, 1}, []float64{0}},
	10: {[]float64{-1, -1.0 / 3, 1.0 / 3, 1}, []float64{-2.0 / 3, 2.0 / 3}},
}

// cardFieldMiddle is the height of the middle of the panel.
const cardFieldMiddle = 88

func cardField(b pieceBlank) {
	b.Fill(cardPanel(b, 0), Ivory.Mix(Papyrus, 0.5))
	cardPanelFrame(b, 0.7, Gold.Mix(Bronze, 0.4))
}

func cardPips(b pieceBlank, rank solitaire.Rank, suit suitLook) {
	cardField(b)
	rows := cardPipRows[rank]
	size, reach := 23.0, 28.0
	switch {
	case rank == 2:
		size = 30
	case rank > 8:
		size, reach = 18.5, 33
	}
	column := func(x float64, heights []float64) {
		for _, y := range heights {
			suit.pip(b.Canvas, x, cardFieldMiddle+y*reach, math.Copysign(size, 0.01-y))
		}
	}
	column(26, rows.sides)
	column(50, rows.middle)
	column(74, rows.sides)
}

// cardAce sets one large pip in a sun of lotus petals.
func cardAce(b pieceBlank, suit suitLook) {
	const petals = 20
	cardField(b)
	c := b.view(50, cardFieldMiddle, 1)
	long, short := new(paint.Path), new(paint.Path)
	for i := range petals {
		angle := 2 * math.Pi * float64(i) / petals
		long.Add(paint.Leaf(19, 6.5).Moved(0, -22).Turned(angle))
		short.Add(paint.Leaf(14, 5).Moved(0, -24).Turned(angle + math.Pi/petals))
	}
	c.Fill(short, suit.cloth)
	c.Fill(long, paint.Radial(0, 0, 42, Bronze, Bronze, Bronze, Gold.Mix(Bronze, 0.3), Gold))
	c.Fill(paint.Circle(0, 0, 30), Bronze)
	c.Fill(paint.Circle(0, 0, 29), Ivory)
	c.Fill(paint.Ring(0, 0, 26.8, 27.5), Gold)
	suit.pip(c, 0, -0.5, 39)
}
