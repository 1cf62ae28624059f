package stats

import (
	"math"

	"pyramids/rules"
)

// Anchor is a rival's fixed rating. The gaps are the arena's duels on the Elo scale, where 400 points are odds of ten to one.
func Anchor(level rules.Level) int { return anchors[level] }

var anchors = map[rules.Level]int{
	rules.Novice: 800, rules.Adept: 1070, rules.Builder: 1210, rules.Architect: 1350, rules.Vizier: 1550, rules.Master: 1800,
}

// Nearest is the rival whose rating is closest to another.
func Nearest(rating int) rules.Level {
	nearest := rules.Novice
	for _, level := range rules.Computers() {
		if 2*rating > Anchor(nearest)+Anchor(level) {
			nearest = level
		}
	}
	return nearest
}

// Worth is how much of a gap in ratings shows in one game, where a full duel shows all of it. The rest is luck.
// build/ratings measures it.
func Worth(players int, short bool) float64 {
	worths := [...]float64{1, 0.55, 0.36, 0.24, 0.15}
	worth := worths[min(max(players-2, 0), len(worths)-1)]
	if short {
		return 0.46 * worth
	}
	return worth
}

// Chance is that of winning a game of some worth against players with some ratings.
func Chance(rating int, others []int, worth float64) float64 {
	return 1 / (1 + odds(rating, others, worth))
}

func odds(rating int, others []int, worth float64) (against float64) {
	for _, other := range others {
		against += math.Exp(worth * float64(other-rating) * math.Ln10 / 400)
	}
	return against
}

const (
	ratingStep  = 20
	ratingSteps = 141
	// A newcomer is expected to be near firstGuess, give or take firstDoubt.
	firstGuess, firstDoubt = 900, 300
	// drift is how far skill may move in one game, so that old games fade.
	drift = 10.0
)

// estimate is how likely each rating is to be a person's true one.
type estimate [ratingSteps]float64

func newEstimate() (e estimate) {
	for i := range e {
		off := float64(i*ratingStep-firstGuess) / firstDoubt
		e[i] = math.Exp(-off * off / 2)
	}
	e.normalise()
	return e
}

func (e *estimate) normalise() {
	total := 0.0
	for _, likelihood := range e {
		total += likelihood
	}
	for i := range e {
		e[i] /= total
	}
}

// loosen lets skill drift. The ends keep what they have, so that the mean stays where it is.
func (e *estimate) loosen() {
	const share = drift * drift / (2 * ratingStep * ratingStep)
	before := *e
	for i := 1; i < ratingSteps-1; i++ {
		spill := share * before[i]
		e[i-1] += spill
		e[i] -= 2 * spill
		e[i+1] += spill
	}
}

// learn is Bayes' rule for one game.
func (e *estimate) learn(won bool, others []int, worth float64) {
	against, fall := odds(0, others, worth), odds(ratingStep, []int{0}, worth)
	for i := range e {
		if won {
			e[i] /= 1 + against
		} else {
			e[i] *= against / (1 + against)
		}
		against *= fall
	}
	e.normalise()
}

// Rating is an estimate of skill, give or take its Doubt, which is one standard deviation.
type Rating struct{ Points, Doubt int }

func (e *estimate) rating() Rating {
	var mean, square float64
	for i, likelihood := range e {
		points := float64(i * ratingStep)
		mean += likelihood * points
		square += likelihood * points * points
	}
	return Rating{int(math.Round(mean)), int(math.Round(math.Sqrt(square - mean*mean)))}
}

// Skill is what some games show of a person. The zero value is a newcomer's.
type Skill struct {
	estimate *estimate
	beaten   int // the rating of the strongest opponent in a win
}

// Add takes in one game.
func (s *Skill) Add(won bool, others []int, short bool) {
	if s.estimate == nil {
		s.estimate = new(newEstimate())
	}
	s.estimate.loosen()
	s.estimate.learn(won, others, Worth(len(others)+1, short))
	for _, other := range others {
		if won {
			s.beaten = max(s.beaten, other)
		}
	}
}

// Rating is the estimate as it stands.
func (s *Skill) Rating() Rating {
	if s.estimate == nil {
		return Rating{firstGuess, firstDoubt}
	}
	return s.estimate.rating()
}

// NextRival is the one nearest in skill, as an even game tells most. It is at most one above the strongest who has been beaten.
func (s *Skill) NextRival() rules.Level {
	nearest := Nearest(s.Rating().Points)
	for _, level := range rules.Computers() {
		if level == nearest || Anchor(level) > s.beaten {
			return level
		}
	}
	return nearest
}
