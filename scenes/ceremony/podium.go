package ceremony

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// Place is where a player finished. The winner's Rank is 0.
type Place struct {
	Player     rules.Player
	Seat, Rank int
	// Detail is a few words for the step, and Spoken a sentence.
	Detail, Spoken string
	// Wins is the player's score in a series, if there is one.
	Wins string
}

const (
	narrowestStep = 100
	narrowestRow  = 250
	rowHeight     = 22
)

// Podium fills an area with the places, best first. Those that have no room for a step get a row beneath.
func Podium(area geom.Rect, places []Place) *graph.Node {
	return podiumAt(area, places, func() float64 { return fireworksEnd })
}

// stepsIn is how many of some places have a step. If not all can, the winner stays in the middle.
func stepsIn(width float64, places int) int {
	if room := max(3, int(width/narrowestStep)); room < places {
		return room - 1 + room%2
	}
	return places
}

func rowColumns(width float64) int { return max(1, int(width/narrowestRow)) }

func rowsHeight(width float64, places int) float64 {
	rest, columns := places-stepsIn(width, places), rowColumns(width)
	return rowHeight * float64((rest+columns-1)/columns)
}

// podiumAt is the podium at an age of the ceremony. The steps rise from the last place to the first.
func podiumAt(area geom.Rect, places []Place, age func() float64) *graph.Node {
	group, steps := graph.Group(), stepsIn(area.W, len(places))
	rows, columns := area.CutBottom(rowsHeight(area.W, len(places)), 0), rowColumns(area.W)
	area = area.Inset(max(0, area.W-max(area.H*0.55, 130)*float64(steps))/2, 0)
	area.CutTop(max(0, area.H-max(area.W/float64(steps)*3.4, 380)), 0)
	for i, p := range leftToRight(places[:steps]) {
		cell, start := area.Cell(i, steps, 1, area.W/86), 0.2+0.12*float64(max(0, 4-p.Rank))
		n := group.Add(ui.Painted(cell, func(c *graph.Canvas, box geom.Rect) {
			paintStep(c, box, p, tween.Span(age(), crownLands-0.4, crownLands))
		}))
		n.Tick = func(float64) bool {
			risen := tween.Out(tween.Span(age(), start, start+risingSeconds))
			n.Alpha, n.Pos.Y = min(1, 3*risen), cell.Centre().Y+cell.H*0.7*(1-risen)
			return false
		}
		n.Tick(0)
	}
	if rest := places[steps:]; len(rest) > 0 {
		group.Add(ui.Painted(rows, func(c *graph.Canvas, box geom.Rect) {
			c.Fill(box, sprites.Night)
			for i, p := range rest {
				paintRow(c, box.Cell(i, columns, int(rows.H/rowHeight), 0).Inset(ui.Gap, 0), p)
			}
		}))
	}
	return group
}

// leftToRight stands the winner in the middle, and the others to either side.
func leftToRight(places []Place) (arranged []Place) {
	for i, p := range places {
		if i%2 == 1 {
			arranged = slices.Insert(arranged, 0, p)
		} else {
			arranged = append(arranged, p)
		}
	}
	return arranged
}

func paintRow(c *graph.Canvas, box geom.Rect, p Place) {
	style, detail := ui.Strong.Sized(14), ui.Tiny.At(graph.Right)
	c.Text(text.Number(p.Rank+1), box.CutLeft(14, 2), style.In(sprites.Gold))
	award.PaintFace(c, p.Player, sprites.Calm, box.CutLeft(rowHeight, 6).Centre(), rowHeight-2)
	c.Text(p.Detail, box.CutRight(detail.Width(p.Detail)+1, 6), detail)
	c.Text(p.Player.Name, box, style.In(award.ColourOf(p.Player)))
}
