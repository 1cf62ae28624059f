package cardtable

import (
	"fmt"

	"pyramids/audio"
	"pyramids/internal/match"
	"pyramids/rules/solitaire"
	"pyramids/scenes"
	"pyramids/scenes/pages"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

func (t *Table) pause() {
	t.Stage.Push(pages.Pause(t.Stage, t.dealName()+" · "+t.game.Options.Win.Name(), pages.SolitaireRules))
}

func (t *Table) askNewDeal() {
	if t.atStart() || t.game.Now().Status() != solitaire.Playing {
		t.newDeal()
		return
	}
	scenes.Confirm(t.Stage, "Give up this game?", "It is not finished, and a new deal takes its place.", "New deal", t.newDeal)
}

func (t *Table) newDeal() {
	t.Stage.Replace(t, New(t.Stage, solitaire.NewGame(match.RandomDeal(), t.game.Options)))
}

// closing makes a dialog's button that acts on the table.
func (t *Table) closing(do func()) func() {
	return func() {
		t.Stage.Pop()
		do()
	}
}

func (t *Table) showEnd() {
	again := ui.Button{Label: "New deal", Primary: true, Do: t.newDeal}
	home := ui.Button{Label: "Main menu", Do: func() { t.Stage.Home() }}
	if t.game.Now().Status() == solitaire.Won {
		t.fanOut()
		t.Stage.Push(pages.Celebrate(t.Stage, "You won!", func(f *ui.Form) {
			f.Text(t.dealName() + " is cleared, by the " + t.game.Options.Win.Name() + " rules.")
			f.Figures(t.figures()...)
			f.Footer = []ui.Button{again, home}
		}))
		return
	}
	t.Stage.Play(audio.Loss)
	t.Stage.Push(scenes.NewDialog(t.Stage, "No moves left", func(f *ui.Form) {
		f.Text(fmt.Sprintf("You cleared %d of the 52 cards.", len(t.view.Cleared)))
		f.Buttons(
			ui.Button{Label: "Undo", Glyph: sprites.Undo, Do: t.closing(t.undo)},
			ui.Button{Label: "Restart", Glyph: sprites.Restart, Do: t.closing(t.restart)})
		f.Footer = []ui.Button{again, home}
	}))
}
