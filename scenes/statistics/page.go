// Package statistics is the page of results, charts and recent games.
package statistics

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/letters"
	"pyramids/internal/local"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/daily"
	"pyramids/scenes/games"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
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
	tab tab
}

// New makes the page.
func New(stage *scenes.Stage) *scenes.Page {
	p := &page{stage: stage, tab: solitaireTab}
	p.load()
	made := scenes.NewPage(stage, text.T("Statistics"), p.build)
	made.Width, made.Anchored = 680, true
	return made
}

func (p *page) load() {
	p.results = p.stage.Store.Results()
	p.Summary = local.Summary(p.stage.Store, p.results)
}

func (p *page) build(f *ui.Form) {
	tabs := []ui.Option[tab]{
		{Label: text.T("Solitaire"), Value: solitaireTab}, {Label: text.T("Daily"), Value: dailyTab},
		{Label: text.T("Flaming"), Value: tilesTab}, {Label: text.T("Recent"), Value: recentTab},
	}
	ui.Tabs(f, text.T("Show"), &p.tab, tabs...)
	map[tab]func(*ui.Form){solitaireTab: p.solitaires, dailyTab: p.dailies, tilesTab: p.players, recentTab: p.recent}[p.tab](f)
	if len(p.results) > 0 && p.tab == recentTab {
		row := f.Row(ui.Touch)
		reset := ui.Button{Label: text.T("Reset…"), Name: text.T("Reset statistics"), Do: p.askReset}
		f.Add(reset.Node(row.CutRight(ui.Strong.Width(reset.Label)+2*ui.Pad, 0)))
	}
}

func (p *page) dailies(f *ui.Form) { daily.Figures(p.stage, f) }

func (p *page) players(f *ui.Form) {
	if len(p.Players) == 0 {
		f.Text(text.T("Finish a game of Flaming Pyramids, and it will be counted here."))
	}
	rivalries := stats.Rivalries(p.results)
	for _, level := range rules.Computers() {
		if rivalries[level].Played > 0 {
			f.Heading(text.T("You against {rival}", text.RivalInFull(level)))
			bar(f, rivalries[level].Score)
		}
	}
	for _, player := range p.Players {
		player.Name = letters.Shown(player.Name)
		if player.Level != rules.Human && rivalries[player.Level].Played > 0 {
			continue
		}
		name := text.Player(player.Name, player.Level)
		if player.Level != rules.Human {
			name = text.T("{rival} (computer)", text.RivalInFull(player.Level))
		}
		f.Heading(name)
		bar(f, player.Score)
		f.Aside(text.N(player.Mayhem, "Set off {n} collapse, fire or Curse.", "Set off {n} collapses, fires and Curses."))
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
			b.Glyph, b.Detail = sprites.Cards, text.Facts(b.Detail, text.Rules(r.Cards.Options))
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
	if game, _, err := local.Load(p.stage.Store, save); err == nil { // or else the stage tells of the damage
		p.stage.Push(games.Replay(p.stage, game, 0))
	}
}

// askReset counts afresh, and forgets no more than it has asked about, whatever other windows add meanwhile.
func (p *page) askReset() {
	p.load()
	counted := p.results
	question := text.N(len(counted), "The {n} result and its replay will be gone for good.", "All {n} results and their replays will be gone for good.")
	question = text.Join(question, text.T("The calendar and the journey keep their medals and stars."))
	scenes.Confirm(p.stage, text.T("Reset statistics?"), question, text.T("Reset"), func() {
		p.stage.Store.Forget(counted)
		p.load()
		p.stage.Top().Layout(p.stage.Size())
	})
}

// bar shows the shares won, won with help and not won, over a legend that gives their numbers.
func bar(f *ui.Form, s stats.Score) {
	parts := []struct {
		count  int
		words  string
		colour paint.Colour
	}{
		{s.Won, text.T("{count} won", text.Number(s.Won)), sprites.Gold},
		{s.Helped, text.T("{count} with help", text.Number(s.Helped)), sprites.Turquoise},
		{s.Played - s.Won - s.Helped, text.T("{count} not won", text.Number(s.Played-s.Won-s.Helped)), sprites.Lapis.Lighter(0.1)},
	}
	f.Words = append(f.Words, ui.Sentence(text.Series([]string{parts[0].words, parts[1].words, parts[2].words})))
	const dot, apart = 15, 14
	var places []geom.Vec
	at := geom.Vec{}
	for _, part := range parts {
		width := dot + ui.Small.Width(part.words)
		if at.X > 0 && at.X+width > f.Width {
			at = geom.V(0, at.Y+ui.Small.Leading())
		}
		places = append(places, at)
		at.X += width + apart
	}
	f.Paint(36+at.Y, func(c *graph.Canvas, box geom.Rect) {
		track, upTo := box.CutTop(12, 6), s.Played
		for _, part := range slices.Backward(parts) {
			c.Box(geom.R(track.X, track.Y, track.W*float64(upTo)/float64(s.Played), track.H), 6, part.colour)
			upTo -= part.count
		}
		for i, part := range parts {
			key := geom.R(box.X, box.Y, box.W-places[i].X, ui.Small.Leading()).Moved(places[i])
			c.Disc(key.CutLeft(10, dot-10).Centre(), 5, part.colour)
			c.Text(part.words, key, ui.Small)
		}
	})
}
