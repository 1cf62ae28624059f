package bot

import (
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

const (
	// longGame is the turn from which computers grow restless. Few games that are getting anywhere reach it.
	longGame = 300
	// restlessOdds is one in how many moves is then restless.
	restlessOdds = 4
	// stuckGame is the turn from which restless moves are taken not to be enough.
	stuckGame = 400
	// wildOdds is one in how many moves is then wild.
	wildOdds = 8
)

// restlessMove varies some moves of a long game. Players who always answer a position alike can pass the same
// tiles round for ever, and a view has no history to show it. But it has the number of turns, which never repeats.
// The tile is drawn by lot, from those with a safe spot if there are any, and goes where it costs least.
func restlessMove(k *knowledge, spots []spot, turns int) (move flaming.Move, restless bool) {
	if turns < longGame {
		return flaming.Move{}, false
	}
	random := k.seed + rules.Random(turns)
	if random.Below(restlessOdds) != 0 {
		return flaming.Move{}, false
	}
	s := k.known.site
	s.salt = random.Next()
	if k.falling {
		return flaming.Move{Fall: s.cheapestFall(adeptFalls)}, true
	}
	tiles := k.known.seats[k.seat].hand
	if safe := tiles & safeSomewhere(spots); safe != 0 {
		tiles = safe
	}
	for range random.Below(tiles.size()) {
		tiles &^= only(tiles.lowest())
	}
	return placement(s.cheapestPlacement(only(tiles.lowest()), spots, adeptFalls)), true
}

// wildMove is any legal move, drawn by lot. The way out of a loop may be a dear spot or fall, which no level would choose.
func wildMove(view *flaming.View, seed rules.Random, turns int) (move flaming.Move, wild bool) {
	if turns < stuckGame {
		return flaming.Move{}, false
	}
	random := seed - rules.Random(turns)
	if random.Below(wildOdds) != 0 {
		return flaming.Move{}, false
	}
	moves := view.Moves()
	if view.Count(view.Seat) == 1 && slices.ContainsFunc(moves, view.Safe) { // winning ends the game too
		return flaming.Move{}, false
	}
	return moves[random.Below(len(moves))], true
}
