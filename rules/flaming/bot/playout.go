package bot

import "pyramids/rules"

// playoutTurns is how many more turns of its own a Master plays before it trusts the network.
const playoutTurns = 2

// playoutSpots bounds the work of one turn on a board laid out with dozens of spots.
const playoutSpots = 10

func firstFew(spots []spot) []spot { return spots[:min(len(spots), playoutSpots)] }

// playout plays guessed games on, for one seat against Adepts. It holds all the room that this needs.
type playout struct {
	seat             int
	network          *network
	work             int // turns played, and moves tried
	trial            table
	spots, nextSpots spotList
	features         features
}

// run is the seat's chance of winning a game that is between turns. It spoils the table.
func (p *playout) run(g *table, random *rules.Random) int {
	for turns := 0; ; {
		if g.won {
			if g.turn != p.seat {
				return 0
			}
			return delayed(certain, turns)
		}
		spots := firstFew(p.spots.find(&g.site))
		p.work++
		if hand := g.seats[g.turn].hand; g.turn != p.seat {
			if hand&safeSomewhere(spots) == 0 { // every move must be tried
				p.work += hand.size() * len(spots)
			}
			g.play(g.cheapestPlacement(hand, spots, adeptFalls))
		} else {
			t, at, chance := p.bestPlacement(g, spots)
			if turns++; turns == playoutTurns {
				return delayed(chance, turns)
			}
			g.play(t, at)
		}
		g.finishTurn(plan{}, random)
	}
}

// delayed makes a later win worth a little less, so that a Master who is far ahead still gets on with it.
func delayed(chance, turns int) int { return chance - chance*turns/200 }

// bestPlacement is the move that the network likes best. To save time, it tries
// collapses only when no move is safe or the next player is about to win.
func (p *playout) bestPlacement(g *table, spots []spot) (best tile, at *spot, chance int) {
	hand := g.seats[p.seat].hand
	desperate := hand&safeSomewhere(spots) == 0 || g.seats[g.after(p.seat)].owned.size() == 1
	chance = -1
	for i := range spots {
		tiles := hand
		if !desperate {
			tiles &= spots[i].stands
		}
		for t := range tiles.all {
			p.trial = *g
			p.trial.play(t, &spots[i])
			if c := p.judgeTrial(plan{}, g.seen|hand); c > chance {
				best, at, chance = t, &spots[i], c
			}
		}
	}
	return best, at, chance
}

// judgeTrial finishes the trial's turn, and gives the seat's chance by the tiles that it knows.
func (p *playout) judgeTrial(falls plan, known tileSet) int {
	g := &p.trial
	p.work++
	if g.shaky != 0 { // a collapse takes longer to work out
		p.work += 2
	}
	if g.finishTurn(falls, nil); g.won {
		if g.turn != p.seat {
			return 0
		}
		return certain
	}
	p.features.describe(g, p.nextSpots.find(&g.site), p.seat, known)
	return p.network.chance(&p.features)
}
