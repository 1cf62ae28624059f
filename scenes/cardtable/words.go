package cardtable

import (
	"slices"
	"time"

	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
)

func placeName(place int) string {
	row, column := solitaire.RowOf(place)
	return text.T("row {row}, place {place}", text.Number(row+1), text.Number(column+1))
}

func narrate(e solitaire.Event, before, after match.CardView) string {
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
	if wasteTop(after) != wasteTop(before) {
		said = text.Join(said, describeWaste(after))
	}
	if after.Stock == 0 && before.Stock > 0 || e.Action == solitaire.Redeal {
		said = text.Join(said, text.T("Stock: {stock}.", describeStock(after)))
	}
	return said
}

func wasteTop(view match.CardView) solitaire.Card {
	if len(view.Waste) == 0 {
		return solitaire.NoCard
	}
	return view.Waste[len(view.Waste)-1]
}

func describeWaste(view match.CardView) string {
	if len(view.Waste) == 0 {
		return text.T("Waste: empty.")
	}
	return text.N(len(view.Waste), "Waste: {card}, {n} card in all.", "Waste: {card}, {n} cards in all.", text.Card(wasteTop(view)))
}

// describeHand is the three piles.
func describeHand(view match.CardView) string {
	drawn := text.T("Drawn: none.")
	if view.Drawn != solitaire.NoCard {
		drawn = text.T("Drawn: {card}.", text.Card(view.Drawn))
	}
	return text.Join(drawn, describeWaste(view), text.T("Stock: {stock}.", describeStock(view)))
}

func describeStock(view match.CardView) string {
	return text.Series([]string{text.N(view.Stock, "{n} card", "{n} cards"), text.N(view.Redeals, "{n} redeal left", "{n} redeals left")})
}

func describePlayable(view match.CardView) string {
	return text.T("Playable: {cards}.", text.Series(text.Cards(view.Playable)))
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

// describe names each row's gaps too, so that what covers what can be worked out.
func describe(view match.CardView) string {
	var rows [solitaire.Rows][]string
	var filled [solitaire.Rows]bool
	for place, c := range view.Pyramid {
		row, _ := solitaire.RowOf(place)
		name := text.T("gap")
		if c != solitaire.NoCard {
			name, filled[row] = text.Card(c), true
		}
		rows[row] = append(rows[row], name)
	}
	said := []string{text.T("Pyramid Solitaire."), describePlayable(view), describeHand(view)}
	for row, names := range slices.Backward(rows[:]) {
		if filled[row] {
			said = append(said, text.T("Row {number}: {cards}.", text.Number(row+1), text.Series(names)))
		}
	}
	return text.Join(said...)
}
