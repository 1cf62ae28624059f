package cardtable

import (
	"fmt"

	"pyramids/audio"
	"pyramids/scenes"
	"pyramids/scenes/pages"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

func (t *Table) pause() {
	if t.lesson != nil {
		t.Stage.Push(pages.Pause(t.Stage, t.lesson.Heading(), pages.SolitaireRules))
		return
	}
	showMe := ui.Button{Label: "Show me the win", Glyph: sprites.Play, Do: t.closing(t.showMe), Off: t.won}
	t.Stage.Push(pages.Pause(t.Stage, Title(t.game), pages.SolitaireRules, []ui.Button{showMe}, []ui.Button{pages.ShareButton(t.Stage, t.game)}))
}

func (t *Table) askNewDeal() {
	if !t.Stage.Store.AtStake() {
		t.newDeal()
		return
	}
	scenes.Confirm(t.Stage, "Give up this game?", "It is not finished, so it will count as a loss.", "New deal", t.newDeal)
}

func (t *Table) newDeal() {
	t.Stage.Store.GiveUp()
	t.Stage.Replace(t, Deal(t.Stage, t.game.Options, t.Stage.Settings.Grade))
}

// closing makes a dialog's button that acts on the table.
func (t *Table) closing(do func()) func() {
	return func() {
		t.Stage.Pop()
		do()
	}
}

func (t *Table) endButtons() []ui.Button {
	return []ui.Button{{Label: "New deal", Primary: true, Do: t.newDeal}, {Label: "Main menu", Do: func() { t.Stage.Home() }}}
}

func (t *Table) showEnd() {
	if t.ending = 0; t.stuck {
		t.waiting = t.showLoss
		return
	}
	t.fanOut()
	t.Stage.Push(pages.Celebrate(t.resultsPage()))
}

func (t *Table) resultsPage() *scenes.Page {
	headline := "You won!"
	if t.game.Helped {
		headline = "Won, with help"
	}
	return scenes.NewDialog(t.Stage, headline, func(f *ui.Form) {
		f.Aside(Title(t.game))
		f.Figures(
			ui.Figure{Label: "Time", Value: ui.Clock(t.game.Seconds)},
			ui.Figure{Label: "Moves", Value: fmt.Sprint(len(t.game.Played()))},
			ui.Figure{Label: "Redeals used", Value: fmt.Sprint(t.game.Options.Redeals - t.view.Redeals)})
		if t.counted {
			f.Aside("This game had a result already, so the statistics stay as they are.")
		}
		f.Buttons(pages.ShareButton(t.Stage, t.game))
		f.Footer = t.endButtons()
	})
}

func (t *Table) showLoss() {
	title, text := "No moves left", fmt.Sprintf("You cleared %d of the 52 cards.", len(t.view.Cleared))
	if len(t.moves) > 0 {
		title, text = "Only draws are left", text+" No draw or redeal can bring another pair."
	}
	t.Stage.Play(audio.Loss)
	page := scenes.NewDialog(t.Stage, title, func(f *ui.Form) {
		f.Text(text)
		t.explainLoss(f)
		f.Footer = t.endButtons()
	})
	page.Width = 520
	page.Interrupts()
	t.Stage.Push(page)
}
