package climb

import (
	"slices"

	"pyramids/internal/journey"
)

// Lives is how many misses end a climb.
const Lives = 3

// Outcome is how a puzzle ended.
type Outcome string

const (
	Solved  Outcome = "solved"
	Missed  Outcome = "missed"
	Skipped Outcome = "skipped"
)

// Step is a puzzle that is over.
type Step struct {
	Puzzle  journey.ID
	Outcome Outcome
}

// Climb is the steps so far. The zero value is a new climb.
type Climb []Step

// After is the climb with one more step, or else unchanged and false if the rules refuse it.
func (c Climb) After(step Step) (Climb, bool) {
	known := step.Outcome == Solved || step.Outcome == Missed || step.Outcome == Skipped && c.CanSkip()
	if c.Over() || !known {
		return c, false
	}
	return append(slices.Clip(c), step), true
}

// Height is how many puzzles have been solved.
func (c Climb) Height() int { return c.count(Solved) }

// Misses is how many have been missed.
func (c Climb) Misses() int { return c.count(Missed) }

// Clean is the height before the first miss.
func (c Climb) Clean() int {
	if miss := slices.IndexFunc(c, func(s Step) bool { return s.Outcome == Missed }); miss >= 0 {
		return c[:miss].Height()
	}
	return c.Height()
}

// Over reports whether the last life is lost.
func (c Climb) Over() bool { return c.Misses() >= Lives }

// CanSkip reports whether the one skip is still to be had.
func (c Climb) CanSkip() bool { return !c.Over() && c.count(Skipped) == 0 }

func (c Climb) count(outcome Outcome) (steps int) {
	for _, step := range c {
		if step.Outcome == outcome {
			steps++
		}
	}
	return steps
}

// Band is a level of difficulty, from 1 to Bands.
type Band int

const (
	// FirstHardBand starts at the sixth puzzle. From it on, the obvious move fails.
	FirstHardBand Band = 3
	// Bands is the last, which has no end, and whose puzzles all look two turns ahead.
	Bands Band = 8
)

// Band is that of the next puzzle. The first lasts for two puzzles and the others for three, however they end.
func (c Climb) Band() Band {
	const puzzlesABand = 3
	return min(1+Band((len(c)+1)/puzzlesABand), Bands)
}
