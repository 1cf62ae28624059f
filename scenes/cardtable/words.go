package cardtable

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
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

// advise is a move as something to do.
func advise(m solitaire.Move) string {
	switch {
	case m.Action == solitaire.Draw:
		return "draw a card"
	case m.Action == solitaire.Redeal:
		return "redeal the stock"
	case m.Low == solitaire.NoCard:
		return "take the " + m.High.Name()
	default:
		return "pair the " + names(m.Cards(), " with the ")
	}
}

func adviseInTurn(moves []solitaire.Move) string {
	var steps []string
	for _, m := range moves {
		steps = append(steps, advise(m))
	}
	return strings.Join(steps, ", then ")
}

// kind is one word for where the deal came from.
func (t *Table) kind() string {
	switch {
	case t.game.Daily != "":
		return "Daily"
	case slices.Contains([]rules.Grade{rules.Easy, rules.Medium, rules.Hard}, t.game.Grade):
		return ui.Capital(string(t.game.Grade))
	default:
		return t.game.Options.Win.Name()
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
	if t.Stage.Settings.Outlook && t.advisor.verdict != solver.Unknown {
		parts = append(parts, "Winnable: "+outlooks[t.advisor.verdict].value+".")
	}
	for row, cards := range slices.Backward(rows[:]) {
		if said := names(cards, ", "); said != "" {
			parts = append(parts, rowName(row)+": "+said+".")
		}
	}
	return strings.Join(parts, " ")
}

// Title names a game by its deal and its goal.
func Title(g *solitaire.Game) string {
	deal := "Deal " + g.Deal.String()
	if day, ok := dayOf(g); ok {
		deal = "Daily deal, " + day
	} else if g.Deal == 0 {
		deal = "Your own deck"
	}
	return deal + " · " + g.Options.Win.Name()
}

// dayOf is the date of a daily deal.
func dayOf(g *solitaire.Game) (string, bool) {
	day, err := time.Parse(time.DateOnly, g.Daily)
	return day.Format("2 Jan 2006"), err == nil
}
