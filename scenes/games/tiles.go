package games

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/letters"
	"pyramids/internal/match"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/play"
	"pyramids/scenes/play/table"
	"pyramids/scenes/tiles/tileboard"
	"pyramids/sprites"
)

// tiles is a game of Flaming Pyramids, in any mode.
type tiles struct {
	play.Feed
	stage     *scenes.Stage
	match     match.Tiles
	board     *tileboard.Board
	host      table.Host
	stakes    stakes
	avalanche rules.Seat    // whose falls are being played the cheapest way, if anyone's
	tally     flaming.Tally // of the whole game, once it is over
}

func newTiles(stage *scenes.Stage, m match.Tiles) *tiles {
	return &tiles{stage: stage, match: m, tally: m.Tally(), avalanche: rules.NoSeat}
}

func (t *tiles) Lay(host table.Host) table.Table {
	t.host = host
	t.board = tileboard.New(host, t.match.View(rules.NoSeat), tileboard.Services{
		Stake: t.stake, CanAvalanche: t.canAvalanche, Avalanche: t.startAvalanche, OpenLog: t.showLog,
	})
	t.Feed = play.NewFeed(t.match, t.board)
	return t.board
}

// title never gives the deal's number, which may be a secret.
func (t *tiles) title() string {
	var names []string
	for _, p := range t.match.Players() {
		names = append(names, p.Name)
	}
	return text.List(names)
}

func (*tiles) Rules() pages.Maker       { return pages.FlamingRules }
func (*tiles) Readings() []play.Reading { return nil }

func (t *tiles) Tools() []ui.Button {
	return []ui.Button{{ID: "tiles", Label: text.T("Tiles"), Glyph: sprites.Grid, Do: t.showReference}}
}

func (t *tiles) Act(a action.Action) bool {
	if a == action.Reference {
		t.showReference()
	}
	return a == action.Reference
}

func (t *tiles) showLog() {
	page := scenes.NewDialog(t.stage, text.T("Log, latest first"), t.board.Log)
	page.Width = 560
	t.stage.Push(page)
}

func (t *tiles) showReference() {
	page := scenes.NewDialog(t.stage, text.N(flaming.TileCount, "The {n} tile", "All {n} tiles"), t.board.Reference)
	page.Width = 780
	t.stage.Push(page)
}

func (t *tiles) NotAsked(move match.Move) string {
	outcome, safe := t.board.Foretell(move.(flaming.Move))
	if safe {
		return text.T("That would stand too, but this lesson needs the glowing tile on the glowing spot.")
	}
	return text.Join(text.T("That would go wrong."), outcome, text.T("Try the glowing tile on the glowing spot."))
}

func (t *tiles) name(seat rules.Seat) string { return t.match.Players()[seat].Name }

func (t *tiles) headline() string { return text.T("{player} wins!", t.name(t.match.Now().Winner())) }

// turn is how many whole turns have been played.
func (t *tiles) turn() int { return t.turnAt(len(t.match.Played())) }

func (t *tiles) turnAt(moves int) int {
	i, exact := slices.BinarySearch(t.tally.Turns, moves)
	if !exact {
		i--
	}
	return i
}

func (t *tiles) ReplayCaption(int, int) string {
	now := t.match.Now()
	if now.Winner() != rules.NoSeat {
		return t.headline()
	}
	return text.T("Turn {turn} of {count}: {player} to move.", text.Number(t.turn()+1), text.Number(len(t.tally.Turns)-1), t.name(now.Actor()))
}

func (t *tiles) chart() ui.Chart {
	chart := ui.Chart{Title: text.T("Tiles left, by turn")}
	for i, p := range t.match.Players() {
		chart.Series = append(chart.Series, ui.Series{Colour: ui.PlayerColours[p.Colour].Colour, Values: t.tally.Left[i]})
	}
	return chart
}

func (t *tiles) Timeline(r geom.Rect, seek func(move int)) *graph.Node {
	chart := t.chart()
	chart.Cursor = t.turn
	n := chart.Node(r)
	n.Slide = func(at geom.Vec) { seek(t.tally.Turns[chart.Place(n, at)]) }
	return n
}

func tilesOutcome(r stats.Result) string {
	var winner string
	var others []string
	for _, seat := range r.Seats {
		seat.Name = letters.Shown(seat.Name)
		if seat.Won {
			winner = text.Player(seat.Name, seat.Level)
		} else {
			others = append(others, text.Player(seat.Name, seat.Level))
		}
	}
	return text.T("{winner} beat {others}", winner, text.List(others))
}

// alike takes the same tile anywhere that the same kinds of thing happen. At a lesson's free end it takes any spot or fall.
func (t *tiles) alike(asked, move match.Move, free bool) bool {
	view := t.match.Now().View(t.match.Now().Actor())
	wanted, _ := view.Preview(asked.(flaming.Move))
	caused, _ := view.Preview(move.(flaming.Move))
	sameKinds := slices.EqualFunc(wanted, caused, func(a, b flaming.Event) bool { return a.Kind == b.Kind })
	return asked.(flaming.Move).Tile == move.(flaming.Move).Tile && (free || sameKinds)
}
