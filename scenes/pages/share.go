package pages

import (
	"fmt"

	"pyramids/internal/match"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

// ShareButton opens the page for passing a game on.
func ShareButton(stage *scenes.Stage, game match.Game) ui.Button {
	return ui.Button{Label: "Share or save", Glyph: sprites.Share, Do: func() { stage.Push(share(stage, game.Record())) }}
}

func share(stage *scenes.Stage, record rules.Record) *scenes.Page {
	const mostShown = 900
	var outcome, shown string
	var page *scenes.Page
	report := func(success, verb string, err error) {
		if outcome = success; err != nil {
			outcome = fmt.Sprintf("It could not be %s: %v.", verb, err)
		}
		stage.Host.Announce(outcome)
		page.Refresh()
	}
	copies := func(r rules.Record) func() {
		return func() {
			text := stage.Host.Link(match.Code(r))
			if shown = text; len(text) > mostShown {
				shown = ""
			}
			stage.Host.Copy(text, func(err error) { report("Copied. To open it, paste it into Pyramids.", "copied", err) })
		}
	}
	save := func() {
		shown = ""
		name := fmt.Sprintf("%s-%s.json", record.Game, stage.Host.Now().Format("2006-01-02-150405"))
		stage.Host.Export(name, append(rules.Encode(record), '\n'), func(where string, err error) { report("Saved as "+where, "saved", err) })
	}
	page = scenes.NewDialog(stage, "Share", func(f *ui.Form) {
		f.Buttons(ui.Button{Label: "Copy the deal", Detail: "A friend starts from the same place", Glyph: sprites.Copy, Do: copies(match.DealOf(record))})
		f.Buttons(ui.Button{Label: "Copy the whole game", Detail: "With every move so far", Glyph: sprites.Copy, Do: copies(record)})
		f.Buttons(ui.Button{Label: "Save as a file", Detail: "Drop it on Pyramids to open it", Glyph: sprites.Save, Do: save})
		if outcome != "" {
			f.Text(outcome)
		}
		if shown != "" {
			f.Styled(shown, ui.Small.In(sprites.Turquoise))
		}
	})
	page.Width, page.Anchored = 520, true
	return page
}
