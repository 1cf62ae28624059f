package games

import (
	"slices"

	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules/flaming"
	"pyramids/scenes"
	"pyramids/scenes/internal/play"
	"pyramids/scenes/pages"
	"pyramids/scenes/ui"
)

// EndingDelay is next to nothing, as the board has shown the last move to its end.
func (*tilesAide) EndingDelay() play.Timer { return 1e-9 }

func (a *tilesAide) ShowEnding() { a.stage.Push(pages.Celebrate(a.resultsPage())) }

func (a *tilesAide) resultsPage() *scenes.Page {
	a.tally = a.match.Tally()
	page := scenes.NewDialog(a.stage, a.headline(), a.results)
	page.Width = 680
	return page
}

func (a *tilesAide) results(f *ui.Form) {
	facts := []string{text.N(len(a.tally.Turns)-1, "{n} turn", "{n} turns"), a.About()}
	if a.match.Helped {
		facts = append(facts, text.T("with help"))
	}
	f.Aside(text.Facts(facts...))
	f.Table([]string{
		text.T("Left"), text.T("Placed"), text.T("Taken"), text.T("Collapses"), text.T("Fires"), text.T("Curses"), text.T("Chain"),
	}, a.standings())
	chart := a.chart()
	n := f.Add(chart.Node(f.Row(160)))
	n.NoFocus = true // the Replay button is the keyboard's way in
	n.Tap = func() { a.replay(a.tally.Turns[chart.Place(n, n.ToLocal(a.stage.Top().Core().Pointer()))]) }
	f.Aside(text.T("Chain is the most mayhem in one turn. Tap the chart to replay from there."))
	a.contest.ExplainCount(f)
	f.Buttons(a.contest.ShareButton())
	f.Footer = []ui.Button{
		{Label: text.T("Rematch"), Primary: true, Do: a.rematch},
		{Label: text.T("Replay"), Do: func() { a.replay(0) }},
		pages.MainMenuButton(a.stage),
	}
}

// standings puts the seats with the fewest tiles first.
func (a *tilesAide) standings() (rows []ui.TableRow) {
	players := a.match.Players()
	left := func(seat int) int { return a.tally.Left[seat][len(a.tally.Turns)-1] }
	seats := make([]int, len(players))
	for seat := range seats {
		seats[seat] = seat
	}
	slices.SortStableFunc(seats, func(x, y int) int { return left(x) - left(y) })
	for _, seat := range seats {
		did := a.tally.Seats[seat]
		rows = append(rows, ui.TableRow{
			Name: players[seat].Name, Colour: ui.PlayerColours[players[seat].Colour].Colour,
			Cells: ui.Cells(left(seat), did.Placed, did.Taken, did.Collapses, did.Fires, did.Curses, did.LongestChain),
		})
	}
	return rows
}

func (a *tilesAide) replay(from int) {
	if copied, err := match.Open(a.match.Record()); err == nil {
		a.stage.Push(Replay(a.stage, copied, from))
	}
}

// rematch moves everyone up a seat, since seat 0 always starts.
func (a *tilesAide) rematch() {
	next := flaming.NewGame(match.RandomDeal(), a.match.Options)
	players := a.match.Players()
	next.Seats, next.OpenHands = slices.Concat(players[1:], players[:1]), a.match.OpenHands
	a.stage.Replace(a.contest.Screen, Start(a.stage, next))
}
