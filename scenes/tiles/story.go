package tiles

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
)

// story is a game with nothing hidden any more, summed up turn by turn.
type story struct {
	game  *flaming.Game
	tally flaming.Tally
}

func newStory(game *flaming.Game) story { return story{game, game.Tally()} }

func (s story) players() players { return text.Players(match.Tiles{Game: s.game}.Players()) }

// turns is how many there were in all.
func (s story) turns() int { return len(s.tally.Turns) - 1 }

// turnAt is how many whole turns had been played after so many moves.
func (s story) turnAt(moves int) int {
	i, exact := slices.BinarySearch(s.tally.Turns, moves)
	if !exact {
		i--
	}
	return i
}

func (s story) caption(view match.View) string {
	if view.Won() {
		return text.T("{player} wins!", s.players()[view.Tiles.Winner()].Name)
	}
	turn := text.Number(s.turnAt(view.Played) + 1)
	return text.T("Turn {turn} of {count}: {player} to move.", turn, text.Number(s.turns()), s.players()[view.Actor()].Name)
}

func (s story) chart() ui.Chart {
	chart := ui.Chart{Title: text.T("Tiles left, by turn")}
	for i, p := range s.players() {
		chart.Series = append(chart.Series, ui.Series{Colour: ui.PlayerColours[p.Colour].Colour, Values: s.tally.Left[i]})
	}
	return chart
}

func (s story) timeline(r geom.Rect, played func() int, seek func(move int)) *graph.Node {
	chart := s.chart()
	chart.Cursor = func() int { return s.turnAt(played()) }
	n := chart.Node(r)
	n.Slide = func(at geom.Vec) { seek(s.tally.Turns[chart.Place(n, at)]) }
	return n
}
