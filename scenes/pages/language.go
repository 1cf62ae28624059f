package pages

import (
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// languageButton has a globe, so that it can be found by someone who cannot read the rest.
func languageButton(stage *scenes.Stage) ui.Button {
	return ui.Button{ID: "language", Label: text.T("Language"), Detail: text.Current().Name(), Glyph: sprites.Globe, Do: Opens(stage, languages)}
}

func languageID(language text.Language) graph.ID { return graph.ID("language " + language) }

// languages lists each by its own name.
func languages(stage *scenes.Stage) *scenes.Page {
	choice := func(label string, language text.Language) ui.Button {
		b := ui.Button{ID: languageID(language), Label: label, Do: func() {
			stage.ChooseLanguage(language)
			stage.Pop()
		}}
		if language == stage.Settings.Language {
			b.Primary, b.Name = true, text.Series([]string{label, text.T("chosen")})
		}
		return b
	}
	page := scenes.NewDialog(stage, text.T("Language"), func(f *ui.Form) {
		const columns = 2
		f.Buttons(choice(text.T("Automatic: {language}", text.Match(stage.Host.Language()).Name()), ""))
		var buttons []ui.Button
		for _, language := range text.Languages() {
			buttons = append(buttons, choice(language.Name(), language))
		}
		rows := float64((len(buttons) + columns - 1) / columns)
		f.Add(ui.Buttons(f.Row(rows*(ui.Touch+4+ui.Gap)-ui.Gap), columns, ui.Gap, buttons...))
		f.Aside(text.T("The translations were made by a language model, and nobody has reviewed them."))
	})
	page.First = languageID(stage.Settings.Language)
	return page
}
