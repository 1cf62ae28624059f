package company

import (
	"cmp"
	"slices"

	"pyramids/internal/online/protocol"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/ceremony"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// A tournament's big screen goes back to the standings after this many seconds.
const standingSeconds = 8

// Ceremony adds the company to a game's own outcome: the series, the reactions, and the ways on.
func (c *Company) Ceremony(tell func() ceremony.Outcome) *ceremony.Scene {
	var told ceremony.Outcome
	s := ceremony.New(c.stage, func() ceremony.Outcome {
		if c.Over() {
			told = c.accompany(tell())
		}
		return told
	})
	heard, stood := c.remote.Changes(), 0.0
	s.Tick = func(seconds float64) {
		c.screen.Update(seconds) // out of sight, as it is the table that follows a rematch
		stood += seconds
		switch {
		case c.gone:
		case !c.Over(): // a restored server has taken the ending back
			c.stage.Return(c.screen)
		case told.Large && c.News().PartOf != "" && stood > standingSeconds && c.stage.Top() == scenes.Scene(s):
			c.Follow(c.News().PartOf)
		case heard != c.remote.Changes() && !s.Pressing():
			heard = c.remote.Changes()
			s.Refresh()
		}
	}
	return s
}

func (c *Company) accompany(o ceremony.Outcome) ceremony.Outcome {
	AddSeries(&o, c.Players(), c.Series())
	o.Note, o.Over, o.Exit = c.KeenWords(), c.reactions.paintRising, ceremony.HomeButton(c.stage)
	o.Lesser = append(o.Lesser, c.Tools()...)
	onward := c.hostButtons()
	switch {
	case c.News().PartOf != "":
		onward = []ui.Button{c.standingsButton()}
		onward[0].Primary = true
	case c.Seated():
		onward = slices.Insert(onward, 0, c.RematchButton())
		o.Exit = ui.Button{Label: text.T("Leave"), Glyph: sprites.Power, Do: c.Leave}
	}
	if len(onward) > 0 {
		o.Main = onward[0]
	}
	if len(onward) > 1 && o.Second.Do == nil {
		o.Second = onward[1]
	}
	if o.Large && c.News().PartOf != "" {
		o.Note = text.T("The standings follow in a moment.")
	} else if o.Large {
		o.Note = cmp.Or(o.Note, text.T("To play again, everyone chooses Rematch."))
	}
	return o
}

// AddSeries gives an outcome the score of a series, from its second game.
func AddSeries(o *ceremony.Outcome, players []rules.Player, series stats.Series) {
	if series.Games < 2 {
		return
	}
	for i, p := range o.Places {
		o.Places[i].Wins = text.Number(series.Wins[p.Player.Colour])
	}
	o.News = append(o.News, ceremony.Line{Words: SeriesScore(players, series), Glyph: sprites.Crown})
}

// SeriesScore is a series in one line, with the leader first. In a crowd it leaves out those with no win.
func SeriesScore(players []rules.Player, series stats.Series) string {
	const crowd = 4
	players = slices.Clone(players)
	slices.SortStableFunc(players, func(x, y rules.Player) int { return series.Wins[y.Colour] - series.Wins[x.Colour] })
	var scores []string
	for i, p := range players {
		if i > 0 && len(players) > crowd && series.Wins[p.Colour] == 0 {
			break
		}
		scores = append(scores, text.N(series.Wins[p.Colour], "{n} win for {player}", "{n} wins for {player}", p.Name))
	}
	return text.N(series.Games, "Series after {n} game: {scores}.", "Series after {n} games: {scores}.", text.Series(scores))
}

// KeepFresh has a page follow the news. It closes if a restored server takes the ending back.
func (c *Company) KeepFresh(page *scenes.Page) {
	shown := c.remote.Changes()
	page.Tick = func() {
		if !c.Over() {
			c.stage.Return(c.screen)
		} else if now := c.remote.Changes(); now != shown {
			shown = now
			page.Refresh()
		}
	}
}

// Series is the score of the games that the group has played.
func (c *Company) Series() stats.Series {
	told := c.News().Series
	series := stats.Series{Games: told.Games, Wins: map[int]int{}}
	for i, p := range c.Players() {
		series.Wins[p.Colour] = max(0, told.Wins[i])
	}
	return series
}

// Wins is the series by seat, once it has a result.
func (c *Company) Wins() []int {
	if series := c.News().Series; series.Games > 0 {
		return series.Wins
	}
	return nil
}

// KeenWords says who would play again, if anyone would.
func (c *Company) KeenWords() string {
	var keen []string
	for i, s := range c.News().Seats {
		if s.Rematch {
			keen = append(keen, c.Name(rules.Seat(i)))
		}
	}
	switch {
	case len(keen) == 0:
		return ""
	case len(keen) > protocol.MostRacers: // too many to name
		return text.T("Ready for a rematch: {players}.", text.Number(len(keen)))
	default:
		return text.T("Ready for a rematch: {players}.", text.List(keen))
	}
}

// Offers gives the page of an ending's figures the score of the series, and what the ceremony may have had no room for.
func (c *Company) Offers(f *ui.Form) {
	if series := c.Series(); series.Games > 1 {
		f.Text(SeriesScore(c.Players(), series))
	}
	f.Footer = append(f.Footer, c.hostButtons()...)
}

// RematchButton makes or withdraws a seated player's offer.
func (c *Company) RematchButton() ui.Button {
	offered := c.News().Seats[c.Own()].Rematch
	rematch := ui.Button{ID: "rematch", Label: text.T("Rematch"), Primary: true, Do: func() { c.Ask(protocol.Request{Do: protocol.Rematch, Yes: !offered}) }}
	if offered {
		rematch.Label, rematch.Primary = text.T("Withdraw"), false
	}
	return rematch
}

func (c *Company) standingsButton() ui.Button {
	return ui.Button{ID: "standings", Label: text.T("Standings"), Glyph: sprites.Chart, Do: func() { c.Follow(c.News().PartOf) }}
}

// hostButtons lets the host take the group on to something else.
func (c *Company) hostButtons() []ui.Button {
	if !c.News().Hosting {
		return nil
	}
	return []ui.Button{{ID: "another", Label: text.T("Another game"), Glyph: sprites.Shuffle, Primary: !c.Seated(), Do: c.exits.Choose}}
}
