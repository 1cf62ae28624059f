package menu

import (
	"pyramids/audio"
	"pyramids/internal/backup"
	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/online/protocol"
	"pyramids/internal/share"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/games"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/sprites"
)

// Open goes straight to a game from outside. Any unfinished game stays as it is.
func (m *Menu) Open(game match.Game) {
	code := share.Code(game.Record())
	adopted := local.Adopt(m.Stage.Store, game)
	m.visitor = visitor{game: adopted, screen: games.Play(m.Stage, adopted), code: code}
	m.Stage.Home(m.visitor.screen)
}

// Receive opens a pasted, dropped or chosen code, link, record, backup or invitation, or says why it cannot.
func (m *Menu) Receive(data []byte) {
	if backup.Is(data) {
		pages.Restore(m.Stage, data)
		return
	}
	if m.ownDeck != nil && m.Stage.Top() == scenes.Scene(m.ownDeck.page) && !protocol.IsInvitation(string(data)) {
		m.ownDeck.paste(data)
		return
	}
	game, err := share.ParseWith(data, m.Stage.Settings.Solitaire)
	if err == nil {
		m.Open(game)
	} else if m.Friends.Expects(string(data)) {
		err = m.Friends.Join(string(data))
	}
	if err != nil {
		m.Stage.Play(audio.Refuse)
		scenes.Tell(m.Stage, text.T("Cannot open that"), ui.Sentence(text.Cause(err)))
	}
}

func (m *Menu) showOpen() {
	const longestCode = 100_000
	code := &graph.Editor{Limit: longestCode, Changed: func(string) {}}
	code.Submit = func() { m.Receive([]byte(code.Text())) }
	m.Stage.Push(scenes.NewDialog(m.Stage, text.T("Open a game"), func(f *ui.Form) {
		f.Text(text.T("Paste a shared code, a link or a deck, or choose a saved file."))
		f.Add(ui.Field(f.Row(ui.Touch), text.T("Code or link"), text.T("Code or link"), code))
		f.Buttons(ui.Button{Label: text.T("Choose a file"), Glyph: sprites.Save, Do: func() { m.Stage.ChooseFile(m.Receive) }})
		f.Footer = []ui.Button{
			{Label: text.T("Paste"), Glyph: sprites.Paste, Do: m.Stage.Host.Paste},
			{Label: text.T("Open"), Primary: true, Do: code.Submit, Off: func() bool { return code.Text() == "" }},
		}
	}))
}
