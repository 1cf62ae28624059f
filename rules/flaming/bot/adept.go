package bot

import "pyramids/rules/flaming"

const (
	// adeptFalls is how many falls an Adept looks past the move that it is judging.
	adeptFalls = 2
	// longestLoop is how many turns ahead an Adept looks for its position to come round again.
	longestLoop      = 1000
	loopTurnsPerStep = 50
)

// adept plays the cheapest move. Adepts can pass the same few tiles round for ever, and a view has
// no history to show it. So before it takes tiles, it plays ahead to see whether that is happening.
type adept struct {
	*knowledge
	spots        []spot
	start, ahead table
	aheadSpots   spotList
	turnsAhead   int
}

func newAdept(k *knowledge, spots []spot) *adept {
	a, random := &adept{knowledge: k, spots: spots}, k.seed
	k.guess(&a.start, &random)
	a.ahead = a.start
	return a
}

func (a *adept) step() (flaming.Move, bool) {
	g := &a.start
	if a.falling {
		return flaming.Move{Fall: g.cheapestFall(adeptFalls)}, true
	}
	hand := g.seats[a.seat].hand
	if hand&safeSomewhere(a.spots) == 0 && hand.size() > 1 {
		if loops, known := a.lookForLoop(); !known {
			return flaming.Move{}, false
		} else if loops {
			usual, _ := g.cheapestPlacement(hand, a.spots, adeptFalls)
			hand &^= only(usual)
		}
	}
	return placement(g.cheapestPlacement(hand, a.spots, adeptFalls)), true
}

// lookForLoop plays a few more turns ahead, with an Adept in every seat.
func (a *adept) lookForLoop() (loops, known bool) {
	g := &a.ahead
	for range loopTurnsPerStep {
		g.play(g.cheapestPlacement(g.seats[g.turn].hand, firstFew(a.aheadSpots.find(&g.site)), adeptFalls))
		g.finishTurn(plan{}, nil)
		// There is no way back once a new tile has been shown, or one has left the game.
		if a.turnsAhead++; g.won || g.seen != a.start.seen || g.inPlay() != a.start.inPlay() || a.turnsAhead == longestLoop {
			return false, true
		}
		if g.repeats(&a.start) {
			return true, true
		}
	}
	return false, false
}

func (g *table) inPlay() tileSet {
	tiles := g.tiles
	for seat := range g.players {
		tiles |= g.seats[seat].owned
	}
	return tiles
}

// repeats reports whether the same tiles lie together in the same way as in an earlier position.
func (g *table) repeats(earlier *table) bool {
	if g.tiles != earlier.tiles || g.turn != earlier.turn {
		return false
	}
	for seat := range g.players {
		if now, then := &g.seats[seat], &earlier.seats[seat]; now.hand != then.hand || now.owned != then.owned {
			return false
		}
	}
	for t := range g.tiles.all {
		if g.around[t] != earlier.around[t] {
			return false
		}
	}
	return true
}
