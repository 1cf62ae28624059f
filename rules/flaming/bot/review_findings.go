package bot

import (
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

const (
	luckLook    = 4
	luckGuesses = 300
)

// findings lists turning points in the order of choice. The worst waste comes first, as the plainest lesson, and then
// the largest drops. Of thrift there is only the worst, since a seat can pass up the same sacrifice turn after turn.
func (r *Review) findings() (jobs []job) {
	leading := worst(r.suspects, regretOf(waste), leastDrop[waste], 1)
	others := slices.Concat(
		worst(r.suspects, regretOf(waste), leastDrop[waste], mostTurningPoints),
		worst(r.suspects, regretOf(misjudgement), leastDrop[misjudgement], mostTurningPoints),
		worst(r.suspects, regretOf(thrift), leastDrop[thrift], 1),
	)
	others = slices.DeleteFunc(others, func(d *decision) bool { return slices.Contains(leading, d) })
	for _, d := range slices.Concat(leading, worst(others, (*decision).regret, 0, mostTurningPoints)) {
		jobs = append(jobs, r.blaming(d))
	}
	for _, d := range worst(r.decisions, r.slump, luckDrop*3/4, 2*mostTurningPoints) {
		jobs = append(jobs, r.excusing(d))
	}
	return jobs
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

func (r *Review) point(d *decision, before, after int) TurningPoint {
	return TurningPoint{
		Index:  r.first + d.index,
		Seat:   d.seat,
		Played: d.played,
		Better: d.played,
		Before: fraction(before),
		After:  fraction(after),
		Shown:  r.first + d.index,
		turn:   new(r.view(d)).Turns(),
	}
}

// blaming names a bad move.
func (r *Review) blaming(d *decision) job {
	best := d.ratings[0]
	l := newLine(r.states[d.index], best.move, best.plan)
	played := restOfTurn(r.moves[d.index:])
	var c *comparison
	compare := func() bool {
		if c == nil {
			c = newComparison(r.view(d), played, restOfTurn(l.moves))
		}
		return c.step()
	}
	return inTurn(l.step, compare, func() bool {
		p := r.point(d, best.chance, d.chance)
		p.Better = best.move
		p.Line = l.moves
		p.Reason = c.reason()
		if p.Reason.Kind.showsAfter() {
			p.Shown += len(played)
		}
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
	jobs := []job{measure(d, []flaming.Move{d.played}, &before)}
	end := len(r.moves)
	if next := d.following; next != nil {
		end = next.index
		jobs = append(jobs, measure(next, []flaming.Move{next.ratings[0].move, next.played}, &after))
	}
	return inTurn(append(jobs, func() bool {
		cause, found := misfortune(r.states[d.index:end+1], r.moves[d.index:end])
		if found && before-after >= luckDrop {
			p := r.point(d, before, after)
			p.Luck = true
			p.Reason = cause
			p.Reason.Tiles.Add(cause.Tile)
			p.Shown = r.first + end
			r.points = append(r.points, p)
		}
		return true
	})...)
}
