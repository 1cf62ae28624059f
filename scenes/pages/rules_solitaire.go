package pages

import (
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// SolitaireRules is how to play Classic, and how the other games differ from it.
func SolitaireRules(stage *scenes.Stage) *scenes.Page {
	return scenes.NewPage(stage, text.T("Pyramid Solitaire"), func(f *ui.Form) {
		f.Styled(text.T("These are the rules of Classic. The other games are at the end."), ui.Body.In(sprites.Gold))
		solitaireRules(f, solitaire.DefaultOptions(), stage.Settings.FourColour)
		f.Heading(text.T("The eight games"))
		for _, variant := range solitaire.Variants() {
			o := variant.Options()
			f.Entry(text.Variant(variant), text.Join(text.VariantPlay(variant), redealRule(o), goalRule(o), otherProgram(o)))
		}
	})
}

// VariantRules is how to play by one set of rules, and says nothing of any other.
func VariantRules(o solitaire.Options) Maker {
	return func(stage *scenes.Stage) *scenes.Page {
		return scenes.NewPage(stage, text.T("Pyramid Solitaire"), func(f *ui.Form) {
			f.Styled(text.T("You are playing {rules}.", text.Rules(o)), ui.Body.In(sprites.Gold))
			solitaireRules(f, o, stage.Settings.FourColour)
			if words := otherProgram(o); words != "" {
				f.Aside(words)
			}
		})
	}
}

func solitaireRules(f *ui.Form, o solitaire.Options, fourColour bool) {
	f.Text(text.T("Take the pyramid apart by pairing cards that add up to 13. Suits do not matter."))
	f.Heading(text.T("Card values"))
	f.Text(text.T("An ace is 1, a jack 11 and a queen 12. A king is 13, so it goes alone."))
	pairs(f, fourColour)
	moveRules(f, o)
	winningRules(f, o)
	helpRules(f, o)
}

func hasStock(o solitaire.Options) bool { return o.Variant.Layout().Stock != solitaire.NoStock }

func moveRules(f *ui.Form, o solitaire.Options) {
	f.Heading(text.T("Moves"))
	f.Text(text.T("You can play a card once nothing lies over it. Any two cards that can be played may pair."))
	play := text.VariantPlay(o.Variant)
	if o.Variant.Layout().Stock == solitaire.OpenStock {
		play = text.Join(play, text.T("The drawn card and the top of the waste can both be played, even together."))
	}
	f.Text(play)
	if hasStock(o) {
		f.Text(text.Join(text.T("Tap the stock to draw, whenever you like."), redealRule(o)))
	}
	if o.Cover {
		f.Text(text.T("A card may pair with the only card that lies over it."))
	}
}

func redealRule(o solitaire.Options) string {
	switch {
	case !hasStock(o):
		return ""
	case o.Unlimited:
		return text.T("When the stock runs out, you can redeal as often as you like.")
	case o.Redeals == 0:
		return text.T("The stock is dealt only once.")
	default:
		return text.N(o.Redeals, "You have {n} redeal, for when the stock runs out.", "You have {n} redeals, for when the stock runs out.")
	}
}

func goalRule(o solitaire.Options) string {
	if o.ClearsEveryCard() {
		return text.T("Clear all 52 cards to win.")
	}
	return text.T("Clear the pyramid to win.")
}

func winningRules(f *ui.Form, o solitaire.Options) {
	f.Heading(text.T("Winning"))
	f.Text(text.Join(goalRule(o), text.T("At a dead end you can undo, or give the game up.")))
	pyramidOnly := o
	pyramidOnly.Win = solitaire.Relaxed
	if o.ClearsEveryCard() && !pyramidOnly.ClearsEveryCard() {
		f.Entry(text.T("Bronze"), text.T("Clear the pyramid, in a game that asks for more"))
	}
	f.Entry(text.T("Silver"), text.T("Win"))
	if o.HasPar() {
		f.Entry(text.T("Gold"), text.T("Win on par, which is the fewest redeals that the deal needs"))
	} else {
		f.Entry(text.T("Gold"), text.T("Win without undo"))
	}
	f.Text(text.T("A medal won with help is hollow. A pair or a king scores 5, and emptying a row from 25 for the first to 500 for the seventh."))
}

func helpRules(f *ui.Form, o solitaire.Options) {
	f.Heading(text.T("Help"))
	if o == solitaire.DefaultOptions() {
		f.Text(text.T("One Classic deal in three cannot be won, but Easy, Medium, Hard and daily deals always can."))
	} else {
		f.Text(text.T("Easy, Medium and Hard deals can always be won."))
	}
	if hasStock(o) {
		f.Text(text.T("Hints, Show me and the winnable indicator come from a solver that sees the stock, which you cannot. They are always right. A win after them is marked as helped, and watching wins nothing."))
	} else {
		f.Text(text.T("Hints are always right, and a win that used them is marked as helped."))
	}
	f.Heading(text.T("Advice"))
	if !o.Variant.Layout().UpsideDown {
		f.Text(text.T("Work from the bottom: the lowest rows uncover the most."))
	}
	f.Text(text.T("Look before you pair. What does it uncover? Does a buried card need that partner more?"))
	if o.HasPar() {
		f.Text(text.T("The stock comes round again, so save its cards for those that are buried."))
	}
}

// otherProgram is for whoever tries a line of play from here in PySolFC.
func otherProgram(o solitaire.Options) string {
	stock := o.Variant.Layout().Stock
	if stock != solitaire.Threes && stock != solitaire.Spread {
		return ""
	}
	words := text.T("PySolFC draws as it deals, so leave out the first draw to play the same moves there.")
	if stock == solitaire.Spread && o.HasPar() {
		return text.Join(words, text.T("It draws again after a redeal, so leave out that draw too."))
	}
	return words
}

func pairs(f *ui.Form, fourColour bool) {
	columns, rows := 6, 1
	if f.Narrow() {
		columns, rows = 3, 2
	}
	f.Paint(float64(rows)*72, func(c *graph.Canvas, box geom.Rect) {
		for i := range 6 {
			cell, low := box.Cell(i, columns, rows, ui.Gap), solitaire.Rank(i+1)
			width := min(cell.W/2-6, 46)
			half := geom.V(width/2+0.5, 0)
			c.Art(graph.Card(solitaire.NewCard(low, solitaire.Hearts), fourColour), cell.Centre().Sub(half), width, sprites.White)
			c.Art(graph.Card(solitaire.NewCard(solitaire.King-low, solitaire.Spades), fourColour), cell.Centre().Add(half), width, sprites.White)
		}
	})
}
