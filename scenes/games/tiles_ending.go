package games

import (
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/play"
	"pyramids/sprites"
)

// EndingDelay is next to nothing, as the board has shown the last move to its end.
func (*tilesAide) EndingDelay() play.Timer { return 1e-9 }

func (a *tilesAide) winner() rules.Player { return a.match.Players()[a.match.Now().Winner()] }

// ShowEnding has fireworks only for a person.
func (a *tilesAide) ShowEnding() {
	page := a.resultsPage()
	if a.winner().Level == rules.Human {
		a.stage.Push(pages.Celebrate(page))
		return
	}
	a.stage.Play(audio.Loss)
	page.Interrupts()
	a.stage.Push(page)
}

func (a *tilesAide) resultsPage() *scenes.Page {
	a.tally = a.match.Tally()
	results := a.stage.Store.Results()
	page := scenes.NewDialog(a.stage, a.headline(), func(f *ui.Form) { a.results(f, results) })
	page.Width, page.Corner = 620, a.contest.ShareButton()
	page.Emblem = func(c *graph.Canvas, width float64) {
		c.Art(graph.Medallion, geom.Vec{}, width*1.25, sprites.White)
		award.PaintFace(c, a.winner(), sprites.Triumphant, geom.Vec{}, width*0.8)
	}
	return page
}

func (a *tilesAide) results(f *ui.Form, results []stats.Result) {
	series := stats.SeriesOf(results, a.match.SeriesID())
	podium(f, a.places(), geom.Clamp(a.stage.Size().Y*0.24, 132, 180))
	if series.Games > 1 {
		f.Styled(SeriesScore(a.match.Players(), series), ui.Strong.At(graph.Centre))
	}
	next := a.rivalNews(f, results)
	for _, line := range a.awards() {
		newsRow(f, line)
	}
	replay := ui.Button{Label: text.T("Replay"), Glyph: sprites.Play, Do: func() { a.replay(0) }}
	if a.referee.People() == 0 {
		f.Buttons(replay)
	} else {
		f.Buttons(ui.Button{Label: text.T("Review"), Name: text.T("Review with the coach"), Glyph: sprites.Hint, Do: a.showReview}, replay)
	}
	leave := pages.MainMenuButton(a.stage)
	if a.match.Journey != "" {
		leave = play.MapButton(a.contest.Screen)
	} else if next != rules.Human {
		f.Buttons(ui.Button{Label: text.T("Play {rival} next", text.RivalInFull(next)), Glyph: sprites.Flame, Do: func() { a.challenge(next) }})
	}
	a.figures(f)
	a.contest.ExplainCount(f)
	f.Footer = []ui.Button{{Label: text.T("Rematch"), Primary: true, Do: a.rematch}, leave}
}

func (a *tilesAide) figures(f *ui.Form) {
	var rows []ui.TableRow
	for _, p := range a.places() {
		did := a.tally.Seats[p.seat]
		rows = append(rows, ui.TableRow{Name: p.player.Name, Colour: award.ColourOf(p.player), Cells: ui.Cells(did.Taken, did.Curses, did.Cursed)})
	}
	f.Table([]string{text.T("Tiles taken"), text.T("Curses cast"), text.T("Curses suffered")}, rows)
	chart := a.chart()
	n := f.Add(chart.Node(f.Row(130)))
	n.NoFocus = true // the Replay button is the keyboard's way in
	n.Tap = func() { a.replay(a.tally.Turns[chart.Place(n, n.ToLocal(a.stage.Top().Core().Pointer()))]) }
	facts := []string{text.N(len(a.tally.Turns)-1, "{n} turn", "{n} turns"), a.About()}
	if a.match.Helped {
		facts = append(facts, text.T("with help"))
	}
	f.Aside(text.Facts(facts...))
}

func (a *tilesAide) replay(from int) { a.stage.Push(Replay(a.stage, a.copyOfGame(), from)) }

func (a *tilesAide) copyOfGame() *flaming.Game {
	game, err := flaming.Open(a.match.Record())
	if err != nil {
		panic(err) // a game's own record always opens
	}
	return game
}

// awards names up to three feats, each of which one player did better than anyone else.
func (a *tilesAide) awards() (lines []string) {
	const most = 3
	for _, feat := range []struct {
		least   int
		measure func(flaming.Figures) int
		words   func(count int, player string) string
	}{
		{3, func(did flaming.Figures) int { return did.BiggestFire }, func(n int, player string) string {
			return text.N(n, "Biggest fire: {player}, {n} tile", "Biggest fire: {player}, {n} tiles", player)
		}},
		{1, func(did flaming.Figures) int { return did.Curses }, func(n int, player string) string {
			return text.N(n, "Most Curses cast: {player}, {n}", "Most Curses cast: {player}, {n}", player)
		}},
		{4, func(did flaming.Figures) int { return did.LongestCalm }, func(n int, player string) string {
			return text.N(n, "Steadiest hand: {player}, {n} safe turn", "Steadiest hand: {player}, {n} safe turns", player)
		}},
		{3, func(did flaming.Figures) int { return did.LongestChain }, func(n int, player string) string {
			return text.N(n, "Longest chain: {player}, {n} mishap", "Longest chain: {player}, {n} mishaps", player)
		}},
	} {
		var counts []int
		for _, did := range a.tally.Seats {
			counts = append(counts, feat.measure(did))
		}
		best := slices.Max(counts)
		seat := slices.Index(counts, best)
		if best >= feat.least && !slices.Contains(counts[seat+1:], best) && len(lines) < most {
			lines = append(lines, feat.words(best, a.name(rules.Seat(seat))))
		}
	}
	return lines
}
