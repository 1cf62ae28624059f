package cards

import (
	"slices"

	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/loss"
)

// wordReason says why a position cannot be won. The move is the one that made it so, if any did.
func wordReason(r loss.Reason, move solitaire.Move) string {
	stuck, count := indexList(r.Cards), len(r.Cards)
	switch r.Kind {
	case loss.Shortage:
		return text.Join(wordShortage(r, move), wordBars(r.Bars))
	case loss.Deadlock:
		return text.Join(text.T("The {cards} block each other: each needs a partner that it cannot get.", stuck), wordBars(r.Bars))
	case loss.Crossed:
		return text.T("In the stock and waste only neighbours can pair, and the order {cards} always leaves some apart.", text.Series(text.Indexes(r.Partners)))
	case loss.TooLate:
		return text.Join(wordStuck(stuck, count), text.T("The stock and the waste cannot bring up the lit cards in time."))
	case loss.Tangle:
		return text.Join(wordStuck(stuck, count), text.T("The lit cards get in each other's way, in whatever order they are paired."))
	default:
		return ""
	}
}

func indexList(cards []solitaire.Card) string { return text.List(text.Indexes(cards)) }

func wordStuck(cards string, count int) string {
	if count == 1 {
		return text.T("The {card} cannot be cleared.", cards)
	}
	return text.T("The {cards} cannot all be cleared.", cards)
}

func wordShortage(r loss.Reason, move solitaire.Move) string {
	// Cards on the table lay as they do before the move, so then only the card that it took could have served.
	onTable := !slices.ContainsFunc(r.Bars, func(bar loss.Bar) bool { return bar.Kind != loss.Under })
	taken := slices.IndexFunc(move.Cards(), func(c solitaire.Card) bool { return c.Rank()+r.Cards[0].Rank() == solitaire.King })
	switch stuck := indexList(r.Cards); {
	case len(r.Partners) > 0:
		return text.T("That leaves the {cards} with only the {partners} to pair with.", stuck, indexList(r.Partners))
	case onTable && taken >= 0:
		return text.T("The {partner} was the last partner that could reach the {card}.", text.Index(move.Cards()[taken]), stuck)
	default:
		return text.T("No partner can reach the {card}.", stuck)
	}
}

// fact is several bars of one kind: each of the cards against each of the others.
type fact struct {
	kind          loss.BarKind
	cards, others []solitaire.Card
}

func gather(bars []loss.Bar) (facts []fact) {
	var byCard []fact
	for _, bar := range bars {
		if i := slices.IndexFunc(byCard, func(f fact) bool { return f.kind == bar.Kind && f.cards[0] == bar.Card }); i >= 0 {
			byCard[i].others = append(byCard[i].others, bar.Other)
			slices.Sort(byCard[i].others)
		} else {
			byCard = append(byCard, fact{bar.Kind, []solitaire.Card{bar.Card}, []solitaire.Card{bar.Other}})
		}
	}
	for _, one := range byCard {
		if i := slices.IndexFunc(facts, func(f fact) bool { return f.kind == one.kind && slices.Equal(f.others, one.others) }); i >= 0 {
			facts[i].cards = append(facts[i].cards, one.cards...)
		} else {
			facts = append(facts, one)
		}
	}
	return facts
}

func wordBars(bars []loss.Bar) string {
	var sentences []string
	for _, f := range gather(bars) {
		sentences = append(sentences, f.word())
	}
	if slices.ContainsFunc(bars, func(bar loss.Bar) bool { return bar.Kind == loss.Buried }) {
		sentences = append(sentences, text.T("No redeals are left."))
	}
	return text.Join(sentences...)
}

func (f fact) word() string {
	cards, one := indexList(f.cards), len(f.cards) == 1
	switch {
	case f.kind == loss.Sunk:
		return text.T("No draw can bring up the {cards} any more.", cards)
	case f.kind == loss.Apart && len(f.others) > 1:
		return text.T("No play frees the {cards} at the same time as any of {others}.", cards, text.Series(text.Indexes(f.others)))
	case f.kind == loss.Apart:
		return text.T("No play frees the {cards} at the same time as the {others}.", cards, indexList(f.others))
	case f.kind == loss.Buried:
		return text.T("The waste has the {cards} under the {others}.", cards, indexList(f.others))
	case one:
		return text.T("The {card} lies under the {others}.", cards, indexList(f.others))
	default:
		return text.T("The {cards} lie under the {others}.", cards, indexList(f.others))
	}
}
