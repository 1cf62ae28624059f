package bot

import (
	"math"
	"slices"

	"pyramids/rules"
)

// sight is how much of the game a level between Adept and Master takes in. Each plays the best move that it sees.
type sight struct {
	lightest   int  // it overlooks a tile that weighs less than this percentage of the heaviest that it could play
	remembers  bool // it keeps track of the tiles that went under piles
	sacrifices bool // it thinks of moves that take more tiles than it must
}

// These settings space the levels evenly. docs/maintaining/measurements.md has the duels to run after any change.
var sights = map[rules.Level]sight{
	rules.Builder:   {lightest: 50},
	rules.Architect: {lightest: 10},
	rules.Vizier:    {remembers: true, sacrifices: true},
}

// noticed keeps the placements that a player thinks of.
func (s sight) noticed(g *site, moves []candidate) []candidate {
	if !s.sacrifices {
		moves = cheapestOf(g, moves)
	}
	heaviest := 0
	for _, c := range moves {
		heaviest = max(heaviest, c.tile.Weight())
	}
	return slices.DeleteFunc(moves, func(c candidate) bool { return 100*c.tile.Weight() < s.lightest*heaviest })
}

// cheapestOf keeps the placements that take the fewest tiles, as an Adept counts them.
func cheapestOf(g *site, moves []candidate) (cheapest []candidate) {
	least := math.MaxInt - 1
	for _, c := range moves {
		toll := 0
		if !c.at.safe.has(c.tile) {
			trial := *g
			trial.put(c.tile, c.at.place, c.at.around)
			toll = trial.toll(false, adeptFalls, least+1)
		}
		if toll < least {
			least = toll
			cheapest = cheapest[:0]
		}
		if toll == least {
			cheapest = append(cheapest, c)
		}
	}
	return cheapest
}

// recalled is what a player has in mind of all that the view shows.
func (s sight) recalled(k *knowledge) *knowledge {
	if s.remembers {
		return k
	}
	less := *k
	forget := func(tiles []tile) []tile {
		for _, t := range tiles {
			less.known.seen &^= only(t)
		}
		return make([]tile, len(tiles))
	}
	for seat := range k.known.players {
		less.piles[seat] = forget(k.piles[seat])
		if seat != k.seat {
			less.hands[seat] = forget(k.hands[seat])
			less.known.seats[seat] = holding{}
		}
	}
	less.unseen = slices.Collect((everyTile &^ less.known.seen).all)
	return &less
}
