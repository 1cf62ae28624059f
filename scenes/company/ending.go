package company

import (
	"slices"

	"pyramids/internal/online/protocol"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/sprites"
)

// Outcome is how a game ended, in words.
type Outcome struct {
	// Reason may be empty.
	Title, Reason string
	// Places is best first.
	Places []Place
}

// Ending is a game that is over.
type Ending interface {
	Outcome() Outcome
	Results() *scenes.Page
}

// Ceremony shows the big screen's ending.
func (c *Company) Ceremony(ending Ending) { c.stage.Push(newCeremony(c, ending)) }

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

// Offers gives an ending the offers of a rematch, and its main buttons.
func (c *Company) Offers(f *ui.Form) {
	if keen := c.KeenWords(); keen != "" {
		f.Styled(keen, ui.Strong.In(sprites.Turquoise).At(graph.Centre))
	}
	lesser := c.Tools()
	switch {
	case c.News().PartOf != "":
		f.Footer = []ui.Button{c.standingsButton()}
		f.Footer[0].Primary = true
	case c.Seated():
		lesser = append(lesser, c.hostButtons()...)
		f.Footer = []ui.Button{c.RematchButton(), {Label: text.T("Leave"), Do: c.Leave}}
	default:
		f.Footer = append(c.hostButtons(), pages.MainMenuButton(c.stage))
	}
	if len(lesser) > 0 {
		f.Buttons(lesser...)
	}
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
