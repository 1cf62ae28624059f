package games

import (
	"cmp"
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/scenes"
	"pyramids/scenes/cards/cardtable"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// showReview shows the move that threw the game beside a better one, and the cards that were stranded. All of it is help.
func (a *cardsAide) showReview() {
	a.referee.NoteHelp()
	index, better, wasWinnable := a.help.advisor.lastWinnable()
	back := func(then func()) func() { return a.contest.Screen.Closing(func() { a.help.goBack(index, then) }) }
	page := scenes.NewDialog(a.stage, text.T("Review"), func(f *ui.Form) {
		if wasWinnable {
			a.turningPoint(f, index, better)
			f.Footer = []ui.Button{
				{Label: text.T("Try again"), Name: text.T("Try again from here"), Primary: true, Do: back(a.help.showHint)},
				{Label: text.T("Show me the win"), Do: back(a.help.startShowing)},
			}
		} else {
			f.Text(text.T("It was not your play: this deal cannot be won at all."))
			f.Footer = a.endButtons()
		}
		a.stranded(f)
	})
	page.Width, page.First = 720, scenes.CloseID
	a.stage.Push(page)
}

// faceUp is a position's view with the table's face-down cards turned over.
func faceUp(position solitaire.State) solitaire.View {
	view := position.View(0)
	deck, _, _ := position.Cards()
	for place := range view.Table {
		if view.IsFaceDown(place) {
			view.Table[place] = deck[place]
		}
	}
	view.FaceDown = 0
	return view
}

func (a *cardsAide) turningPoint(f *ui.Form, index int, better []solitaire.Move) {
	position, played := a.match.After(index), a.match.Played()[index]
	sketch := cardtable.Sketch{View: faceUp(position), FourColour: a.stage.Settings.FourColour, Tall: f.Narrow()}
	sketch.Marks = []cardtable.Mark{{Move: played, Colour: ui.Danger, Sign: sprites.Close}}
	var steps []string
	for _, move := range better {
		steps = append(steps, cardAdvice(move))
		sketch.Marks = append(sketch.Marks, cardtable.Mark{Move: move, Colour: ui.Good, Sign: sprites.Check})
	}
	f.Text(text.T("The game slipped away at move {number}.", text.Number(index+1)))
	markRow(f, ui.Danger, sprites.Close, text.T("You chose: {move}", cardAdvice(played)))
	markRow(f, ui.Good, sprites.Check, text.T("Better was: {moves}", text.Join(steps...)))
	f.Add(sketch.Node(f.Row(geom.Clamp(a.stage.Size().Y*0.42, 220, 340)).Inset(0, 4)))
}

// stranded lays out every card that is left, face up, with each beside those that it needed.
func (a *cardsAide) stranded(f *ui.Form) {
	const width, pitch = 44.0, 46.0
	deck, left, _ := a.match.Now().Cards()
	var cards []solitaire.Card
	for place, c := range deck {
		if left>>place&1 != 0 {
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
				c.Art(graph.Card(card, a.stage.Settings.FourColour), geom.V(box.X+width/2+pitch*float64(i), 0), width, sprites.White)
			}
		})
	}
	f.Height += ui.Gap / 2
}
