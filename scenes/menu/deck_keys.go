package menu

import (
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

const (
	ranks, suits = int(solitaire.King), 4
	// foldedColumns is for a suit in two rows.
	foldedColumns = 7
	doubleTap     = 0.3 // seconds
)

func cardID(c solitaire.Card) graph.ID { return graph.ID(c.String()) }

// keyGrid has a suit to a row, or to two rows where a finger needs the room.
func keyGrid(width float64) (columns, rows int) {
	if width < float64(ranks)*ui.Touch {
		return foldedColumns, 2 * suits
	}
	return ranks, suits
}

func keysHeight(width float64) float64 {
	columns, rows := keyGrid(width)
	return float64(rows) * min(ui.Touch, width/float64(columns))
}

// addKeys has a key for each card.
func (d *ownDeck) addKeys(f *ui.Form, grid geom.Rect) {
	columns, rows := keyGrid(grid.W)
	for suit := range suits {
		for rank := range ranks {
			card := solitaire.NewCard(solitaire.Rank(rank+1), solitaire.Suit(suit))
			addRinged(f, d.key(f, card, grid.Cell(suit*rows/suits*columns+rank, columns, rows, 0)))
		}
	}
}

// key stays in reach once its card is used, so that the focus stays put.
func (d *ownDeck) key(f *ui.Form, card solitaire.Card, r geom.Rect) *graph.Node {
	n, used := graph.New(r), d.draft.placeOf(card) != noPlace
	n.ID, n.Name, n.Quiet = cardID(card), text.Card(card), !d.takes(card)
	n.Tap = func() { d.enter(card) }
	if d.chosen != noPlace && f.Width < sideBySide { // the keys have come up under the finger
		n.Wary = doubleTap
	}
	if used {
		n.Value = func() string { return text.T("already in the deck") }
	}
	label := text.Index(card)
	n.Paint = func(c *graph.Canvas) {
		face, ink := sprites.Ivory, suitInk(card.Suit(), d.menu.Stage.Settings.FourColour)
		switch {
		case !d.takes(card):
			face, ink = sprites.Night.Fade(0.5), ui.Dim.Fade(0.35)
		case n.Hovered:
			face = sprites.Gold.Lighter(0.6)
		case used && !d.draft.whole():
			face = face.Darker(0.28)
		}
		c.Box(n.Box().Inset(2, 2), 6, face)
		c.Text(label, n.Box().Inset(3, 0), ui.Strong.Sized(19).In(ink).At(graph.Centre))
	}
	return n
}

func suitInk(suit solitaire.Suit, fourColour bool) paint.Colour {
	switch {
	case fourColour && suit == solitaire.Clubs:
		return sprites.Turquoise.Darker(0.5)
	case fourColour && suit == solitaire.Diamonds:
		return sprites.Lapis
	case suit == solitaire.Diamonds || suit == solitaire.Hearts:
		return sprites.Carnelian
	default:
		return sprites.Night
	}
}
