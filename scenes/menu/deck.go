package menu

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/audio"
	"pyramids/internal/fault"
	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/internal/share"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/scenes"
	"pyramids/scenes/cards"
	"pyramids/scenes/games"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// ownDeck is the page on which a deck is tapped in or pasted. The cards so far are kept with the settings.
type ownDeck struct {
	menu    *Menu
	page    *scenes.Page
	draft   draftDeck
	earlier []draftDeck // for Undo
	chosen  int         // the place that the player has tapped, or noPlace
	// checking is whether a page with no room for both shows the deck, and not the keys.
	checking bool
}

const (
	// sideBySide is the least width for any variant's deck beside the keys.
	sideBySide = 1060.0
	// pageChrome is about the height that a page takes for its title, its footer and its edges.
	pageChrome = 156.0
	// mostPasted allows for a few cards that were typed twice.
	mostPasted = solitaire.DeckSize + 4

	turnOverID graph.ID = "deck or keys"
)

var (
	firstKey    = solitaire.NewCard(solitaire.Ace, solitaire.Clubs)
	promptStyle = ui.Strong.Sized(16)
)

func (m *Menu) showOwnDeck() {
	d := &ownDeck{menu: m, draft: parseDraft(m.Stage.Settings.OwnDeck), chosen: noPlace}
	d.checking = d.draft.whole()
	d.page = scenes.NewPage(m.Stage, text.T("Your own deck"), d.build)
	d.page.Width, d.page.Anchored, d.page.Keys = 1160, true, d.press
	d.page.Crowded = true
	if !d.checking {
		d.page.First = cardID(firstKey)
	}
	m.ownDeck = d
	m.Stage.Push(d.page)
}

func (d *ownDeck) variant() *solitaire.Layout {
	return d.menu.Stage.Settings.Solitaire.Variant.Layout()
}

// wanted is the place that the next card goes to, or noPlace.
func (d *ownDeck) wanted() int {
	if d.chosen != noPlace {
		return d.chosen
	}
	return d.draft.firstGap()
}

func (d *ownDeck) show(draft draftDeck) {
	d.draft, d.chosen, d.checking = draft, noPlace, draft.whole()
	d.menu.Stage.Settings.OwnDeck = draft.String()
	d.page.Refresh()
}

func (d *ownDeck) change(draft draftDeck) {
	if draft != d.draft {
		d.earlier = append(d.earlier, d.draft)
	}
	d.show(draft)
}

func (d *ownDeck) focus(id graph.ID) {
	if n := d.page.Root.WithID(id); n != nil {
		d.page.Focus(n)
	}
}

// choose readies a place for another card, or lets it go if it was ready.
func (d *ownDeck) choose(place int) {
	if place == d.chosen {
		d.show(d.draft)
		return
	}
	d.chosen, d.checking = place, false
	d.page.Refresh()
	d.focus(cardID(cmp.Or(d.draft[place], firstKey)))
}

// takes is false of a used card unless a place has been chosen for it, so that a double tap does no harm.
func (d *ownDeck) takes(card solitaire.Card) bool {
	return d.chosen != noPlace || d.draft.placeOf(card) == noPlace
}

func (d *ownDeck) enter(card solitaire.Card) {
	if !d.takes(card) {
		d.menu.Stage.Play(audio.Refuse)
		return
	}
	place, other := d.wanted(), d.draft.placeOf(card)
	d.change(d.draft.with(card, place))
	if d.draft.whole() {
		d.focus(placeID(place))
	}
	if other != noPlace && other != place && d.draft[other] != solitaire.NoCard {
		d.menu.Stage.Toast(text.T("The {card} has moved: {place}.", text.Card(d.draft[other]), placeName(d.variant(), other)))
	}
}

// undo goes on past the changes of this visit, by taking the last card off.
func (d *ownDeck) undo() {
	if last := len(d.earlier) - 1; last >= 0 {
		d.show(d.earlier[last])
		d.earlier = d.earlier[:last]
	} else if !d.draft.empty() {
		d.show(d.draft.without(d.draft.last()))
	}
}

// erase takes out the chosen card, or else the one before the place that is wanted.
func (d *ownDeck) erase() {
	switch gap := d.draft.firstGap(); {
	case d.chosen != noPlace:
		d.change(d.draft.without(d.chosen))
	case gap == noPlace:
		d.change(d.draft.without(d.draft.last()))
	case gap > 0:
		d.change(d.draft.without(gap - 1))
	}
}

func (d *ownDeck) press(k input.Key) bool {
	switch a, place := k.Action(), d.chosen; {
	case k.Code == ebiten.KeyBackspace, k.Code == ebiten.KeyDelete:
		d.erase()
	case a == action.Undo:
		d.undo()
	case a == action.ReadTable:
		d.menu.Stage.Announce(d.describe())
	case a == action.Back && place != noPlace:
		d.show(d.draft)
		d.focus(placeID(place))
	default:
		return false
	}
	return true
}

// paste takes a whole deck or the start of one. What is wrong with it is said in a dialog, which cannot be missed.
func (d *ownDeck) paste(data []byte) {
	cards, err := share.TypedCards(string(data))
	if err == nil && len(cards) > mostPasted {
		err = fault.New("the deck has %d cards, not %d", len(cards), solitaire.DeckSize)
	}
	switch {
	case err != nil:
		d.complain(text.T("Nothing was pasted"), ui.Sentence(text.Cause(err)))
	case len(cards) == 0:
		d.complain(text.T("Nothing was pasted"), text.T("There are no cards in that."))
	default:
		d.take(cards)
	}
}

func (d *ownDeck) take(cards []solitaire.Card) {
	draft, repeated := newDraft(cards)
	d.change(draft)
	if len(repeated) == 0 {
		return
	}
	d.chosen = draft.firstGap() // so that a repeated card can be moved there
	d.page.Refresh()
	d.complain(text.T("Check the deck"), text.Join(
		text.T("These cards are in it more than once: {cards}.", text.List(text.Cards(repeated))),
		text.T("Each is kept where it first came, and the other cards are in.")))
}

func (d *ownDeck) complain(title, words string) {
	d.menu.Stage.Play(audio.Refuse)
	scenes.Tell(d.menu.Stage, title, words)
}

func (d *ownDeck) build(f *ui.Form) {
	f.Styled(d.asked(), promptStyle)
	if f.Narrow() { // the keys must not move under a finger as the words change
		f.Height = max(f.Height, 2*promptStyle.Leading()+ui.Gap)
	}
	if f.Width >= sideBySide {
		d.buildSideBySide(f)
	} else {
		d.buildInTurns(f)
	}
	partial := func() bool { return !d.draft.whole() }
	f.Footer = []ui.Button{
		{Label: text.T("Play it"), Glyph: sprites.Play, Primary: true, Off: partial, Do: func() { d.start(games.Start) }},
		{Label: text.T("Solve it"), Glyph: sprites.Hint, Off: partial, Do: func() { d.start(cards.Solve) }},
	}
}

func (d *ownDeck) start(scene func(*scenes.Stage, match.Game) scenes.Scene) {
	stage := d.menu.Stage
	game := solitaire.FromDeck(solitaire.Deck(d.draft), stage.Settings.Solitaire)
	d.menu.begin(rules.Solitaire, func() { stage.Home(scene(stage, game)) })
}

func (d *ownDeck) buildSideBySide(f *ui.Form) {
	area := geom.R(0, f.Height, f.Width, 0)
	keys := area.CutRight(foldedColumns*(ui.Touch+4), 2*partGap)
	keys.H = keysHeight(keys.W) + titleHeight
	f.Row(max(keys.H, d.addPlaces(f, area)))
	d.addKeys(f, keys)
	f.Buttons(d.tools()...)
}

// buildInTurns shows the deck or the keys, under buttons that stay where they are.
func (d *ownDeck) buildInTurns(f *ui.Form) {
	turn := ui.Button{ID: turnOverID, Label: text.T("the entered cards|Check"), Glyph: sprites.Cards, Do: d.turnOver}
	if d.checking {
		turn.Label, turn.Glyph, turn.Off = text.T("the entered cards|Add"), sprites.Grid, d.draft.whole
	}
	f.Buttons(append(d.tools(), turn)...)
	if d.checking {
		f.Row(d.addPlaces(f, geom.R(0, f.Height, f.Width, 0)))
		return
	}
	keys := keysHeight(f.Width)
	if room := d.menu.Stage.Size().Y - pageChrome - f.Height - keys - 2*ui.Gap; room >= ui.Touch {
		d.addCurrentRow(f, f.Row(min(room, 1.5*ui.Touch)))
	}
	d.addKeys(f, f.Row(keys))
}

func (d *ownDeck) turnOver() { d.checking, d.chosen = !d.checking, noPlace }

func (d *ownDeck) tools() []ui.Button {
	return []ui.Button{
		{Label: text.T("Undo"), Glyph: sprites.Undo, Off: func() bool { return d.draft.empty() && len(d.earlier) == 0 }, Do: d.undo},
		{Label: text.T("Paste"), Glyph: sprites.Paste, Do: d.menu.Stage.Host.Paste},
		{Label: text.T("the entered cards|Clear"), Glyph: sprites.Close, Off: d.draft.empty, Do: d.askClear},
	}
}

func (d *ownDeck) askClear() {
	scenes.Confirm(d.menu.Stage, text.T("Start again?"), text.T("The cards that you have entered will be gone."), text.T("the entered cards|Clear"), func() {
		d.change(draftDeck{})
	})
}

// asked says which card is wanted next.
func (d *ownDeck) asked() string {
	switch place := d.wanted(); {
	case place == noPlace:
		return text.Join(text.T("All 52 cards are in, for {variant}.", text.Variant(d.variant().Variant)), text.T("Choose a card to replace it."))
	case d.draft[place] != solitaire.NoCard:
		return text.T("Replace the {card}: {place}.", text.Card(d.draft[place]), placeName(d.variant(), place))
	default:
		return text.T("Next: {place}.", placeName(d.variant(), place))
	}
}
