package bot

import (
	"pyramids/rules"
	"pyramids/rules/flaming"
)

const (
	// lapseOdds is one in how many moves a Novice is careless.
	lapseOdds = 4
	// glances is how many times it picks out a move that fits, to play the heaviest of them.
	glances = 3
)

// noviceMove plays a heavy tile that seems to fit. When nothing does, it sees the first damage but not the falls
// that follow. In a lapse it checks only that a tile matches, forgetting weight and fire, or else it guesses.
// Its luck changes with the turn, so that it does not make the same lapse for ever in a position that comes round again.
func noviceMove(k *knowledge, spots []spot, turns int) flaming.Move {
	g, random := &k.known, k.seed+rules.Random(turns)
	lapse := random.Below(lapseOdds) == 0
	hand := g.seats[k.seat].hand
	switch fitting := seemingFits(hand, spots, lapse); {
	case k.falling && lapse:
		return flaming.Move{Fall: directions[random.Below(len(directions))]}
	case k.falling:
		return flaming.Move{Fall: g.cheapestFall(0)}
	case len(fitting) > 0:
		return heaviestGlanced(fitting, &random)
	case lapse:
		hand = only(k.hands[k.seat][random.Below(hand.size())])
	}
	return placement(g.cheapestPlacement(hand, spots, 0))
}

func seemingFits(hand tileSet, spots []spot, lapse bool) (moves []flaming.Move) {
	for i := range spots {
		at := &spots[i]
		fits := at.safe
		if lapse && hand.size() > 1 { // nobody is careless with their last tile
			l, r := at.around[downLeft], at.around[downRight]
			fits = at.stands | sameColour[l] | sameColour[r] | sameWeight[l] | sameWeight[r]
		}
		for t := range (hand & fits).all {
			moves = append(moves, placement(t, at))
		}
	}
	return moves
}

func heaviestGlanced(moves []flaming.Move, random *rules.Random) (best flaming.Move) {
	for range glances {
		if move := moves[random.Below(len(moves))]; move.Tile.Weight() > best.Tile.Weight() {
			best = move
		}
	}
	return best
}
