package tiles

import (
	"cmp"
	"slices"

	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes"
	"pyramids/scenes/ceremony"
	"pyramids/scenes/company"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/play"
	"pyramids/sprites"
)

// ending is the ceremony that follows a game, and the page of its figures.
type ending struct {
	story
	table  *Table
	screen *play.Screen
	stage  *scenes.Stage
	// The game was played either here or online.
	here   *local.Play
	online *online
	roster *stats.Roster // once it is needed
}

func newEnding(table *Table) *ending {
	screen := table.screen
	record, _ := screen.Seat().Record()
	return &ending{story: newStory(reopen(record)), table: table, screen: screen, stage: screen.Stage}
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
		if p.IsPerson() && (e.online == nil || e.online.Own() == rules.Seat(place)) {
			seats = append(seats, rules.Seat(place))
		}
	}
	return seats
}

// persons is the people of a game on this device.
func (e *ending) persons() []*stats.Person {
	if e.roster == nil {
		e.roster = e.stage.Store.Roster()
	}
	return e.roster.At(match.Tiles{Game: e.game}.Players())
}

func (e *ending) ceremony() *ceremony.Scene {
	if e.online != nil {
		return e.online.Ceremony(e.outcome)
	}
	return ceremony.New(e.stage, e.outcomeHere)
}

// outcome is what any tile game's ceremony has. It has fireworks only for a person.
func (e *ending) outcome() ceremony.Outcome {
	people, winner := e.people(), e.game.Now().Winner()
	o := ceremony.Outcome{
		Title: text.T("{player} wins!", e.winner().Name), Places: e.places(), Awards: e.awards(),
		Joyful: e.winner().IsPerson(), Large: e.table.BigScreen(), Built: e.table.PaintPyramid,
		Lesser: []ui.Button{ceremony.ResultsButton(e.stage, e.page)},
	}
	if slices.Equal(people, []rules.Seat{winner}) {
		o.Title = text.T("You won!")
	} else if !o.Large {
		o.Second = e.reviewButton()
	}
	if line, said := e.lastWord(); said {
		o.News = append(o.News, line)
	}
	return o
}

// outcomeHere adds the records and the ways on of a game on this device.
func (e *ending) outcomeHere() ceremony.Outcome {
	o, results := e.outcome(), e.stage.Store.Results()
	o.News = append(e.ratingNews(), o.News...)
	if line, told := e.rivalNews(); told {
		o.News = append(o.News, line)
	}
	company.AddSeries(&o, e.players(), e.series(results))
	o.Main, o.Exit = e.onward()[0], ceremony.HomeButton(e.stage)
	o.Main.Primary = true
	if e.game.Journey != "" && !e.winner().IsPerson() {
		o.Exit = play.MapButton(e.screen)
	}
	return o
}

func (e *ending) series(results []stats.Result) stats.Series {
	return stats.SeriesOf(results, match.Tiles{Game: e.game}.SeriesID())
}

// onward is the games that may follow, the most fitting first: a winner moves on, and a loser tries again.
func (e *ending) onward() []ui.Button {
	buttons := []ui.Button{{Label: text.T("Rematch"), Do: e.rematch}}
	if e.game.Journey != "" {
		buttons = append(buttons, play.MapButton(e.screen))
	} else if next := e.nextRival(); next != rules.Human {
		buttons = append(buttons, ui.Button{Label: text.T("Play {rival} next", text.Rival(next)), Do: func() { e.challenge(next) }})
	}
	if e.winner().IsPerson() {
		slices.Reverse(buttons)
	}
	return buttons
}

func (e *ending) reviewButton() ui.Button {
	return ui.Button{Label: text.T("Review"), Name: text.T("Review with the coach"), Glyph: sprites.Hint, Do: e.showReview}
}

func (e *ending) page() *scenes.Page {
	page := scenes.NewDialog(e.stage, text.T("Results"), e.results)
	page.Width, page.Corner = 620, pages.ShareButton(e.stage, e.game.Record())
	if e.online != nil {
		e.online.KeepFresh(page)
	}
	return page
}

func (e *ending) results(f *ui.Form) {
	e.figures(f)
	for _, line := range e.awards() {
		f.News(line.Words)
	}
	f.Footer = []ui.Button{{Label: text.T("Replay"), Glyph: sprites.Play, Do: func() { e.replay(0) }}, e.reviewButton()}
	if e.online != nil {
		e.online.Offers(f)
		return
	}
	results := e.stage.Store.Results()
	if series := e.series(results); series.Games > 1 {
		f.Text(company.SeriesScore(e.players(), series))
	}
	play.ExplainCount(f, e.here)
	f.Footer = append(f.Footer, e.onward()[1:]...)
}

// places is best first.
func (e *ending) places() (places []ceremony.Place) {
	for seat, place := range e.game.Now().Places() {
		p, tiles := ceremony.Place{Player: e.players()[seat], Seat: seat, Rank: place - 1}, e.tally.Left[seat][e.turns()]
		p.Spoken = text.N(tiles, "Place {place}: {player}, with {n} tile left.", "Place {place}: {player}, with {n} tiles left.", text.Number(place), p.Player.Name)
		p.Detail = text.N(tiles, "tiles|{n} left", "{n} left")
		if place == 1 {
			p.Detail = text.T("Winner")
		}
		places = append(places, p)
	}
	slices.SortStableFunc(places, func(x, y ceremony.Place) int { return cmp.Compare(x.Rank, y.Rank) })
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
func (e *ending) awards() (lines ceremony.Lines) {
	const most = 3
	for _, feat := range []struct {
		glyph   sprites.Glyph
		least   int
		measure func(flaming.Figures) int
		words   func(count int, player string) string
	}{
		{sprites.Flame, 3, func(did flaming.Figures) int { return did.BiggestFire }, func(n int, player string) string {
			return text.N(n, "Biggest fire: {player}, {n} tile", "Biggest fire: {player}, {n} tiles", player)
		}},
		{sprites.Ankh, 1, func(did flaming.Figures) int { return did.Curses }, func(n int, player string) string {
			return text.N(n, "Most Curses cast: {player}, {n}", "Most Curses cast: {player}, {n}", player)
		}},
		{sprites.Star, 4, func(did flaming.Figures) int { return did.LongestCalm }, func(n int, player string) string {
			return text.N(n, "Steadiest hand: {player}, {n} safe turn", "Steadiest hand: {player}, {n} safe turns", player)
		}},
		{sprites.Stack, 3, func(did flaming.Figures) int { return did.LongestChain }, func(n int, player string) string {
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
			lines.Add(feat.glyph, feat.words(best, e.players()[seat].Name))
		}
	}
	return lines
}
