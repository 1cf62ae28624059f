package cardtable

import (
	"fmt"
	"slices"
	"strings"

	"pyramids/rules/solitaire"
	"pyramids/scenes/ui"
)

func names(cards []solitaire.Card, joint string) string {
	var said []string
	for _, c := range cards {
		if c != solitaire.NoCard {
			said = append(said, c.Name())
		}
	}
	return strings.Join(said, joint)
}

func rowName(row int) string { return fmt.Sprintf("row %d", row+1) }

func narrate(e solitaire.Event) string {
	switch {
	case e.Action == solitaire.Draw:
		return "Drew the " + names(e.Cards, "") + "."
	case e.Action == solitaire.Redeal:
		return "Redealt " + ui.Count(len(e.Cards), "card") + "."
	case len(e.Uncovered) > 0:
		return "Cleared the " + names(e.Cards, " and the ") + ", uncovering the " + names(e.Uncovered, " and the ") + "."
	default:
		return "Cleared the " + names(e.Cards, " and the ") + "."
	}
}

func (t *Table) describeStock() string {
	return ui.Count(t.view.Stock, "card") + ", " + ui.Count(t.view.Redeals, "redeal") + " left"
}

func (t *Table) describePlayable() string { return "Playable: " + names(t.view.Playable, ", ") + "." }

// describe is the whole table as text.
func (t *Table) describe() string {
	var rows [solitaire.Rows][]solitaire.Card
	for place, c := range t.view.Pyramid {
		row, _ := solitaire.RowOf(place)
		rows[row] = append(rows[row], c)
	}
	parts := []string{"Pyramid Solitaire. " + t.describePlayable(), "Stock: " + t.describeStock() + "."}
	for row, cards := range slices.Backward(rows[:]) {
		if said := names(cards, ", "); said != "" {
			parts = append(parts, rowName(row)+": "+said+".")
		}
	}
	return strings.Join(parts, " ")
}

func (t *Table) dealName() string {
	if t.game.Deal == 0 {
		return "Your own deck"
	}
	return "Deal " + t.game.Deal.String()
}
