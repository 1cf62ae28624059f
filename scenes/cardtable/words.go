package cardtable

import (
	"slices"
	"time"

	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
)

func rowName(row int) string { return text.T("row {number}", text.Number(row+1)) }

func narrate(e solitaire.Event) string {
	names := text.Cards(slices.DeleteFunc(slices.Clone(e.Cards), func(c solitaire.Card) bool { return c == solitaire.NoCard }))
	var said string
	switch {
	case e.Action == solitaire.Draw:
		said = text.T("Drew the {card}.", names[0])
	case e.Action == solitaire.Redeal:
		said = text.N(len(e.Cards), "Redealt {n} card.", "Redealt {n} cards.")
	case len(names) == 1:
		said = text.T("Cleared the {card}.", names[0])
	default:
		said = text.T("Cleared the {card} and the {partner}.", names[0], names[1])
	}
	if len(e.Uncovered) > 0 {
		said = text.Join(said, text.T("Uncovered: {cards}.", text.List(text.Cards(e.Uncovered))))
	}
	return said
}

func describeStock(view match.CardView) string {
	return text.Series([]string{text.N(view.Stock, "{n} card", "{n} cards"), text.N(view.Redeals, "{n} redeal left", "{n} redeals left")})
}

func describePlayable(view match.CardView) string {
	return text.T("Playable: {cards}.", text.Series(text.Cards(view.Playable)))
}

func describe(view match.CardView) string {
	var rows [solitaire.Rows][]solitaire.Card
	for place, c := range view.Pyramid {
		if row, _ := solitaire.RowOf(place); c != solitaire.NoCard {
			rows[row] = append(rows[row], c)
		}
	}
	said := []string{text.T("Pyramid Solitaire."), describePlayable(view), text.T("Stock: {stock}.", describeStock(view))}
	for row, cards := range slices.Backward(rows[:]) {
		if len(cards) > 0 {
			said = append(said, text.T("Row {number}: {cards}.", text.Number(row+1), text.Series(text.Cards(cards))))
		}
	}
	return text.Join(said...)
}

// Title names a game by its deal and its goal.
func Title(g *solitaire.Game) string {
	deal := text.T("Deal {number}", g.Deal.String())
	if day, ok := DayOf(g); ok {
		deal = text.T("Daily deal, {date}", day)
	} else if g.Deal == 0 {
		deal = text.T("Your own deck")
	}
	return text.Facts(deal, text.Goal(g.Options.Win))
}

// DayOf is the date of a daily deal, as a player reads it.
func DayOf(g *solitaire.Game) (string, bool) {
	day, err := time.Parse(time.DateOnly, g.Daily)
	return text.Day(day), err == nil && !g.Borrowed
}
