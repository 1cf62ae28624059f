package menu

import (
	"slices"

	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/store"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/scenes"
	"pyramids/scenes/cards"
	"pyramids/scenes/games"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// Start goes straight to a game that has just been dealt. Any unfinished game stays as it is.
func (m *Menu) Start(game match.Game) { m.Stage.Home(games.Start(m.Stage, game)) }

// Deal is Start for a solitaire of the grade last chosen.
func (m *Menu) Deal(o solitaire.Options) {
	m.Stage.Home(cards.Deal(m.Stage, o, m.Stage.Settings.Grade))
}

// Continue goes to the latest unfinished game, if there is one.
func (m *Menu) Continue() {
	if unfinished := m.Stage.Store.Games(); len(unfinished) > 0 {
		m.resume(unfinished[0])
	}
}

func ofKind(saves []store.Save, kind rules.GameName) []store.Save {
	return slices.DeleteFunc(ordinary(saves), func(s store.Save) bool { return s.Record.Game != kind })
}

func (m *Menu) resume(save store.Save) {
	game, err := local.Resume(m.Stage.Store, save)
	if err == nil {
		m.Stage.Home(append(m.origin(save), games.Play(m.Stage, game))...)
		return
	}
	m.Stage.Home() // the stage tells of any other trouble
	if store.Gone(err) {
		m.Stage.Toast(text.T("That game has ended in another window."))
	}
}

func continueID(kind rules.GameName) graph.ID { return graph.ID("continue " + kind) }

// withContinue puts a Continue button before a poster's others, if there is a game to continue.
func (m *Menu) withContinue(kind rules.GameName, name string, buttons []ui.Button) []ui.Button {
	if len(ofKind(m.unfinished, kind)) == 0 {
		return buttons
	}
	buttons[0].Label, buttons[0].Glyph, buttons[0].Primary = text.T("New"), sprites.Shuffle, false
	resume := ui.Button{ID: continueID(kind), Label: text.T("Continue"), Name: name, Glyph: sprites.Play, Primary: true}
	resume.Do = func() { m.chooseGame(kind) }
	return append([]ui.Button{resume}, buttons...)
}

// chooseGame lists the games afresh, since another window may have changed them.
func (m *Menu) chooseGame(kind rules.GameName) {
	unfinished := ofKind(m.Stage.Store.Games(), kind)
	switch len(unfinished) {
	case 0:
		m.resume(ofKind(m.unfinished, kind)[0])
	case 1:
		m.resume(unfinished[0])
	default:
		m.Stage.Push(m.gamesPage(unfinished))
	}
}

func (m *Menu) gamesPage(unfinished []store.Save) *scenes.Page {
	const atOnce = 20
	shown := atOnce
	return scenes.NewDialog(m.Stage, text.T("Unfinished games"), func(f *ui.Form) {
		for i, save := range unfinished[:min(shown, len(unfinished))] {
			title := games.Title(save)
			f.Buttons(ui.Button{
				Label: title, Name: text.T("Game {number}: {title}", text.Number(i+1), title), Glyph: sprites.Play,
				Detail: text.Facts(text.Moment(save.Time), text.N(save.Moves, "{n} move", "{n} moves")),
				Do:     func() { m.resume(save) },
			})
		}
		if shown < len(unfinished) {
			f.Buttons(ui.Button{Label: text.T("Show older games"), Do: func() { shown *= 2 }})
		}
	})
}

// begin starts a new game, after asking about the latest unfinished one of its kind.
// One with no move in it is put away unasked, as leaving it costs nothing. Rated ones are for beginTiles.
func (m *Menu) begin(kind rules.GameName, start func()) {
	for _, save := range ofKind(m.Stage.Store.Games(), kind) {
		game, err := local.Resume(m.Stage.Store, save)
		switch {
		case err != nil, game.Rated():
		case game.Started():
			m.askAbout(save, game, start)
			return
		default:
			game.GiveUp()
		}
	}
	start()
}

// beginTiles is begin for a tile game, which first asks about any rated one that starting it would lose.
func (m *Menu) beginTiles(game match.Game, start func()) {
	lost := local.Forfeits(m.Stage.Store, game)
	if len(lost) == 0 {
		m.begin(rules.Flaming, start)
		return
	}
	m.Stage.Push(scenes.NewDialog(m.Stage, text.T("A game is unfinished"), func(f *ui.Form) {
		for _, save := range lost {
			f.Styled(games.Title(save), ui.Strong)
		}
		f.Aside(text.T("It is rated, so starting another loses it."))
		f.Footer = []ui.Button{
			{Label: text.T("Continue it"), Primary: true, Do: func() { m.resume(lost[0]) }},
			{Label: text.T("Give it up"), Destroys: true, Do: start},
		}
	}))
}

func (m *Menu) askAbout(save store.Save, game *local.Play, start func()) {
	atStake := game.AtStake()
	giveUp := func() {
		game.GiveUp()
		start()
	}
	m.Stage.Push(scenes.NewDialog(m.Stage, text.T("A game is unfinished"), func(f *ui.Form) {
		f.Styled(games.Title(save), ui.Strong)
		if atStake {
			f.Aside(text.T("Giving it up counts as a loss."))
		}
		f.Buttons(ui.Button{Label: text.T("Keep it, and start the new game too"), Do: start})
		f.Footer = []ui.Button{
			{Label: text.T("Continue it"), Primary: true, Do: func() { m.resume(save) }},
			{Label: text.T("Give it up"), Destroys: true, Do: giveUp},
		}
	}))
}
