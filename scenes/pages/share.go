package pages

import (
	"errors"
	"fmt"

	"pyramids/internal/share"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// fileTime is how a saved file's name gives the time.
const fileTime = "2006-01-02-150405"

// ShareButton opens the page for passing a game on.
func ShareButton(stage *scenes.Stage, record rules.Record) ui.Button {
	return ui.Button{Label: text.T("Share or save"), Glyph: sprites.Share, Do: func() { stage.Push(sharePage(stage, record)) }}
}

func sharePage(stage *scenes.Stage, record rules.Record) *scenes.Page {
	const mostShown = 900
	var outcome, shown string
	var page *scenes.Page
	report := func(success, failure string, err error) {
		before := outcome
		outcome = success
		if err != nil {
			outcome = text.T(failure, text.Cause(err))
		}
		if outcome == before { // the page reads out only what has changed
			stage.Announce(outcome)
		}
		page.Refresh()
	}
	copies := func(r rules.Record) func() {
		return func() {
			link := stage.Host.Link(share.Code(r))
			shown = link
			if len(link) > mostShown {
				shown = ""
			}
			stage.Host.Copy(link, func(err error) {
				report(text.T("Copied. To open it, paste it into Pyramids."), text.Later("It could not be copied: {cause}."), err)
				if host, ok := stage.Host.(scenes.TextOfferer); ok && err != nil {
					host.OfferText(link)
				}
			})
		}
	}
	save := func() {
		shown = ""
		name := fmt.Sprintf("%s-%s.json", record.Game, stage.Host.Now().Format(fileTime))
		stage.Host.Export(name, append(rules.Encode(record), '\n'), func(where string, err error) {
			if errors.Is(err, scenes.ErrUnconfirmed) {
				report(wordDownload(where), "", nil)
				return
			}
			report(text.T("Saved as {place}", where), text.Later("It could not be saved: {cause}."), err)
		})
	}
	page = scenes.NewDialog(stage, text.T("Share"), func(f *ui.Form) {
		f.Buttons(ui.Button{Label: text.T("Copy the deal"), Detail: text.T("A friend starts from the same place"), Glyph: sprites.Copy, Do: copies(share.DealOf(record))})
		f.Buttons(ui.Button{Label: text.T("Copy the whole game"), Detail: text.T("With every move so far"), Glyph: sprites.Copy, Do: copies(record)})
		f.Buttons(ui.Button{Label: text.T("Save as a file"), Detail: text.T("Drop it on Pyramids to open it"), Glyph: sprites.Save, Do: save})
		if outcome != "" {
			f.Text(outcome)
		}
		if shown != "" {
			f.Styled(shown, ui.Small.In(sprites.Turquoise))
			f.Words = f.Words[:len(f.Words)-1] // a link is no use read aloud
		}
	})
	page.Width, page.Anchored = 520, true
	return page
}
