package tiles

import (
	"cmp"
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes"
	"pyramids/scenes/company"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/play"
	"pyramids/sprites"
)

// ending is the page that follows a game.
type ending struct {
	story
	screen *play.Screen
	stage  *scenes.Stage
	// The game was played either here or online.
	here   *local.Play
	online *online
}

func newEnding(screen *play.Screen) *ending {
	record, _ := screen.Seat().Record()
	return &ending{story: newStory(reopen(record)), screen: screen, stage: screen.Stage}
}

func reopen(record rules.Record) *flaming.Game {
	game, err := flaming.Open(record)
	if err != nil {
		panic(err) // a seat gives only a record that opens
	}
	return game
}

func (e *ending) winner() rules.Player { return e.players()[e.game.Now().Winner()] }

// people is the seats that were played on this device.
func (e *ending) people() (seats []rules.Seat) {
	for place, p := range e.players() {
		if isPerson(p) && (e.online == nil || e.online.Own() == rules.Seat(place)) {
			seats = append(seats, rules.Seat(place))
		}
	}
	return seats
}

// show has fireworks only for a person.
func (e *ending) show() {
	page := e.page()
	if isPerson(e.winner()) {
		e.stage.Push(pages.Celebrate(page))
		return
	}
	e.stage.Play(audio.Loss)
	page.Interrupts()
	e.stage.Push(page)
}

func (e *ending) page() *scenes.Page {
	results := e.stage.Store.Results()
	page := scenes.NewDialog(e.stage, text.T("{player} wins!", e.winner().Name), func(f *ui.Form) { e.results(f, results) })
	page.Width, page.Corner = 620, pages.ShareButton(e.stage, e.game.Record())
	page.Emblem = func(c *graph.Canvas, width float64) {
		c.Art(graph.Medallion, geom.Vec{}, width*1.25, sprites.White)
		award.PaintFace(c, e.winner(), sprites.Triumphant, geom.Vec{}, width*0.8)
	}
	if e.online != nil {
		e.online.KeepFresh(page)
	}
	return page
}

func (e *ending) results(f *ui.Form, results []stats.Result) {
	series := stats.SeriesOf(results, match.Tiles{Game: e.game}.SeriesID())
	if e.online != nil {
		series = e.online.Series()
	}
	company.Podium(f, e.places(), geom.Clamp(e.stage.Size().Y*0.24, 132, 180))
	if series.Games > 1 {
		f.Styled(company.SeriesScore(e.players(), series), ui.Strong.At(graph.Centre))
	}
	if e.online != nil {
		e.online.Offers(f)
	}
	next := e.rivalNews(f, results)
	for _, line := range e.awards() {
		f.News(line)
	}
	replay := ui.Button{Label: text.T("Replay"), Glyph: sprites.Play, Do: func() { e.replay(0) }}
	f.Buttons(ui.Button{Label: text.T("Review"), Name: text.T("Review with the coach"), Glyph: sprites.Hint, Do: e.showReview}, replay)
	if e.online != nil {
		e.figures(f)
		return
	}
	leave := pages.MainMenuButton(e.stage)
	if e.game.Journey != "" {
		leave = play.MapButton(e.screen)
	} else if next != rules.Human {
		f.Buttons(ui.Button{Label: text.T("Play {rival} next", text.RivalInFull(next)), Glyph: sprites.Flame, Do: func() { e.challenge(next) }})
	}
	e.figures(f)
	play.ExplainCount(f, e.here)
	f.Footer = []ui.Button{{Label: text.T("Rematch"), Primary: true, Do: e.rematch}, leave}
}

// places puts the seats with the fewest tiles first. Those with equal counts share a place.
func (e *ending) places() (places []company.Place) {
	for seat, p := range e.players() {
		places = append(places, company.Place{Player: p, Seat: seat, Sign: sprites.Grid, Figure: e.tally.Left[seat][e.turns()]})
	}
	slices.SortStableFunc(places, func(x, y company.Place) int { return cmp.Compare(x.Figure, y.Figure) })
	for i := range places {
		p := &places[i]
		p.Rank = slices.IndexFunc(places, func(other company.Place) bool { return other.Figure == p.Figure })
		p.Spoken = text.N(p.Figure, "Place {place}: {player}, with {n} tile left.", "Place {place}: {player}, with {n} tiles left.", text.Number(p.Rank+1), p.Player.Name)
		p.Detail = text.N(p.Figure, "tiles|{n} left", "{n} left")
		if p.Rank == 0 {
			p.Detail = text.T("Winner")
		}
	}
	return places
}

func (e *ending) figures(f *ui.Form) {
	var rows []ui.TableRow
	for _, p := range e.places() {
		did := e.tally.Seats[p.Seat]
		rows = append(rows, ui.TableRow{Name: p.Player.Name, Colour: award.ColourOf(p.Player), Cells: ui.Cells(did.Taken, did.Curses, did.Cursed)})
	}
	f.Table([]string{text.T("Tiles taken"), text.T("Curses cast"), text.T("Curses suffered")}, rows)
	chart := e.chart()
	n := f.Add(chart.Node(f.Row(130)))
	n.NoFocus = true // the Replay button is the keyboard's way in
	n.Tap = func() { e.replay(e.tally.Turns[chart.Place(n, n.ToLocal(e.stage.Top().Core().Pointer()))]) }
	facts := []string{text.N(e.turns(), "{n} turn", "{n} turns"), about(match.Of(e.game).ViewAt(0, rules.NoSeat).Tiles, e.game.Deal)}
	if e.game.Helped {
		facts = append(facts, text.T("with help"))
	}
	f.Aside(text.Facts(facts...))
}

func (e *ending) showReview() { e.stage.Push(Review(e.stage, e.game, e.people())) }

func (e *ending) replay(from int) { e.stage.Push(Replay(e.stage, reopen(e.game.Record()), from)) }

// awards names up to three feats, each of which one player did better than anyone else.
func (e *ending) awards() (lines []string) {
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
		for _, did := range e.tally.Seats {
			counts = append(counts, feat.measure(did))
		}
		best := slices.Max(counts)
		seat := slices.Index(counts, best)
		if best >= feat.least && !slices.Contains(counts[seat+1:], best) && len(lines) < most {
			lines = append(lines, feat.words(best, e.players()[seat].Name))
		}
	}
	return lines
}
