package bot

import (
	"cmp"
	"slices"

	"pyramids/rules/flaming"
)

// look is one round of playouts. Each has fresh guesses, so a move that was lucky in one gains nothing in the next.
type look struct {
	number   int
	doubt    int // the part of leastDrop, in hundredths, that makes a move a suspect
	suspects int // for each seat and slip
	others   int // moves that each is compared with
	guesses  int
}

var (
	secondLook = look{number: 2, doubt: 40, suspects: 8, others: 4, guesses: 120}
	lastLook   = look{number: 3, doubt: 70, suspects: 3, others: 1, guesses: 600}
)

const (
	// A glance has fewer guesses in a long game, or on a wide board.
	glanceGuesses       = 32
	fewestGlanceGuesses = 6
	glanceGuessesInAll  = 6000
	glancePlayouts      = 800

	// costStepsInAll is ample for a real game, but a laid-out tower can take far longer.
	costStepsInAll  = 10_000
	costStepsEach   = 500
	costingsPerStep = 5
)

func (r *Review) glances() (jobs []job) {
	guesses := max(fewestGlanceGuesses, min(glanceGuesses, glanceGuessesInAll/max(1, len(r.decisions))))
	for _, d := range r.decisions {
		glance := appraising(func() *appraisal {
			view := r.view(d)
			moves := view.Moves()
			return newAppraisal(&view, moves, max(1, min(guesses, glancePlayouts/len(moves))), 1)
		}, d.note)
		jobs = append(jobs, inTurn(glance, r.costing(d)))
	}
	return jobs
}

// costing finds the costs of the played move and then of the others, best first, while time allows.
func (r *Review) costing(d *decision) job {
	d.costs = map[flaming.Move]Cost{}
	var c *Costing
	steps := 0
	return func() bool {
		for range costingsPerStep {
			move, found := d.uncosted()
			if !found {
				return true
			}
			if c == nil {
				c = NewCosting(r.view(d), move)
			}
			cost, exact := c.Step()
			if !exact {
				steps++
				r.costSteps++
				return steps == costStepsEach || r.costSteps >= costStepsInAll
			}
			d.costs[move] = cost
			c = nil
		}
		return false
	}
}

func (r *Review) secondLooks() []job { return r.closerLooks(secondLook, r.decisions) }

func (r *Review) lastLooks() []job { return r.closerLooks(lastLook, r.suspects) }

func (r *Review) closerLooks(l look, among []*decision) (jobs []job) {
	r.suspects = nil
	for s := range slips {
		r.suspects = append(r.suspects, worst(among, regretOf(s), leastDrop[s]*l.doubt/100, l.suspects)...)
	}
	for _, d := range r.suspects {
		begin := func() *appraisal { return newAppraisal(new(r.view(d)), d.contenders(l.others), l.guesses, l.number) }
		jobs = append(jobs, appraising(begin, d.note))
	}
	return jobs
}

// regretOf overlooks the other slips.
func regretOf(s slip) func(*decision) int {
	return func(d *decision) int {
		if d.slip() != s {
			return 0
		}
		return d.regret()
	}
}

// worst is each seat's few largest drops, largest first.
func worst(decisions []*decision, drop func(*decision) int, least, most int) (kept []*decision) {
	sorted := slices.DeleteFunc(slices.Clone(decisions), func(d *decision) bool { return drop(d) < least })
	slices.SortStableFunc(sorted, func(a, b *decision) int { return cmp.Compare(drop(b), drop(a)) })
	var counts [flaming.MaxPlayers]int
	for _, d := range sorted {
		if counts[d.seat] < most {
			counts[d.seat]++
			kept = append(kept, d)
		}
	}
	return kept
}

// appraising is a job that sets an appraisal up only when its turn comes, since each is large.
func appraising(begin func() *appraisal, note func([]rating)) job {
	var a *appraisal
	return func() bool {
		if a == nil {
			a = begin()
		}
		a.step()
		if a.done() {
			note(a.ratings())
		}
		return a.done()
	}
}
