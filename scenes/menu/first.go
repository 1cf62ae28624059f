package menu

import (
	"slices"

	"pyramids/internal/match"
	"pyramids/internal/settings"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/scenes/lessons"
	"pyramids/scenes/play"
)

// Everyone's first games are the same, so that they start with no search. The solitaire is an Easy one.
const (
	firstSolitaire rules.Deal = 15
	firstDuel      rules.Deal = 13
)

// playSolitaire deals at once for a newcomer, who has no way to choose between variants yet.
func (m *Menu) playSolitaire() {
	now, usual := m.Stage.Settings, settings.Default()
	if now.Solitaire != usual.Solitaire || now.Grade != usual.Grade || m.hasPlayed(rules.Solitaire) {
		m.setUpSolitaire()
		return
	}
	game := solitaire.NewGame(firstSolitaire, now.Solitaire)
	game.Grade = rules.Easy
	m.Start(game)
	if screen, ok := m.Stage.Top().(*play.Screen); ok && !lessons.Solitaire[0].Learnt(now) {
		screen.Note.Say(text.T("Clear free cards in pairs that add up to 13. A king goes alone. Tap the stock to draw."))
	}
}

// playFlaming seats a newcomer against the gentlest rival.
func (m *Menu) playFlaming() {
	now, usual := m.Stage.Settings, settings.Default()
	if now.Flaming != usual.Flaming || now.Seats != usual.Seats || m.hasPlayed(rules.Flaming) {
		m.setUpFlaming()
		return
	}
	owner, rival := now.Person(), rules.Player{Level: rules.Computers()[0]}
	if owner.Colour == rival.Colour {
		rival.Colour++
	}
	game := match.DealTiles(firstDuel, now.Flaming, false)
	game.Seats = []rules.Player{owner, rival}
	m.Start(game)
}

// hasPlayed reports whether a game of a kind has been dealt here. Dailies and levels have no set-up, and do not count.
func (m *Menu) hasPlayed(kind rules.GameName) bool {
	begun := func(save store.Save) bool { return save.Record.Daily == "" }
	finished := func(r stats.Result) bool { return (r.Cards != nil) == (kind == rules.Solitaire) && r.Daily() == "" }
	return slices.ContainsFunc(ofKind(m.Stage.Store.Games(), kind), begun) || slices.ContainsFunc(m.Stage.Store.Results(), finished)
}
