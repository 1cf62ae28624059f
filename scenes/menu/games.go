package menu

import (
	"fmt"
	"strings"
	"time"

	"pyramids/audio"
	"pyramids/internal/match"
	"pyramids/internal/store"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
	"pyramids/scenes"
	"pyramids/scenes/cardtable"
	"pyramids/scenes/graph"
	"pyramids/scenes/tileboard"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

// Open goes straight to a game, new or from outside. Any unfinished game stays as it is.
func (m *Menu) Open(game match.Game) {
	m.Stage.Store.Adopt(game)
	m.show(game)
}

func (m *Menu) show(game match.Game) {
	switch g := game.(type) {
	case *solitaire.Game:
		m.Stage.Home(cardtable.New(m.Stage, g))
	case *flaming.Game:
		m.Stage.Home(tileboard.New(m.Stage, g))
	}
}

// Receive opens a pasted or dropped code, link or record, or says why it cannot.
func (m *Menu) Receive(data []byte) {
	game, err := match.Parse(data)
	if err != nil {
		m.Stage.Play(audio.Refuse)
		scenes.Tell(m.Stage, "Cannot open that", ui.Sentence(err.Error()))
		return
	}
	m.Open(game)
}

func (m *Menu) showOpen() {
	const longestCode = 100_000
	code := &graph.Editor{Limit: longestCode, Changed: func(string) {}}
	code.Submit = func() { m.Receive([]byte(code.Text())) }
	m.Stage.Push(scenes.NewDialog(m.Stage, "Open a game", func(f *ui.Form) {
		f.Text("Paste a shared code or link, or drop a record's file anywhere on the game.")
		f.Add(ui.Field(f.Row(ui.Touch), "Code or link", "Code or link", code))
		f.Footer = []ui.Button{
			{Label: "Paste", Glyph: sprites.Paste, Do: m.Stage.Host.Paste},
			{Label: "Open", Primary: true, Do: code.Submit, Off: func() bool { return code.Text() == "" }},
		}
	}))
}

func (m *Menu) unfinishedOf(kind rules.Game) (games []store.Saved) {
	for _, saved := range m.unfinished {
		if _, cards := saved.Game.(*solitaire.Game); cards == (kind == rules.Solitaire) {
			games = append(games, saved)
		}
	}
	return games
}

func (m *Menu) resume(saved store.Saved) {
	if game := m.Stage.Store.Resume(saved); game != nil {
		m.show(game)
		return
	}
	m.Stage.Home()
	m.Stage.Toast("That game has ended in another window.")
}

// withContinue puts a Continue button before a poster's others, if there is a game to continue.
func (m *Menu) withContinue(kind rules.Game, buttons []ui.Button) []ui.Button {
	games := m.unfinishedOf(kind)
	if len(games) == 0 {
		return buttons
	}
	buttons[0].Label, buttons[0].Glyph, buttons[0].Primary = "New", sprites.Shuffle, false
	return append([]ui.Button{{Label: "Continue", Name: "Continue " + string(kind), Glyph: sprites.Play, Primary: true, Do: func() {
		if len(games) == 1 {
			m.resume(games[0])
			return
		}
		m.Stage.Push(scenes.NewDialog(m.Stage, "Unfinished games", func(f *ui.Form) {
			for i, saved := range games {
				f.Buttons(ui.Button{
					Label: describe(saved.Game), Name: fmt.Sprint("Game ", i+1, ": ", describe(saved.Game)), Glyph: sprites.Play,
					Detail: saved.Time.Local().Format(ui.WhenLayout) + " · " + ui.Count(len(saved.Game.Record().Moves), "move"),
					Do:     func() { m.resume(saved) },
				})
			}
		}))
	}}}, buttons...)
}

// describe never gives a tile game's deal number, which may be a secret.
func describe(game match.Game) string {
	if g, ok := game.(*solitaire.Game); ok {
		return cardtable.Title(g)
	}
	var names []string
	for _, p := range match.Players(game.(*flaming.Game)) {
		names = append(names, p.Name)
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}

// begin starts a new game, after asking about the latest unfinished one of its kind.
func (m *Menu) begin(kind rules.Game, start func()) {
	m.unfinished = m.Stage.Store.Unfinished()
	games := m.unfinishedOf(kind)
	if len(games) == 0 {
		start()
		return
	}
	m.Stage.Push(scenes.NewDialog(m.Stage, "A game is unfinished", func(f *ui.Form) {
		f.Styled(describe(games[0].Game), ui.Strong)
		if kind == rules.Solitaire && !games[0].Game.Noted().Counted {
			f.Aside("Giving it up counts as a loss.")
		}
		f.Buttons(ui.Button{Label: "Keep it, and start the new game too", Do: start})
		f.Footer = []ui.Button{
			{Label: "Continue it", Primary: true, Do: func() { m.resume(games[0]) }},
			{Label: "Give it up", Destroys: true, Do: func() {
				if m.Stage.Store.Resume(games[0]) != nil {
					m.Stage.Store.GiveUp()
				}
				start()
			}},
		}
	}))
}

// playDaily goes on with today's deal if it is under way.
func (m *Menu) playDaily() {
	for _, saved := range m.unfinished {
		if saved.Game.Noted().Daily == m.Stage.Host.Now().Format(time.DateOnly) {
			m.resume(saved)
			return
		}
	}
	m.begin(rules.Solitaire, func() { m.Stage.Home(cardtable.Daily(m.Stage)) })
}
