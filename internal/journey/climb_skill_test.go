package journey_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pyramids/internal/climb"
	"pyramids/internal/journey"
	"pyramids/rules"
)

// solver looks some moves ahead, and plays at random at depth 0. It shares no code with those that rated the pool.
// Unlike them it throws dice, and overlooks one in ten of the moves after its own.
type solver struct {
	depth  int
	random *rules.Random
}

func (s solver) solves(n *tileTree) bool {
	for n.solvable() && !n.decided() {
		if n.playerMoves() {
			n = s.choose(n)
		} else {
			n = s.best(n.next, func(child *tileTree) int { return -child.worth })
		}
	}
	return n.solvable()
}

func (s solver) choose(n *tileTree) *tileTree {
	if s.depth == 0 {
		return n.next[s.random.Below(len(n.next))]
	}
	return s.best(n.next, func(child *tileTree) int { return s.foresee(child, s.depth-1) })
}

// best breaks ties by chance.
func (s solver) best(moves []*tileTree, value func(*tileTree) int) *tileTree {
	moves = slices.Clone(moves)
	rules.Shuffle(s.random, moves)
	var values []int
	for _, move := range moves {
		values = append(values, value(move))
	}
	return moves[slices.Index(values, slices.Max(values))]
}

func (s solver) foresee(n *tileTree, depth int) int {
	var worths []int
	for _, child := range n.next {
		if depth > 0 && s.random.Below(10) > 0 {
			worths = append(worths, s.foresee(child, depth-1))
		}
	}
	switch {
	case len(worths) > 0 && n.playerMoves():
		return slices.Max(worths)
	case len(worths) > 0:
		return slices.Min(worths)
	case n.goal.Kind == rules.GoalWin && len(n.next) > 0:
		return -n.placed - n.view().Count(0)
	default:
		return n.worthNow()
	}
}

func TestEachBandOfTheClimbIsSolvedLessOften(t *testing.T) {
	const deepest, tries = 6, 10
	pool, random, last := climbPool(t), rules.Random(2030), math.Inf(1)
	for band := climb.Band(1); band <= climb.Bands; band++ {
		levels := climbSample(pool, band, 25)
		var byDepth [deepest + 1]float64
		for _, l := range levels {
			root := growTiles(startOf(t, l.Record), l.Goal)
			for try := range tries * len(byDepth) {
				if depth := try / tries; (solver{depth, &random}).solves(root) {
					byDepth[depth] += 100 / float64(tries*len(levels))
				}
			}
		}
		all := 0.0
		for _, share := range byDepth[1:] {
			all += share / deepest
		}
		report := fmt.Sprintf("band %d: %.0f%% solved; by depth from 0, %.0f", band, all, byDepth)
		t.Log(report)
		if all >= last {
			t.Error(report)
		}
		last = all
	}
}

func TestARandomPlayerDoesNotClimb(t *testing.T) {
	pool, random, trees := climbPool(t), rules.Random(2031), map[journey.ID]*tileTree{}
	heights := make([]int, 101)
	if *wholePool {
		heights = make([]int, 1001)
	}
	for i := range heights {
		var c climb.Climb
		for !c.Over() {
			l := pool.Next(c, nil, rules.Random(random.Next())).Level()
			if trees[l.ID] == nil {
				trees[l.ID] = growTiles(startOf(t, l.Record), l.Goal)
			}
			outcome := climb.Missed
			if (solver{0, &random}).solves(trees[l.ID]) {
				outcome = climb.Solved
			}
			c, _ = c.After(climb.Step{Puzzle: l.ID, Outcome: outcome})
		}
		heights[i] = c.Height()
	}
	slices.Sort(heights)
	median := heights[len(heights)/2]
	t.Logf("of %d climbs, the median height is %d and the best %d", len(heights), median, slices.Max(heights))
	if median > 2 {
		t.Fail()
	}
}
