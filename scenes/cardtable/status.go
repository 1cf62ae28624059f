package cardtable

import (
	"cmp"
	"fmt"

	"pyramids/internal/geom"
	"pyramids/rules/solitaire/solver"
	"pyramids/scenes/graph"
	"pyramids/scenes/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

const statusName = "Status"

// reading is one cell of the status line. With no colour it is ivory.
type reading struct {
	label, value string
	colour       paint.Colour
}

var outlooks = map[solver.Verdict]reading{
	solver.Unknown:    {label: "Winnable", value: "…"},
	solver.Winnable:   {"Winnable", "Yes", ui.Good},
	solver.Unwinnable: {"Winnable", "No", ui.Danger},
}

func (t *Table) readings() []reading {
	redeals := reading{label: "Redeals left", value: fmt.Sprint(t.view.Redeals)}
	if t.lesson != nil { // which is not a race
		return []reading{{label: "Lesson", value: t.lesson.Place}, redeals}
	}
	all := []reading{t.dealReading()}
	if t.replay == nil {
		all = append(all, reading{label: "Time", value: ui.Clock(t.game.Seconds)})
	}
	all = append(all, reading{label: "Moves", value: fmt.Sprint(len(t.game.Played()))}, redeals)
	if t.Stage.Settings.Outlook {
		all = append(all, outlooks[t.advisor.verdict])
	}
	return all
}

func (t *Table) dealReading() reading {
	deal := reading{label: t.kind() + " deal", value: t.game.Deal.String()}
	if t.sideways {
		deal.label = t.kind()
	}
	if day, ok := dayOf(t.game); ok {
		deal.value = day
	} else if t.game.Deal == 0 {
		deal.value = "Own deck"
	}
	return deal
}

func (t *Table) paintStatus(c *graph.Canvas, box geom.Rect) {
	c.Frame(sprites.Plate, box, sprites.White)
	readings := t.readings()
	box = box.Inset(3, 4)
	for i, r := range readings {
		cell := box.Cell(i, 1, len(readings), 0)
		if !t.sideways { // the deal's number needs a wider cell than the rest
			share := box.W / (float64(len(readings)) + 0.5)
			cell = geom.R(box.X+share*(float64(i)+0.5), box.Y, share, box.H)
			if i == 0 {
				cell.X, cell.W = box.X, share*1.5
			}
		}
		cell = cell.Inset(0, cell.H/2-18)
		c.Text(r.label, cell.CutTop(15, 0), ui.Tiny.In(sprites.Gold).At(graph.Centre))
		c.Text(r.value, cell, ui.Strong.In(cmp.Or(r.colour, sprites.Ivory)).At(graph.Centre))
	}
}
