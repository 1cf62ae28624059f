package solitaire

import "slices"

// Whereabouts is where a card is known to be.
type Whereabouts uint8

const (
	Gone    Whereabouts = iota
	OnTable             // the drawn card too
	InWaste
	InStock
	Unseen
)

// Memory is what a player who forgets nothing knows of the cards.
type Memory struct {
	// Where is by card.
	Where [DeckSize + 1]Whereabouts
	// Stock and each of Wastes are from the top. The stock has NoCard for each card that has not been seen.
	Stock  []Card
	Wastes [][]Card
}

// OfRank is where a rank's four cards are, in the order of the constants.
func (m *Memory) OfRank(r Rank) []Whereabouts {
	return slices.Sorted(slices.Values(m.Where[NewCard(r, Clubs) : NewCard(r, Spades)+1]))
}

// bit is a card's in a set of cards. NoCard has none.
func (c Card) bit() uint64 { return 1 << c >> 1 }

// shown is the set of cards that are face up.
func (v View) shown() (cards uint64) {
	for _, c := range slices.Concat(v.Table, v.Cleared, slices.Concat(v.Wastes...), []Card{v.Drawn}) {
		cards |= c.bit()
	}
	return cards
}

// seen is the set of cards that were face up at some time in the first so many moves, undone ones included.
func (g *Game) seen(moves int) (cards uint64) {
	for n := range moves + 1 {
		cards |= g.After(n).View(0).shown()
	}
	return cards
}

func (g *Game) everSeen() uint64 { return g.Glimpsed | g.seen(len(g.Played())+len(g.Undone())) }

// KeepGlimpses comes before a move. If that will replace the undone moves, it notes the cards that only they showed.
func (g *Game) KeepGlimpses(next Move) {
	if undone := g.Undone(); len(undone) > 0 && undone[0] != next {
		g.Glimpsed = g.everSeen() &^ g.seen(len(g.Played()))
	}
}

// Memory places each card that has ever been face up. No move shuffles, so a card once seen can be followed for good.
func (g *Game) Memory() (m Memory) {
	now, seen := g.Now(), g.everSeen()
	view := now.View(0)
	put := func(where Whereabouts, cards []Card) {
		for _, c := range cards {
			if seen&c.bit() != 0 {
				m.Where[c] = where
			} else {
				m.Where[c] = Unseen
			}
		}
	}
	put(OnTable, now.cards(now.left))
	put(InStock, now.Stock())
	for _, waste := range view.Wastes {
		put(InWaste, waste)
		slices.Reverse(waste)
		m.Wastes = append(m.Wastes, waste)
	}
	for _, c := range now.Stock() {
		if m.Where[c] == Unseen {
			c = NoCard
		}
		m.Stock = append(m.Stock, c)
	}
	return m
}
