// Package statistics is the page of results, charts and recent games.
package statistics

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"pyramids/internal/geom"
	"pyramids/internal/referee"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/graph"
	"pyramids/scenes/internal/games"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

type tab uint8

const (
	solitaireTab tab = iota
	dailyTab
	tilesTab
	recentTab
)

type page struct {
	stage   *scenes.Stage
	results []stats.Result
	stats.Summary
	tab   tab
	month time.Time // its first day
}

// New makes the page.
func New(stage *scenes.Stage) *scenes.Page {
	today := stage.Host.Now()
	p := &page{stage: stage, tab: solitaireTab, month: time.Date(today.Year(), today.Month(), 1, 0, 0, 0, 0, time.UTC)}
	p.load()
	made := scenes.NewPage(stage, text.T("Statistics"), p.build)
	made.Width, made.Anchored = 680, true
	return made
}

func (p *page) load() {
	p.results = p.stage.Store.Results()
	p.Summary = stats.Summarise(p.results)
}

func (p *page) build(f *ui.Form) {
	tabs := []ui.Option[tab]{
		{Label: text.T("Solitaire"), Value: solitaireTab}, {Label: text.T("Daily"), Value: dailyTab},
		{Label: text.T("Flaming"), Value: tilesTab}, {Label: text.T("Recent"), Value: recentTab},
	}
	ui.Segments(f, f.Row(ui.Touch), text.T("Show"), &p.tab, tabs...)
	map[tab]func(*ui.Form){solitaireTab: p.solitaires, dailyTab: p.calendar, tilesTab: p.players, recentTab: p.recent}[p.tab](f)
	if len(p.results) > 0 {
		f.Height += ui.Gap
		f.Buttons(ui.Button{Label: text.T("Reset statistics"), Glyph: sprites.Restart, Do: p.askReset})
	}
}

func (p *page) solitaires(f *ui.Form) {
	if p.Overall.Played == 0 {
		f.Text(text.T("Finish a solitaire, and it will be counted here."))
		return
	}
	if len(p.ByKind) > 1 {
		figures(f, p.Overall)
	}
	if recent := p.Form[max(0, len(p.Form)-100):]; len(recent) > 1 {
		f.Add(ui.Chart{
			Title: text.T("Per cent won of the last ten, game by game"), First: len(p.Form) - len(recent) + 1,
			Series: []ui.Series{{Colour: sprites.Gold, Values: recent}},
		}.Node(f.Row(130)))
	}
	for _, k := range p.ByKind {
		f.Heading(groupName(k.Group))
		bar(f, k.Score)
		figures(f, *k)
	}
	f.Aside(text.T("Wins with help are counted apart, and set no streak or best."))
}

func figures(f *ui.Form, s stats.Solitaires) {
	best, fewest := "–", "–"
	if s.Won > 0 {
		best, fewest = ui.Clock(float64(s.BestSeconds)), fmt.Sprint(s.FewestMoves)
	}
	all := append(scoreFigures(s.Score),
		ui.Figure{Label: text.T("Streak"), Value: fmt.Sprint(s.Streak)}, ui.Figure{Label: text.T("Best streak"), Value: fmt.Sprint(s.BestStreak)},
		ui.Figure{Label: text.T("Best time"), Value: best}, ui.Figure{Label: text.T("Fewest moves"), Value: fewest})
	if f.Width < 600 {
		f.Figures(all[:4]...)
		all = all[4:]
	}
	f.Figures(all...)
}

func scoreFigures(s stats.Score) []ui.Figure {
	return []ui.Figure{{Label: text.T("Played"), Value: fmt.Sprint(s.Played)}, {Label: text.T("Won"), Value: fmt.Sprint(s.Won)}, {Label: text.T("With help"), Value: fmt.Sprint(s.Helped)}}
}

// bar shows the shares won, and won with help.
func bar(f *ui.Form, s stats.Score) {
	won := text.T("{share}% won", text.Number((200*s.Won+s.Played)/(2*s.Played)))
	f.Words = append(f.Words, ui.Sentence(won))
	f.Paint(16, func(c *graph.Canvas, box geom.Rect) {
		c.Text(won, box.CutRight(72, ui.Gap), ui.Small.In(sprites.Gold).At(graph.Right))
		box = box.Inset(0, 2)
		c.Box(box, 6, sprites.Night)
		share := func(n int) geom.Rect { return geom.R(box.X, box.Y, box.W*float64(n)/float64(s.Played), box.H) }
		c.Box(share(s.Won+s.Helped), 6, sprites.Turquoise)
		c.Box(share(s.Won), 6, sprites.Gold)
	})
}

func (p *page) players(f *ui.Form) {
	if len(p.Players) == 0 {
		f.Text(text.T("Finish a game of Flaming Pyramids, and it will be counted here."))
	}
	for _, player := range p.Players {
		name := player.Name
		if player.Level != rules.Human {
			name = text.T("{level} (computer)", text.Level(player.Level))
		}
		f.Heading(name)
		bar(f, player.Score)
		f.Figures(append(scoreFigures(player.Score), ui.Figure{Label: text.T("Mayhem"), Value: fmt.Sprint(player.Mayhem)})...)
	}
}

const recentGames = 20

func (p *page) recent(f *ui.Form) {
	if len(p.results) == 0 {
		f.Text(text.T("Finished games are listed here, to be replayed."))
	}
	for i, r := range slices.Backward(p.results[max(0, len(p.results)-recentGames):]) {
		b := ui.Button{Glyph: sprites.Flame, Label: games.Outcome(r), Do: func() { p.replay(r) }, Detail: text.Moment(r.Time)}
		if r.Cards != nil {
			b.Glyph, b.Detail = sprites.Cards, text.Facts(b.Detail, text.Goal(r.Cards.Win))
		}
		b.Name = text.T("Replay {number}: {outcome}", text.Number(i+1), b.Label)
		f.Buttons(b)
	}
}

func (p *page) replay(r stats.Result) {
	save, kept := p.stage.Store.Replay(r)
	if !kept {
		p.stage.Toast(text.T("That game's moves were not kept."))
		return
	}
	if game, _, err := referee.Load(p.stage.Store, save); err == nil { // or else the stage tells of the damage
		p.stage.Push(games.Replay(p.stage, game, 0))
	}
}

func groupName(g stats.Group) string {
	if g.Daily {
		return text.T("Daily deals")
	}
	return text.Facts(text.Goal(g.Win), text.N(g.Redeals, "{n} redeal", "{n} redeals"), cmp.Or(text.Grade(g.Grade), text.T("Any deal")))
}

// askReset counts afresh, and forgets no more than it has asked about, whatever other windows add meanwhile.
func (p *page) askReset() {
	p.load()
	counted := p.results
	question := text.N(len(counted), "The {n} result and its replay will be gone for good.", "All {n} results and their replays will be gone for good.")
	scenes.Confirm(p.stage, text.T("Reset statistics?"), question, text.T("Reset"), func() {
		p.stage.Store.Forget(counted)
		p.load()
		p.stage.Top().Layout(p.stage.Size())
	})
}
