package cards

import (
	"cmp"
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/local"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/scenes"
	"pyramids/scenes/cards/cardtable"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// showReview shows the move that threw the game beside a better one, and the cards that were stranded. All of it is help.
func (e *extras) showReview() {
	e.game.NoteHelp()
	slip, wasWinnable := e.advisor.Slip()
	back := func(then func()) func() { return e.screen.Closing(func() { e.goBack(slip.Index, then) }) }
	page := scenes.NewDialog(e.stage, text.T("Review"), func(f *ui.Form) {
		if wasWinnable {
			e.turningPoint(f, slip)
			f.Footer = []ui.Button{
				{Label: text.T("Try again"), Name: text.T("Try again from here"), Primary: true, Do: back(e.showHint)},
				{Label: text.T("Show me the win"), Do: back(e.startShowing)},
			}
		} else {
			f.Text(text.T("It was not your play: this deal cannot be won at all."))
			f.Footer = e.endButtons()
		}
		e.stranded(f)
	})
	page.Width, page.First = 720, scenes.CloseID
	e.stage.Push(page)
}

func (e *extras) turningPoint(f *ui.Form, slip local.Slip) {
	sketch := cardtable.Sketch{View: slip.Before, FourColour: e.stage.Settings.FourColour, Tall: f.Narrow()}
	sketch.Marks = []cardtable.Mark{{Move: slip.Played, Colour: ui.Danger, Sign: sprites.Close}}
	var steps []string
	for _, move := range slip.Better {
		steps = append(steps, advice(move))
		sketch.Marks = append(sketch.Marks, cardtable.Mark{Move: move, Colour: ui.Good, Sign: sprites.Check})
	}
	f.Text(text.T("The game slipped away at move {number}.", text.Number(slip.Index+1)))
	f.Legend(ui.Danger, sprites.Close, text.T("You chose: {move}", advice(slip.Played)))
	f.Legend(ui.Good, sprites.Check, text.T("Better was: {moves}", text.Join(steps...)))
	f.Add(sketch.Node(f.Row(geom.Clamp(e.stage.Size().Y*0.42, 220, 340)).Inset(0, 4)))
}

// stranded lays out every card that is left, face up, with each beside those that it needed.
func (e *extras) stranded(f *ui.Form) {
	const width, pitch = 44.0, 46.0
	var cards []solitaire.Card
	for c := solitaire.Card(1); c <= solitaire.DeckSize; c++ {
		if !slices.Contains(e.view().Cleared, c) {
			cards = append(cards, c)
		}
	}
	family := func(c solitaire.Card) solitaire.Rank { return min(c.Rank(), solitaire.King-c.Rank()) }
	slices.SortFunc(cards, func(x, y solitaire.Card) int { return cmp.Or(cmp.Compare(family(x), family(y)), cmp.Compare(x, y)) })
	f.Heading(text.N(len(cards), "{n} card was stranded", "{n} cards were stranded"))
	f.Words = append(f.Words, ui.Sentence(text.Series(text.Cards(cards))))
	for row := range slices.Chunk(cards, max(1, int(f.Width/pitch))) {
		f.Paint(width*sprites.CardAspect-4, func(c *graph.Canvas, box geom.Rect) {
			for i, card := range row {
				c.Art(graph.Card(card, e.stage.Settings.FourColour), geom.V(box.X+width/2+pitch*float64(i), 0), width, sprites.White)
			}
		})
	}
	f.Height += ui.Gap / 2
}
