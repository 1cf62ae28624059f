package tileboard

import (
	"fmt"
	"slices"

	"pyramids/internal/geom"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes"
	"pyramids/scenes/graph"
	"pyramids/scenes/pages"
	"pyramids/scenes/ui"
)

func (b *Board) chart() ui.Chart {
	chart := ui.Chart{Title: "Tiles left, by turn"}
	for i, s := range b.seats {
		chart.Series = append(chart.Series, ui.Series{Colour: s.colour(), Values: b.tally.Left[i]})
	}
	return chart
}

// results is the winner's screen.
func (b *Board) results(f *ui.Form) {
	about := ui.Count(len(b.tally.Turns)-1, "turn") + " · " + b.about()
	if b.game.Helped {
		about += " · with help"
	}
	f.Aside(about)
	var rows []ui.TableRow
	for _, s := range slices.SortedStableFunc(slices.Values(b.seats), func(a, b *seat) int { return a.count - b.count }) {
		did := b.tally.Seats[slices.Index(b.seats, s)]
		rows = append(rows, ui.TableRow{
			Name: s.Name, Colour: s.colour(),
			Cells: ui.Cells(s.count, did.Placed, did.Taken, did.Collapses, did.Fires, did.Curses, did.LongestChain),
		})
	}
	f.Table([]string{"Left", "Placed", "Taken", "Collapses", "Fires", "Curses", "Chain"}, rows)
	chart := b.chart()
	n := f.Add(chart.Node(f.Row(160)))
	n.NoFocus = true // the Replay button is the keyboard's way in
	n.Tap = func() { b.openReplay(b.tally.Turns[chart.Place(n, n.ToLocal(b.Stage.Top().Core().Pointer()))]) }
	f.Aside("Chain is the most mayhem in one turn. Tap the chart to replay from there.")
	f.Buttons(pages.ShareButton(b.Stage, b.game))
	f.Footer = []ui.Button{
		{Label: "Rematch", Primary: true, Do: b.rematch},
		{Label: "Replay", Do: func() { b.openReplay(0) }},
		{Label: "Main menu", Do: func() { b.Stage.Home() }},
	}
}

func (b *Board) openReplay(move int) {
	if copied, err := flaming.Open(b.game.Record()); err == nil {
		b.Stage.Push(NewReplay(b.Stage, copied, move))
	}
}

// NewReplay steps through a game that is over, from a move. It takes the game for its own.
func NewReplay(stage *scenes.Stage, game *flaming.Game, move int) *Board {
	b := New(stage, game)
	b.tally = game.Tally()
	b.replay = &pages.Replay{
		Moves: len(game.Played()),
		At:    func() int { return len(game.Played()) },
		Seek:  func(move int) { game.Seek(move); b.jump() },
		Step: func() {
			if b.phase == animating {
				b.jump()
			}
			events, _ := game.Redo()
			b.show(events)
		},
	}
	game.Seek(move)
	return b
}

// turn is how many whole turns have been played in a replay.
func (b *Board) turn() int {
	i, exact := slices.BinarySearch(b.tally.Turns, len(b.game.Played()))
	if !exact {
		i--
	}
	return i
}

func (b *Board) replayCaption() string {
	if winner := b.view.Winner(); winner != rules.NoSeat {
		return b.headline()
	}
	return fmt.Sprintf("Turn %d of %d: %s to move.", b.turn()+1, len(b.tally.Turns)-1, b.seats[b.view.Actor()].Name)
}

// scrubber is the chart as the replay's timeline.
func (b *Board) scrubber(r geom.Rect) *graph.Node {
	chart := b.chart()
	chart.Cursor = b.turn
	n := chart.Node(r)
	n.Slide = func(at geom.Vec) { b.replay.Jump(b.tally.Turns[chart.Place(n, at)]) }
	return n
}
