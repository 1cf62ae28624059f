package main

import (
	"iter"
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// Games seldom come to a hard puzzle by themselves, so the Climb deals new hands for their boards.

// spares is the tiles that are off a board, by what they would do on it.
type spares struct {
	fit     []flaming.Tile // stand on some spot
	misfit  []flaming.Tile // stand on none
	fire    []flaming.Tile
	cursing []flaming.Tile // bring the Curse on some spot
	third   []flaming.Tile // weigh the same as two neighbours
}

func sparesOf(board *flaming.Board) (s spares) {
	var used flaming.TileSet
	var pairs []int
	for p := range board.All {
		used.Add(p.Tile)
		if board.At(flaming.Cell{Row: p.Cell.Row, X: p.Cell.X + 2}).Weight() == p.Tile.Weight() {
			pairs = append(pairs, p.Tile.Weight())
		}
	}
	spots := board.Spots()
	for _, tile := range flaming.AllTiles() {
		somewhere := func(test func(*flaming.Board, flaming.Move) bool) bool {
			return slices.ContainsFunc(spots, func(spot flaming.Cell) bool { return test(board, flaming.Move{Tile: tile, Cell: spot}) })
		}
		switch {
		case used.Has(tile):
		case tile.IsFire():
			s.fire = append(s.fire, tile)
		case somewhere(curses):
			s.cursing = append(s.cursing, tile)
		case slices.Contains(pairs, tile.Weight()):
			s.third = append(s.third, tile)
		case somewhere(stands):
			s.fit = append(s.fit, tile)
		default:
			s.misfit = append(s.misfit, tile)
		}
	}
	return s
}

// deal is the player's hand and the defender's. In all but a win, fire or the Curse is what makes a poor move look best.
// A defender has few tiles, so that every answer can be thought through.
func (s spares) deal(kind rules.GoalKind, random *rules.Random) (hands [2][]flaming.Tile, ok bool) {
	ok = true
	var dealt flaming.TileSet
	give := func(seat, count int, from ...[]flaming.Tile) {
		tiles := slices.DeleteFunc(slices.Concat(from...), dealt.Has)
		rules.Shuffle(random, tiles)
		ok = ok && len(tiles) >= count
		for _, tile := range tiles[:min(count, len(tiles))] {
			dealt.Add(tile)
			hands[seat] = append(hands[seat], tile)
		}
	}
	switch kind {
	case rules.GoalEscape:
		give(0, 1, s.fire)
		give(0, 4, s.misfit)
		give(1, 4, s.fit)
	case rules.GoalCurse:
		give(0, 1, s.cursing)
		give(0, 1, s.third)
		give(0, 3, s.fit, s.misfit, s.third, s.fire)
		give(1, 4, s.fit)
	case rules.GoalTrap:
		give(0, 3, s.fit, s.third, s.cursing)
		give(0, 2, s.misfit)
		give(1, 1, s.fire)
		give(1, random.Below(2), s.fire, s.misfit)
	default:
		give(0, winTurns, s.fit, s.third, s.fire)
		give(1, 2+random.Below(2), s.fit, s.misfit, s.fire)
	}
	rules.Shuffle(random, hands[0]) // or the key would have a usual place
	return hands, ok
}

// redeals yields a position's board with new hands for two players, and no piles.
func redeals(p position, kind rules.GoalKind, times int) iter.Seq[position] {
	return func(yield func(position) bool) {
		var start struct {
			Board map[flaming.Cell]flaming.Tile `json:"board"`
			Hands [2][]flaming.Tile             `json:"hands"`
		}
		board, random := p.view().Board(), rules.Random(int(p.deal)*mostTurns+p.turn)
		start.Board = map[flaming.Cell]flaming.Tile{}
		for placed := range board.All {
			start.Board[placed.Cell] = placed.Tile
		}
		spare := sparesOf(board)
		for range times {
			var ok bool
			if start.Hands, ok = spare.deal(kind, &random); !ok {
				return
			}
			p.state = must(flaming.Open(rules.Record{Format: rules.Format, Game: rules.Flaming, Start: rules.Encode(start)})).Now()
			if !yield(p) {
				return
			}
		}
	}
}
