package cardtable

import (
	"fmt"
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/rules/solitaire"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
)

// Misplaced says what is wrong with the picture of a table that has been left to settle.
func (t *Table) Misplaced() error {
	if t.view.Won {
		return nil // the cards are celebrating
	}
	view, rests := t.view, t.deck.rests()
	for c := solitaire.Card(1); c <= solitaire.DeckSize; c++ {
		k := t.deck.cards[c]
		if rests[c].seen() && k.Now() != rests[c].pose || k.Hidden == rests[c].seen() {
			return fmt.Errorf("%v is at %+v, not %+v", c, k.Now(), rests[c].pose)
		}
		if slices.Contains(view.Playable, c) && t.host.Root.WithID(graph.ID(c.String())) == nil {
			return fmt.Errorf("%v cannot be picked up", c)
		}
	}
	var err error
	t.deck.eachBack(func(back *graph.Piece, to graph.Pose) {
		if back.Now() != to {
			err = fmt.Errorf("a back is at %+v, not %+v", back.Now(), to)
		}
	})
	return err
}

// Shows reports whether a card's own piece is on the screen, either way up.
func (t *Table) Shows(c solitaire.Card) bool { return !t.deck.cards[c].Hidden }

// Submit makes a move as a gesture would.
func (t *Table) Submit(m solitaire.Move) { t.gestures.submit(m) }

// Lit reports whether a card glows.
func (t *Table) Lit(c solitaire.Card) bool {
	_, lit := t.deck.halo(c)
	return lit
}

// Hinted reports whether a card glows as a hint.
func (t *Table) Hinted(c solitaire.Card) bool {
	colour, _ := t.deck.halo(c)
	return colour == ui.Good
}

// EmptyStock is the word on the stock's place.
func (t *Table) EmptyStock() string {
	_, _, text := t.piles.emptyStock()
	return text
}

// View is the position that the table shows.
func (t *Table) View() match.CardView { return t.view }

// Fan is the places of the waste's last three cards, and those of the stock and the pyramid.
func (t *Table) Fan() (fan, others []geom.Rect) {
	for over := range 3 {
		fan = append(fan, cardBox(t.onWaste(t.view.Layout, 0, over), t.pile))
	}
	for _, at := range t.places {
		others = append(others, cardBox(at, t.card))
	}
	return fan, append(others, cardBox(t.stock, t.pile))
}

// FloatsPoints reports whether points that are won would be shown.
func (t *Table) FloatsPoints() bool {
	count := func() int { return len(slices.Collect(t.flourish.layer.Visible)) }
	before := count()
	t.flourish.points(solitaire.RemovalPoints, geom.Vec{}, 0, 20)
	return count() > before
}
