// Package cardtable is the solitaire's table. It shows views, animates events and turns gestures into moves.
package cardtable

import (
	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/internal/seat"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play/table"
)

// Table is a solitaire's cards and piles.
type Table struct {
	*shown
	piles    *piles
	deck     *deck
	flourish *flourish
	gestures *gestures
	pieces   *graph.Node
	chain    *chain
	racing   bool
	dealt    bool
	language text.Language // of its labels
}

// shown is what the table's parts share.
type shown struct {
	host table.Host
	view match.CardView
	layout
	selected solitaire.Card
	advice   table.Advice
	unscored bool
	wanted   solitaire.Rank                                        // by a challenge, or zero
	run      Run                                                   // set by ForRun
	bonuses  bool                                                  // are shown beside the rows
	hidden   func() (dealt solitaire.Deck, stock []solitaire.Card) // set by Reveal
}

func (s *shown) showsPoints() bool {
	return s.run != nil || !s.unscored && !s.host.Settings.HideScore
}

// HidePoints is for a game in which they count for nothing.
func (t *Table) HidePoints() { t.unscored = true }

// New makes an empty table for the variant of a view.
func New(host table.Host, view match.CardView) *Table {
	t := &Table{shown: &shown{host: host, view: view}}
	t.pieces = host.Root.Add(graph.Group())
	t.piles = &piles{shown: t.shown, node: t.pieces.Add(graph.Group())}
	underCards := t.pieces.Add(graph.Group())
	t.deck = newDeck(t.shown, t.pieces.Add(graph.Group()))
	t.pieces.Add(graph.Group()).Paint = t.paintBonuses
	t.pieces.Add(graph.Group()).Paint = t.piles.paintStockSign
	t.flourish = newFlourish(t.shown, t.deck, underCards)
	t.chain = newChain(t.flourish, underCards)
	t.gestures = &gestures{shown: t.shown, deck: t.deck, handles: t.pieces.Add(graph.Group())}
	host.Root.Add(host.Chrome)
	host.Root.Add(t.flourish.layer)
	return t
}

// Layout moves everything to its place at a size.
func (t *Table) Layout(size geom.Vec, wants table.Wants) table.Places {
	leftHanded := t.host.Settings.LeftHanded
	if size != t.size || leftHanded != t.leftHanded || t.language != text.Current() {
		t.language = text.Current()
		t.layout = arrange(size, wants.Area(size, ui.Gap), t.view.Layout, leftHanded, t.racing || t.stockOpen(), t.hidden != nil)
		t.piles.build()
		t.chain.place()
		if t.dealt {
			t.gestures.build()
			t.deck.jump()
			t.flourish.showMedal(false)
		}
	}
	places := table.Places{Note: t.note, Status: t.status, Tools: t.tools}
	if t.sideways {
		places.ToolRows = table.Column
	}
	return places
}

// Busy is never true: the next move can be made while the last one's cards are in flight.
func (*Table) Busy() bool { return false }

// Pace never changes, for the same reason.
func (*Table) Pace() float64 { return 1 }

// Prompt is empty, as the cards speak for themselves.
func (*Table) Prompt() string { return "" }

// Describe is the whole table as text.
func (t *Table) Describe() string {
	return text.Join(describe(t.view), t.describeGoal(), t.describeTray(), t.describeChain(), t.describeOpenStock())
}

// Offer lets the cards be picked up, or not.
func (t *Table) Offer(phase seat.Phase) { t.gestures.handles.Hidden = !phase.CanMove() }

// Advise lights a move's cards, or the stock.
func (t *Table) Advise(advice table.Advice) { t.advice, t.selected = advice, solitaire.NoCard }

// Act handles the table's own shortcuts.
func (t *Table) Act(a action.Action) bool {
	switch {
	case a == action.Back && t.selected != solitaire.NoCard:
		t.selected = solitaire.NoCard
	case a == action.Draw && !t.gestures.handles.Hidden:
		t.gestures.turnStock()
	default:
		return false
	}
	return true
}

// FanOut clears the table for a celebration, until the next Update.
func (t *Table) FanOut() {
	t.piles.node.Hidden, t.host.Chrome.Hidden = true, true
	t.flourish.fanOut()
}

// Update brings the table back once a celebration is over.
func (t *Table) Update(float64) {
	if t.piles.node.Hidden {
		t.piles.node.Hidden, t.host.Chrome.Hidden = false, false
		t.settle(t.view)
	}
}

// advised is the move that is being pointed at, or the zero move, which removes nothing.
func (s *shown) advised() solitaire.Move {
	move, _ := s.advice.Move.(solitaire.Move)
	if s.advice.PieceOnly {
		move.Low = solitaire.NoCard
	}
	return move
}

// partners is the cards that a card can be paired with now.
func (s *shown) partners(c solitaire.Card) (found []solitaire.Card) {
	for _, m := range s.view.Moves {
		switch {
		case m.Low == solitaire.NoCard:
		case m.Low == c:
			found = append(found, m.High)
		case m.High == c:
			found = append(found, m.Low)
		}
	}
	return found
}

// Jump deals the cards the first time, and afterwards sends them straight to their places.
func (t *Table) Jump(to match.View, _ []match.Events) {
	before, view := t.view, t.revealed(*to.Cards)
	t.view = view
	t.flourish.showMedal(false)
	t.chain.follow()
	if t.dealt {
		t.host.Announce(text.Join(describePlayable(view), describeHand(view)))
		t.settle(before)
		return
	}
	t.dealt = true
	t.deck.deal()
	t.gestures.build()
	t.host.Announce(t.Describe())
	t.gestures.focusFirst()
}

// Animate starts a move's flights. Nobody waits for them.
func (t *Table) Animate(events match.Events, to match.View) {
	before, after := t.view, t.revealed(*to.Cards)
	t.view = after
	t.settle(before)
	t.chain.follow()
	for _, e := range events.Cards {
		t.flourish.present(e)
		t.host.Announce(text.Join(narrate(e, before, after, t.showsPoints()), t.describeChain()))
	}
	if after.Bronze != before.Bronze {
		t.flourish.showMedal(true)
	}
}

func (t *Table) settle(before match.CardView) {
	t.selected = solitaire.NoCard
	t.gestures.build()
	t.deck.send(before)
	t.host.Redraw()
}
