package bot

import (
	"math"
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

const (
	coachLambda    = 0.7
	coachFirstRate = 0.006
	coachLastRate  = 0.0002
	longestWatched = 600 // turns
)

// style is how every seat plays in one training game. Each is a fast stand-in for some of the levels.
type style int

const (
	careless style = iota // sees no falls, and often plays at random
	thrifty               // takes the fewest tiles
	shrewd                // chooses among the cheapest moves by Master's network
	ruthless              // also takes tiles on purpose, while Master would
)

var styleMix = []style{careless, thrifty, shrewd, shrewd, ruthless, ruthless}

// watcher learns who wins between equals, from games that it has no say in.
type watcher struct {
	trainer
	paths [flaming.MaxPlayers][]features // each seat's positions, just after its turns
}

// TrainCoach returns a .weights file for the coach. It starts from Master's network for the course's players.
func TrainCoach(c Course) []byte {
	start := crowdWeights
	if c.Players[0] == 2 {
		start = duelWeights
	}
	w := &watcher{trainer: trainer{Course: c, random: 2}}
	w.network = readNetwork(start)
	l := learnerFrom(start)
	for game := range c.Games {
		winner := w.watchGame(styleMix[w.random.Below(len(styleMix))])
		rate := coachFirstRate * math.Pow(coachLastRate/coachFirstRate, float64(game)/float64(c.Games))
		for seat, path := range w.paths {
			if len(path) == 0 {
				continue
			}
			var target float32
			switch winner {
			case rules.NoSeat:
				target = l.learn(&path[len(path)-1], 0, 0)
			case rules.Seat(seat):
				target = 1
			}
			for i := range slices.Backward(path) {
				estimate := l.learn(&path[i], target, float32(rate))
				target = coachLambda*target + (1-coachLambda)*estimate
			}
		}
	}
	return l.weights()
}

func (w *watcher) watchGame(s style) (winner rules.Seat) {
	g := w.shuffled()
	for seat := range w.paths {
		w.paths[seat] = w.paths[seat][:0]
	}
	for range longestWatched {
		w.seat = g.turn
		known := g.seen | g.seats[w.seat].hand
		g.salt = w.random.Next()
		g.play(w.place(&g, s))
		g.finishTurn(plan{}, &w.random)
		if g.won {
			return rules.Seat(g.turn)
		}
		w.features.describe(&g, w.nextSpots.find(&g.site), w.seat, known)
		w.paths[w.seat] = append(w.paths[w.seat], w.features)
	}
	return rules.NoSeat
}

func (w *watcher) place(g *table, s style) (tile, *spot) {
	spots := firstFew(w.spots.find(&g.site))
	hand := g.seats[w.seat].hand
	slipOdds := exploreOdds
	if s == careless {
		slipOdds = 8
	}
	switch {
	case w.random.Below(slipOdds) == 0:
		tiles := slices.Collect(hand.all)
		return tiles[w.random.Below(len(tiles))], &spots[w.random.Below(len(spots))]
	case s == careless:
		return g.cheapestPlacement(hand, spots, 0)
	case s == thrifty:
		return g.cheapestPlacement(hand, spots, adeptFalls)
	default:
		return w.byNetwork(g, spots, s == ruthless && hasUnseenPile(g))
	}
}

func hasUnseenPile(g *table) bool {
	for seat := range g.players {
		h := &g.seats[seat]
		if h.owned&^h.hand&^g.seen != 0 {
			return true
		}
	}
	return false
}

func (w *watcher) byNetwork(g *table, spots []spot, sacrifices bool) (best tile, at *spot) {
	hand := g.seats[w.seat].hand
	safeOnly := !sacrifices && hand&safeSomewhere(spots) != 0
	most := math.MinInt
	for i := range spots {
		tiles := hand
		if safeOnly {
			tiles &= spots[i].stands
		}
		for t := range tiles.all {
			w.trial = *g
			w.trial.play(t, &spots[i])
			worth := w.judgeTrial(plan{}, g.seen|hand)
			if !sacrifices {
				worth -= certain * w.trial.seats[w.seat].owned.size()
			}
			if worth > most {
				best, at, most = t, &spots[i], worth
			}
		}
	}
	return best, at
}
