package games

import (
	"cmp"
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes"
	"pyramids/scenes/graph"
	"pyramids/scenes/internal/award"
	"pyramids/scenes/internal/play"
	"pyramids/scenes/pages"
	"pyramids/scenes/ui"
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

// SeriesScore is a series in one line, with the leader first.
func SeriesScore(players []rules.Player, series stats.Series) string {
	players = slices.Clone(players)
	slices.SortStableFunc(players, func(x, y rules.Player) int { return series.Wins[y.Colour] - series.Wins[x.Colour] })
	var scores []string
	for _, p := range players {
		scores = append(scores, text.T("{player} {wins}", p.Name, text.Number(series.Wins[p.Colour])))
	}
	return text.N(series.Games, "Series after {n} game: {scores}.", "Series after {n} games: {scores}.", text.Series(scores))
}

// places puts the seats with the fewest tiles first. Those with equal counts share a place.
func (a *tilesAide) places() (places []place) {
	for seat, p := range a.match.Players() {
		places = append(places, place{player: p, seat: seat, left: a.tally.Left[seat][len(a.tally.Turns)-1]})
	}
	slices.SortStableFunc(places, func(x, y place) int { return cmp.Compare(x.left, y.left) })
	for i := range places {
		places[i].rank = slices.IndexFunc(places, func(p place) bool { return p.left == places[i].left })
	}
	return places
}

// rivalNews gives a lone person their record against the strongest rival at the table.
// It returns another rival to try next, or rules.Human if there is none.
func (a *tilesAide) rivalNews(f *ui.Form, results []stats.Result) rules.Level {
	rank := -1
	for _, p := range a.match.Players() {
		rank = max(rank, slices.Index(rules.Computers(), p.Level))
	}
	if rank < 0 || a.referee.People() != 1 {
		return rules.Human
	}
	level := rules.Computers()[rank]
	record := stats.Rivalries(results)[level]
	if a.winner().Level == rules.Human && record.Won == 1 && !a.match.Helped && !a.match.Borrowed && !a.referee.Repeat() {
		newsRow(f, text.T("Your first win against {rival}!", text.Rival(level)))
	} else if record.Played > 0 {
		f.Styled(text.T("Against {rival}: {record}", text.Rival(level), RivalRecord(record)), ui.Small.At(graph.Centre))
	}
	if next := stats.NextRival(results); next != level && record.Played > 0 {
		return next
	}
	return rules.Human
}

// RivalRecord is the people's record against a rival, in a few words.
func RivalRecord(r stats.Rivalry) string {
	record := text.T("won {won} of {played}", text.Number(r.Won+r.Helped), text.Number(r.Played))
	if r.Helped > 0 {
		return text.T("{record} ({helped} with help)", record, text.Number(r.Helped))
	}
	return record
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

func (a *tilesAide) replay(from int) { a.stage.Push(Replay(a.stage, a.copy(), from)) }

func (a *tilesAide) copy() *flaming.Game {
	game, err := flaming.Open(a.match.Record())
	if err != nil {
		panic(err) // a game's own record always opens
	}
	return game
}

// rematch moves everyone up a seat, since seat 0 always starts. A person keeps the name of their first seat.
func (a *tilesAide) rematch() {
	seats := match.Seated(a.match.Seats, a.match.Options.Players)
	for i, named := range match.Named(seats, len(seats)) {
		seats[i].Colour = named.Colour
		if named.Level == rules.Human {
			seats[i].Name = named.Name
		}
	}
	next := match.DealTiles(match.RandomDeal(), a.match.Options, a.match.Short)
	next.Seats, next.OpenHands, next.Series = slices.Concat(seats[1:], seats[:1]), a.match.OpenHands, a.match.SeriesID()
	next.Journey = a.match.Journey
	a.stage.Replace(a.contest.Screen, Start(a.stage, next))
}

// challenge starts a duel between the one person and a rival, and has the set-up remember that rival.
func (a *tilesAide) challenge(level rules.Level) {
	options, players := a.match.Options, match.Named(a.match.Seats, a.match.Options.Players)
	options.Players = 2
	person := players[slices.IndexFunc(players, func(p rules.Player) bool { return p.Level == rules.Human })]
	next := match.DealTiles(match.RandomDeal(), options, a.match.Short)
	next.Seats = []rules.Player{person, {Colour: (person.Colour + 1) % len(ui.PlayerColours), Level: level}}
	if second := &a.stage.Settings.Seats[1]; second.Level != rules.Human {
		second.Level = level
	}
	a.stage.Replace(a.contest.Screen, Start(a.stage, next))
}
