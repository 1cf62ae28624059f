package bot

import (
	"pyramids/rules"
	"pyramids/rules/flaming"
)

const (
	estimateLook = 5
	// An estimate has fewer guesses in a long game.
	estimateGuesses       = 128
	fewestEstimateGuesses = 16
	estimateGuessesInAll  = 25_000
)

// Estimate is a seat's chance of winning after so many of the game's moves, by what that seat could see.
type Estimate struct {
	Moves  int
	Chance float64
}

// Chances is an Estimate between each two turns and at either end, for any of the seats under review.
// It grows from the start of the game as the review goes on, and is whole well before the turning points are found.
func (r *Review) Chances(seat rules.Seat) []Estimate { return r.chances[seat] }

func (r *Review) estimates() (jobs []job) {
	guesses := max(fewestEstimateGuesses, min(estimateGuesses, estimateGuessesInAll/len(r.states)))
	for i := range r.states {
		if i < len(r.moves) && r.moves[i].Fall != 0 {
			continue
		}
		for _, seat := range r.seats {
			jobs = append(jobs, r.estimating(i, seat, guesses))
		}
	}
	return jobs
}

func (r *Review) estimating(index int, seat rules.Seat, guesses int) job {
	note := func(chance int) {
		r.chances[seat] = append(r.chances[seat], Estimate{r.first + index, fraction(chance)})
	}
	s := &r.states[index]
	if s.Winner() == rules.NoSeat {
		begin := func() *appraisal {
			return newAppraisal(new(s.View(seat)), []flaming.Move{noMove}, guesses, estimateLook)
		}
		return appraising(begin, func(ratings []rating) { note(ratings[0].chance) })
	}
	return func() bool {
		if s.Winner() == seat {
			note(certain)
		} else {
			note(0)
		}
		return true
	}
}
