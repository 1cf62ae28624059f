package menu

import (
	"cmp"
	"slices"
	"strings"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/internal/share"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/scenes"
	"pyramids/scenes/cards"
	"pyramids/scenes/cards/cardtable"
	"pyramids/scenes/games"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// ownDeck is the page on which a deck is tapped in or pasted. The cards so far are kept with the settings.
type ownDeck struct {
	menu    *Menu
	page    *scenes.Page
	cards   []solitaire.Card
	problem string
}

func (m *Menu) showOwnDeck() {
	d := &ownDeck{menu: m}
	if cards, err := solitaire.ParseCards(m.Stage.Settings.OwnDeck); err == nil && len(repeats(cards)) == 0 {
		d.cards = cards
	}
	d.page = scenes.NewPage(m.Stage, text.T("Your own deck"), d.build)
	d.page.Width, d.page.Anchored, d.page.First = 760, true, cardID(solitaire.NewCard(solitaire.Ace, solitaire.Clubs))
	m.ownDeck = d
	m.Stage.Push(d.page)
}

func cardID(c solitaire.Card) graph.ID { return graph.ID(c.String()) }

func repeats(cards []solitaire.Card) (repeated []solitaire.Card) {
	for i, c := range cards {
		if slices.Contains(cards[:i], c) && !slices.Contains(repeated, c) {
			repeated = append(repeated, c)
		}
	}
	return repeated
}

func (d *ownDeck) set(cards []solitaire.Card) {
	d.cards, d.problem = cards, ""
	d.menu.Stage.Settings.OwnDeck = strings.Join(rules.Strings(cards), " ")
}

// paste takes a whole deck or the start of one. Bad text leaves the cards as they were.
func (d *ownDeck) paste(data []byte) {
	switch cards, err := share.TypedCards(string(data)); {
	case err != nil:
		d.problem = ui.Sentence(text.Cause(err))
	case len(cards) == 0:
		d.problem = text.T("There are no cards in that.")
	case len(repeats(cards)) > 0:
		d.problem = text.T("These cards are in it more than once: {cards}.", text.List(text.Cards(repeats(cards))))
	default:
		d.set(cards)
	}
	if d.problem != "" {
		d.menu.Stage.Play(audio.Refuse)
	}
	d.page.Refresh()
}

func (d *ownDeck) whole() bool { return len(d.cards) == solitaire.DeckSize }

func (d *ownDeck) build(f *ui.Form) {
	stage := d.menu.Stage
	options := stage.Settings.Solitaire
	f.Styled(d.asked(options.Variant.Layout()), ui.Strong.Sized(16))
	f.Problem(d.problem)
	if stage.Size().Y > 500 {
		f.Add(d.sketch(options).Node(f.Row(geom.Clamp(stage.Size().Y-630, 130, 260))))
	}
	d.addKeys(f)
	empty := func() bool { return len(d.cards) == 0 }
	f.Buttons(
		ui.Button{Label: text.T("Undo"), Glyph: sprites.Undo, Off: empty, Do: func() { d.set(d.cards[:len(d.cards)-1]) }},
		ui.Button{Label: text.T("Paste"), Glyph: sprites.Paste, Do: stage.Host.Paste},
		ui.Button{Label: text.T("the entered cards|Clear"), Glyph: sprites.Close, Off: empty, Do: d.askClear})
	start := func(scene func(*scenes.Stage, match.Game) scenes.Scene) func() {
		return func() {
			d.menu.begin(rules.Solitaire, func() { stage.Home(scene(stage, solitaire.FromDeck(solitaire.Deck(d.cards), options))) })
		}
	}
	partial := func() bool { return !d.whole() }
	f.Footer = []ui.Button{
		{Label: text.T("Play it"), Glyph: sprites.Play, Primary: true, Off: partial, Do: start(games.Start)},
		{Label: text.T("Solve it"), Glyph: sprites.Hint, Off: partial, Do: start(cards.Solve)},
	}
}

func (d *ownDeck) askClear() {
	scenes.Confirm(d.menu.Stage, text.T("Start again?"), text.T("The cards that you have entered will be gone."), text.T("the entered cards|Clear"), func() {
		d.set(nil)
		d.page.Refresh()
	})
}

// asked says which card is wanted next.
func (d *ownDeck) asked(variant *solitaire.Layout) string {
	next := len(d.cards)
	if d.whole() {
		return text.T("All 52 cards are in, for {variant}.", text.Variant(variant.Variant))
	}
	if next >= len(variant.Places) {
		return text.T("Next: card {number} of the stock, from its top.", text.Number(next-len(variant.Places)+1))
	}
	p := variant.Places[next]
	switch group, row, column := text.Number(p.Group+1), text.Number(p.Row+1), text.Number(p.Column+1); {
	case p.InReserve:
		return text.T("Next: pile {pile}, card {number} from the bottom.", group, row)
	case len(variant.Pyramids) > 1:
		return text.T("Next: the {rows}-row pyramid, row {row}, card {number}.", text.Number(variant.Pyramids[p.Group]), row, column)
	default:
		return text.T("Next: row {row}, card {number} from the left.", row, column)
	}
}

// sketch shows the cards so far in their places, and the latest of the stock's on the waste.
func (d *ownDeck) sketch(options solitaire.Options) cardtable.Sketch {
	variant := options.Variant.Layout()
	view := solitaire.View{Layout: variant, Table: make([]solitaire.Card, len(variant.Places))}
	if talon := d.cards[copy(view.Table, d.cards):]; len(talon) > 0 {
		view.Stock, view.Wastes = len(talon), [][]solitaire.Card{talon}
	}
	return cardtable.Sketch{View: view, FourColour: d.menu.Stage.Settings.FourColour, Outlined: true}
}

// addKeys has a key for each card, with a suit to a row, or to two rows where a finger needs the room.
func (d *ownDeck) addKeys(f *ui.Form) {
	const ranks, suits = int(solitaire.King), 4
	columns, rowsPerSuit := ranks, 1
	if f.Width*d.menu.Stage.Density() < float64(ranks)*ui.Touch || f.Narrow() {
		columns, rowsPerSuit = 7, 2
	}
	rows := suits * rowsPerSuit
	grid := f.Row(float64(rows) * ui.Touch)
	for suit := range suits {
		for rank := range ranks {
			card := solitaire.NewCard(solitaire.Rank(rank+1), solitaire.Suit(suit))
			f.Add(d.key(card, grid.Cell(suit*rowsPerSuit*columns+rank, columns, rows, 0)))
		}
	}
}

// key stays in reach once its card is used, so that the focus stays put, but it never adds the card again.
func (d *ownDeck) key(card solitaire.Card, r geom.Rect) *graph.Node {
	n, used := graph.New(r), slices.Contains(d.cards, card)
	n.ID, n.Name = cardID(card), text.Card(card)
	n.Tap = func() { d.set(append(d.cards, card)) }
	if used {
		n.Quiet, n.Tap = true, func() { d.menu.Stage.Play(audio.Refuse) }
		n.Value = func() string { return text.T("already in the deck") }
	}
	label := cmp.Or(text.CardLetter(card.Rank()), text.Number(int(card.Rank()))) + [...]string{"♣", "♦", "♥", "♠"}[card.Suit()]
	n.Paint = func(c *graph.Canvas) {
		face, ink := sprites.Ivory, suitInk(card.Suit(), d.menu.Stage.Settings.FourColour)
		if used {
			face, ink = sprites.Night.Fade(0.5), ui.Dim.Fade(0.35)
		} else if n.Hovered {
			face = sprites.Gold.Lighter(0.6)
		}
		c.Box(n.Box().Inset(2, 2), 6, face)
		c.Text(label, n.Box().Inset(3, 0), ui.Strong.Sized(19).In(ink).At(graph.Centre))
		ui.PaintFocus(c, n)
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
