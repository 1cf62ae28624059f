package cardtable

import (
	"slices"

	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
)

func placeName(variant *solitaire.Layout, place int) string {
	p := variant.Places[place]
	group, row, column := text.Number(p.Group+1), text.Number(p.Row+1), text.Number(p.Column+1)
	switch {
	case p.InReserve:
		return text.T("pile {number}", group)
	case len(variant.Pyramids) > 1:
		return text.T("pyramid {number}, row {row}, place {place}", group, row, column)
	default:
		return text.T("row {row}, place {place}", row, column)
	}
}

// narrate says what a move did, and whatever else it has brought into view.
func narrate(e solitaire.Event, before, after match.CardView, withScore bool) string {
	said := []string{narrateAction(e)}
	if len(e.Uncovered) > 0 {
		said = append(said, text.T("Uncovered: {cards}.", text.List(text.Cards(e.Uncovered))))
	}
	if e.TurnedUp != solitaire.NoCard {
		said = append(said, text.T("Turned up the {card}.", text.Card(e.TurnedUp)))
	}
	for pile := range after.Wastes {
		if top(after.Wastes[pile]) != top(before.Wastes[pile]) {
			said = append(said, describeWaste(after, pile))
		}
	}
	if after.Stock == 0 && before.Stock > 0 || e.Action == solitaire.Redeal {
		said = append(said, text.T("Stock: {stock}.", describeStock(after)))
	}
	if len(e.Rows) > 0 && withScore {
		said = append(said, text.T("A row is gone, and the score is {score}.", text.Number(after.Score)))
	}
	if after.Bronze && !before.Bronze {
		said = append(said, text.T("The pyramid is cleared, which earns a bronze medal."))
	}
	return text.Join(said...)
}

func narrateAction(e solitaire.Event) string {
	if e.Action == solitaire.Redeal {
		return text.N(len(e.Cards), "Redealt {n} card.", "Redealt {n} cards.")
	}
	switch names := text.Cards(e.Cards); {
	case e.Action == solitaire.Remove && len(names) == 1:
		return text.T("Cleared the {card}.", names[0])
	case e.Action == solitaire.Remove:
		return text.T("Cleared the {card} and the {partner}.", names[0], names[1])
	case len(names) == 0:
		return text.T("Passed the last card.")
	case len(names) == 1:
		return text.T("Drew the {card}.", names[0])
	default:
		return text.T("Drew: {cards}.", text.List(names))
	}
}

func top(pile []solitaire.Card) solitaire.Card {
	if len(pile) == 0 {
		return solitaire.NoCard
	}
	return pile[len(pile)-1]
}

func wasteName(view match.CardView, pile int) string {
	if len(view.Wastes) > 1 {
		return text.T("Waste {number}", text.Number(pile+1))
	}
	return text.T("Waste")
}

func describeWaste(view match.CardView, pile int) string {
	waste, name := view.Wastes[pile], wasteName(view, pile)
	if len(waste) == 0 {
		return text.T("{waste}: empty.", name)
	}
	return text.N(len(waste), "{waste}: {card}, {n} card in all.", "{waste}: {card}, {n} cards in all.", name, text.Card(top(waste)))
}

// describeHand is the stock and all that is drawn from it.
func describeHand(view match.CardView) string {
	var said []string
	switch kind := view.Layout.Stock; {
	case kind == solitaire.NoStock:
		return ""
	case view.Drawn != solitaire.NoCard:
		said = append(said, text.T("Drawn: {card}.", text.Card(view.Drawn)))
	case kind.HasDrawnCard():
		said = append(said, text.T("Drawn: none."))
	}
	for pile := range view.Wastes {
		said = append(said, describeWaste(view, pile))
	}
	if view.Layout.Stock == solitaire.Threes && len(view.Wastes[0]) > 1 {
		waste := view.Wastes[0]
		fanned := slices.Clone(waste[max(0, len(waste)-3) : len(waste)-1])
		slices.Reverse(fanned)
		said = append(said, text.T("Beneath it: {cards}.", text.Series(text.Cards(fanned))))
	}
	return text.Join(append(said, text.T("Stock: {stock}.", describeStock(view)))...)
}

func describeStock(view match.CardView) string {
	redeals := text.N(view.Redeals, "{n} redeal left", "{n} redeals left")
	if view.Unlimited {
		redeals = text.T("unlimited redeals")
	}
	return text.Series([]string{text.N(view.Stock, "{n} card", "{n} cards"), redeals})
}

func describePlayable(view match.CardView) string {
	return text.T("Playable: {cards}.", text.Series(text.Cards(view.Playable)))
}

func describe(view match.CardView) string {
	said := []string{text.T("Pyramid Solitaire: {variant}.", text.Variant(view.Layout.Variant)), describePlayable(view), describeHand(view)}
	for pile := range view.Layout.ReservePiles {
		said = append(said, describeReserve(view, pile))
	}
	for _, row := range slices.Backward(view.Layout.Rows) {
		said = append(said, describeRow(view, row))
	}
	return text.Join(said...)
}

func describeReserve(view match.CardView, pile int) string {
	var names []string
	for place, p := range slices.Backward(view.Layout.Places) {
		if p.InReserve && p.Group == pile && view.Table[place] != solitaire.NoCard {
			names = append(names, text.Card(view.Table[place]))
		}
	}
	if len(names) == 0 {
		return ""
	}
	return text.T("Pile {number}, from the top: {cards}.", text.Number(pile+1), text.Series(names))
}

// describeRow names the gaps too, so that what covers what can be worked out. It says nothing of an empty row.
func describeRow(view match.CardView, row solitaire.Row) string {
	var names []string
	var last solitaire.Place
	for place, c := range view.Table {
		switch {
		case row.Places>>place&1 == 0:
			continue
		case view.IsFaceDown(place):
			names = append(names, text.T("face down"))
			last = view.Layout.Places[place]
		case c != solitaire.NoCard:
			names = append(names, text.Card(c))
			last = view.Layout.Places[place]
		default:
			names = append(names, text.T("gap"))
		}
	}
	switch {
	case last.Width == 0:
		return ""
	case len(view.Layout.Pyramids) > 1:
		return text.T("Pyramid {pyramid}, row {number}: {cards}.", text.Number(last.Group+1), text.Number(last.Row+1), text.Series(names))
	default:
		return text.T("Row {number}: {cards}.", text.Number(last.Row+1), text.Series(names))
	}
}
