package bot

import (
	"cmp"
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// look is one round of playouts. Each has fresh guesses, so a move that was lucky in one gains nothing in the next.
type look struct {
	number   int
	suspects int // moves of each seat
	rivals   int // other moves that each is compared with
	guesses  int
}

var (
	secondLook = look{number: 2, suspects: 12, rivals: 5, guesses: 100}
	lastLook   = look{number: 3, suspects: 5, rivals: 1, guesses: 500}
)

const (
	// A glance has fewer guesses in a long game, or on a wide board.
	glanceGuesses       = 24
	fewestGlanceGuesses = 4
	glanceGuessesInAll  = 4000
	glancePlayouts      = 600

	luckLook    = 4
	luckGuesses = 300

	// reviewCostSteps is ample for a real game, but a laid-out tower can take far longer.
	reviewCostSteps = 2000
)

func (r *Review) glances() (jobs []job) {
	guesses := max(fewestGlanceGuesses, min(glanceGuesses, glanceGuessesInAll/max(1, len(r.decisions))))
	for _, d := range r.decisions {
		jobs = append(jobs, appraising(func() *appraisal {
			view := r.view(d)
			moves := view.Moves()
			return newAppraisal(&view, moves, max(1, min(guesses, glancePlayouts/len(moves))), 1)
		}, r.noter(d)))
	}
	return jobs
}

func (r *Review) secondLooks() []job { return r.closerLooks(secondLook, blunderDrop/2) }

func (r *Review) lastLooks() []job { return r.closerLooks(lastLook, blunderDrop*3/4) }

func (r *Review) closerLooks(l look, leastDrop int) (jobs []job) {
	pool := r.decisions
	if l == lastLook {
		pool = r.suspects
	}
	r.suspects = worst(pool, (*decision).regret, leastDrop, l.suspects)
	for _, d := range r.suspects {
		jobs = append(jobs, appraising(func() *appraisal {
			moves := []flaming.Move{r.moves[d.index]}
			for _, other := range d.ratings {
				if other.move != moves[0] && len(moves) <= l.rivals {
					moves = append(moves, other.move)
				}
			}
			return newAppraisal(new(r.view(d)), moves, l.guesses, l.number)
		}, r.noter(d)))
	}
	return jobs
}

// findings lists bad moves before bad luck, and the worst of each first.
func (r *Review) findings() (jobs []job) {
	for _, d := range worst(r.suspects, (*decision).regret, blunderDrop, mostTurningPoints) {
		jobs = append(jobs, r.blaming(d))
	}
	for _, d := range worst(r.decisions, r.slump, luckDrop*3/4, mostTurningPoints+1) {
		jobs = append(jobs, r.excusing(d))
	}
	return jobs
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

// slump is the chance lost between a move and the seat's next choice, or the end of the game.
func (r *Review) slump(d *decision) int {
	if d.following != nil {
		return d.chance - d.following.ratings[0].chance
	}
	winner := r.states[len(r.moves)].Winner()
	if winner == rules.NoSeat || winner == d.seat {
		return 0
	}
	return d.chance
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

func (r *Review) noter(d *decision) func([]rating) {
	return func(ratings []rating) {
		d.ratings = ratings
		d.chance = ratings[slices.IndexFunc(ratings, func(x rating) bool { return x.move == r.moves[d.index] })].chance
	}
}

// inTurn is some jobs as one.
func inTurn(jobs ...job) job {
	return func() bool {
		if jobs[0]() {
			jobs = jobs[1:]
		}
		return len(jobs) == 0
	}
}

// costing notes a move's cost, unless that takes too long to find.
func (r *Review) costing(d *decision, move flaming.Move, costs map[flaming.Move]Cost) job {
	var c *Costing
	steps := 0
	return func() bool {
		if c == nil {
			c = NewCosting(r.view(d), move)
		}
		cost, exact := c.Step()
		if exact {
			costs[move] = cost
		}
		steps++
		return exact || steps == reviewCostSteps
	}
}

func (r *Review) point(d *decision, before, after int) TurningPoint {
	played := r.moves[d.index]
	return TurningPoint{
		Index:  r.first + d.index,
		Seat:   d.seat,
		Played: played,
		Better: played,
		Before: fraction(before),
		After:  fraction(after),
	}
}

// blaming names a bad move.
func (r *Review) blaming(d *decision) job {
	p := r.point(d, d.ratings[0].chance, d.chance)
	p.Better = d.ratings[0].move
	costs := map[flaming.Move]Cost{}
	return inTurn(r.costing(d, p.Played, costs), r.costing(d, p.Better, costs), func() bool {
		p.Against, p.For = contrast(r.view(d), p.Played, p.Better, costs)
		r.points = append(r.points, p)
		return true
	})
}

// excusing measures a slump again, and names it if luck was the cause.
func (r *Review) excusing(d *decision) job {
	var before, after int
	measure := func(at *decision, moves []flaming.Move, chance *int) job {
		return appraising(
			func() *appraisal { return newAppraisal(new(r.view(at)), moves, luckGuesses, luckLook) },
			func(ratings []rating) { *chance = ratings[0].chance },
		)
	}
	jobs := []job{measure(d, r.moves[d.index:][:1], &before)}
	end := len(r.moves)
	if next := d.following; next != nil {
		end = next.index
		jobs = append(jobs, measure(next, []flaming.Move{next.ratings[0].move, r.moves[end]}, &after))
	}
	return inTurn(append(jobs, func() bool {
		cause, found := misfortune(r.states[d.index:end+1], r.moves[d.index:end])
		if found && before-after >= luckDrop {
			p := r.point(d, before, after)
			p.Luck = true
			p.Against = cause
			p.For = plainReason(ReasonOutlook)
			r.points = append(r.points, p)
		}
		return true
	})...)
}
