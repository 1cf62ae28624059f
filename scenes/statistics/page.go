// Package statistics is the page of results, charts and recent games.
package statistics

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"pyramids/internal/geom"
	"pyramids/internal/stats"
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

type tab string

const (
	solitaireTab tab = "Solitaire"
	dailyTab     tab = "Daily"
	tilesTab     tab = "Flaming"
	recentTab    tab = "Recent"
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
	made := scenes.NewPage(stage, "Statistics", p.build)
	made.Width, made.Anchored = 680, true
	return made
}

func (p *page) load() {
	p.results = p.stage.Store.Results()
	p.Summary = stats.Summarise(p.results)
}

func (p *page) build(f *ui.Form) {
	var tabs []ui.Option[tab]
	for _, t := range []tab{solitaireTab, dailyTab, tilesTab, recentTab} {
		tabs = append(tabs, ui.Option[tab]{Label: string(t), Value: t})
	}
	ui.Segments(f, f.Row(ui.Touch), "Show", &p.tab, tabs...)
	map[tab]func(*ui.Form){solitaireTab: p.solitaires, dailyTab: p.calendar, tilesTab: p.players, recentTab: p.recent}[p.tab](f)
	if len(p.results) > 0 {
		f.Height += ui.Gap
		f.Buttons(ui.Button{Label: "Reset statistics", Glyph: sprites.Restart, Do: func() {
			scenes.Confirm(p.stage, "Reset statistics?", "All "+ui.Count(len(p.results), "result")+" and their replays will be gone for good.", "Reset", p.reset)
		}})
	}
}

func (p *page) reset() {
	p.stage.Store.ResetResults()
	p.load()
	p.stage.Top().Layout(p.stage.Size())
}

func kindName(k stats.Kind) string {
	grade := "any deal"
	if k.Grade != rules.Ungraded {
		grade = fmt.Sprintf("%.12s", k.Grade)
	}
	return k.Win.Name() + ", " + ui.Count(k.Redeals, "redeal") + ", " + grade
}

func (p *page) solitaires(f *ui.Form) {
	if p.Overall.Played == 0 {
		f.Text("Finish a solitaire, and it will be counted here.")
		return
	}
	if len(p.ByKind) > 1 {
		figures(f, p.Overall)
	}
	if recent := p.Form[max(0, len(p.Form)-100):]; len(recent) > 1 {
		f.Add(ui.Chart{
			Title: "Per cent won of the last ten, game by game", First: len(p.Form) - len(recent) + 1,
			Series: []ui.Series{{Colour: sprites.Gold, Values: recent}},
		}.Node(f.Row(130)))
	}
	for _, k := range p.ByKind {
		f.Heading(kindName(k.Kind))
		bar(f, k.Score)
		figures(f, *k)
	}
	f.Aside("Wins with help are counted apart, and set no streak or best.")
}

func figures(f *ui.Form, s stats.Solitaires) {
	best, fewest := "–", "–"
	if s.Won > 0 {
		best, fewest = ui.Clock(float64(s.BestSeconds)), fmt.Sprint(s.FewestMoves)
	}
	all := append(scoreFigures(s.Score),
		ui.Figure{Label: "Streak", Value: fmt.Sprint(s.Streak)}, ui.Figure{Label: "Best streak", Value: fmt.Sprint(s.BestStreak)},
		ui.Figure{Label: "Best time", Value: best}, ui.Figure{Label: "Fewest moves", Value: fewest})
	if f.Width < 600 {
		f.Figures(all[:4]...)
		all = all[4:]
	}
	f.Figures(all...)
}

func scoreFigures(s stats.Score) []ui.Figure {
	return []ui.Figure{{Label: "Played", Value: fmt.Sprint(s.Played)}, {Label: "Won", Value: fmt.Sprint(s.Won)}, {Label: "With help", Value: fmt.Sprint(s.Helped)}}
}

// bar shows the shares won, and won with help.
func bar(f *ui.Form, s stats.Score) {
	f.Paint(16, func(c *graph.Canvas, box geom.Rect) {
		c.Text(fmt.Sprintf("%.0f%% won", 100*float64(s.Won)/float64(s.Played)), box.CutRight(72, ui.Gap), ui.Small.In(sprites.Gold).At(graph.Right))
		box = box.Inset(0, 2)
		c.Box(box, 6, sprites.Night)
		share := func(n int) geom.Rect { return geom.R(box.X, box.Y, box.W*float64(n)/float64(s.Played), box.H) }
		c.Box(share(s.Won+s.Helped), 6, sprites.Turquoise)
		c.Box(share(s.Won), 6, sprites.Gold)
	})
}

func (p *page) players(f *ui.Form) {
	if len(p.Players) == 0 {
		f.Text("Finish a game of Flaming Pyramids, and it will be counted here.")
	}
	for _, player := range p.Players {
		name := player.Name
		if player.Level != rules.Human {
			name += " (computer)"
		}
		f.Heading(name)
		bar(f, player.Score)
		f.Figures(append(scoreFigures(player.Score), ui.Figure{Label: "Mayhem", Value: fmt.Sprint(player.Mayhem)})...)
	}
}

const recentGames = 20

func (p *page) recent(f *ui.Form) {
	if len(p.results) == 0 {
		f.Text("Finished games are listed here, to be replayed.")
	}
	for i, r := range slices.Backward(p.results[max(0, len(p.results)-recentGames):]) {
		b := ui.Button{Glyph: sprites.Flame, Label: outcome(r), Do: func() { p.replay(r) }, Detail: r.Time.Local().Format(ui.WhenLayout)}
		if r.Cards != nil {
			b.Glyph, b.Detail = sprites.Cards, b.Detail+" · "+r.Cards.Win.Name()
		}
		b.Name = fmt.Sprint("Replay ", i+1, ": ", b.Label)
		f.Buttons(b)
	}
}

func outcome(r stats.Result) string {
	help := ""
	if r.Helped {
		help = ", with help"
	}
	if c := r.Cards; c != nil && c.Won {
		return "Won in " + ui.Clock(float64(c.Seconds)) + help
	} else if c != nil {
		return "Lost after " + ui.Count(c.Moves, "move")
	}
	var winner string
	var others []string
	for _, seat := range r.Seats {
		if seat.Won {
			winner = seat.Name
		} else {
			others = append(others, seat.Name)
		}
	}
	return winner + " beat " + strings.Join(others, ", ")
}

func (p *page) replay(r stats.Result) {
	switch game := p.stage.Store.Replay(r).(type) {
	case *solitaire.Game:
		p.stage.Push(cardtable.NewReplay(p.stage, game))
	case *flaming.Game:
		p.stage.Push(tileboard.NewReplay(p.stage, game, 0))
	default:
		p.stage.Toast("That game's moves were not kept.")
	}
}
