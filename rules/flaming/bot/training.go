package bot

import (
	"math"
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// Course is the games that one network is trained on. The same course always gives the same weights on one machine.
type Course struct {
	Games   int
	Players []int // one is drawn for each game
}

const (
	lambda              = 0.6
	discount            = 0.995 // a turn
	firstRate, lastRate = 0.02, 0.0005
	exploreOdds         = 50  // one move in so many is at random
	sparringOdds        = 4   // in one game in so many, the others play the network's move half the time
	oddRulesOdds        = 10  // one game in so many has no Curse, and one has the die
	longestLesson       = 400 // turns
	gamesPerUpdate      = 100 // of the integer network that chooses the moves
)

type trainer struct {
	Course
	playout
	random rules.Random
	path   []features // the learner's positions in this game, each just after its turn
}

// TrainMaster trains a network by TD(λ), on its own best moves against Adepts. It returns
// a .weights file, and the share of the last tenth of the games that the learner won.
func TrainMaster(c Course) (weights []byte, won float64) {
	t := &trainer{Course: c, random: 1}
	l := newLearner(&t.random)
	for game := range c.Games {
		if game%gamesPerUpdate == 0 {
			t.network = readNetwork(l.weights())
		}
		outcome := t.playGame()
		if game >= c.Games*9/10 {
			won += float64(outcome) / float64(c.Games/10)
		}
		rate := float32(firstRate * math.Pow(lastRate/firstRate, float64(game)/float64(c.Games)))
		target := outcome
		for i := range slices.Backward(t.path) {
			estimate := l.learn(&t.path[i], target, rate)
			target = discount * (lambda*target + (1-lambda)*estimate)
		}
	}
	return l.weights(), won
}

// shuffled is no numbered deal, but for its left-over tiles, so the arena's games are never trained on.
func (t *trainer) shuffled() (g table) {
	o := flaming.Options{
		Players: t.Players[t.random.Below(len(t.Players))],
		Curse:   t.random.Below(oddRulesOdds) > 0, FireDie: t.random.Below(oddRulesOdds) == 0,
	}
	k := newKnowledge(new(flaming.NewGame(1+rules.Deal(t.random.Below(int(rules.MaxDeal))), o).Now().View(rules.NoSeat)))
	k.guess(&g, &t.random)
	return g
}

// playGame returns 1 if the learner wins, and otherwise 0.
func (t *trainer) playGame() float32 {
	g := t.shuffled()
	pupil, sparring := t.random.Below(g.players), t.random.Below(sparringOdds) == 0
	for t.path = t.path[:0]; !g.won && len(t.path) < longestLesson; {
		t.seat = g.turn
		spots, hand := firstFew(t.spots.find(&g.site)), g.seats[t.seat].hand
		known := g.seen | hand
		if t.seat == pupil || sparring && t.random.Below(2) == 0 {
			g.play(t.choose(&g, spots))
		} else {
			g.play(g.cheapestPlacement(hand, spots, adeptFalls))
		}
		if g.finishTurn(plan{}, &t.random); t.seat == pupil && !g.won {
			t.features.describe(&g, t.nextSpots.find(&g.site), pupil, known)
			t.path = append(t.path, t.features)
		}
	}
	if g.won && g.turn == pupil {
		return 1
	}
	return 0
}

// choose tries every move, unlike a playout, so that the network learns what a sacrifice is worth.
func (t *trainer) choose(g *table, spots []spot) (best tile, at *spot) {
	hand, exploring, most := g.seats[t.seat].hand, t.random.Below(exploreOdds) == 0, -1
	for i := range spots {
		for piece := range hand.all {
			t.trial = *g
			t.trial.play(piece, &spots[i])
			chance := t.judgeTrial(plan{}, g.seen|hand)
			if exploring {
				chance = t.random.Below(certain)
			}
			if chance > most {
				best, at, most = piece, &spots[i], chance
			}
		}
	}
	return best, at
}
