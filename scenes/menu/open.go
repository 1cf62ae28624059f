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
	"pyramids/scenes/dynasty"
	"pyramids/scenes/games"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
)

// Open goes straight to a game from outside. Any unfinished game stays as it is.
func (m *Menu) Open(game match.Game) {
	code := share.Code(game.Record())
	adopted := local.Adopt(m.Stage.Store, game)
	m.visitor = visitor{game: adopted, screen: games.Play(m.Stage, adopted), code: code}
	m.Stage.Home(m.visitor.screen)
}

// Receive opens a pasted, dropped or chosen code, link, record, backup, challenge or invitation, or says why it cannot.
func (m *Menu) Receive(data []byte) {
	if backup.Is(data) {
		pages.Restore(m.Stage, data)
		return
	}
	if m.ownDeck != nil && m.Stage.Top() == scenes.Scene(m.ownDeck.page) && !protocol.IsInvitation(string(data)) {
		m.ownDeck.paste(data)
		return
	}
	if challenge, found, err := share.FindChallenge(data); found {
		m.openChallenge(challenge, err)
		return
	}
	game, err := share.Parse(data, m.Stage.Settings.Solitaire)
	if err == nil {
		m.Open(game)
	} else if m.Friends.Expects(string(data)) {
		err = m.Friends.Join(string(data))
	}
	if err != nil {
		m.refuse(err)
	}
}

func (m *Menu) openChallenge(challenge share.Challenge, err error) {
	if err != nil {
		m.refuse(err)
		return
	}
	m.visitor = visitor{screen: dynasty.Challenged(m.Stage, challenge), code: challenge.Code()}
}

func (m *Menu) refuse(err error) {
	m.Stage.Play(audio.Refuse)
	scenes.Tell(m.Stage, text.T("Cannot open that"), ui.Sentence(text.Cause(err)))
}
