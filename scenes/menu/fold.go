package menu

import (
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// fold keeps a set-up page's lesser options out of the way.
type fold struct{ open bool }

const foldID graph.ID = "fold"

// add adds the button that opens and shuts the fold, and says what is chosen within.
// A typed deal number holds it open, or the number would apply unseen.
func (d *fold) add(f *ui.Form, page *scenes.Page, chosen string, number *dealField) {
	b := ui.Button{ID: foldID, Label: text.T("More options"), Detail: chosen, Glyph: sprites.Plus, Off: number.numbered}
	if d.open {
		b.Label, b.Glyph = text.T("Fewer options"), sprites.Previous
	}
	top := f.Height
	if d.open {
		top = 0
	}
	b.Do = func() {
		d.open = !d.open
		page.Refresh()
		page.ScrollTo(top)
	}
	f.Buttons(b)
}
