package main

import (
	"slices"

	"pyramids/internal/journey"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/challenge"
)

// candidate is a deal that is being tried against a brief.
type candidate struct {
	brief
	index     int
	deal      rules.Deal
	start     solitaire.State
	solution  []solitaire.Move
	positions []solitaire.State // before each move of the solution
}

func newCandidate(index int, deal rules.Deal) *candidate {
	b := briefs[index]
	return &candidate{brief: b, index: index, deal: deal, start: solitaire.Start(solitaire.Shuffle(deal), b.options)}
}

// check is something that a level must pass, named for what is wrong if it does not.
type check struct {
	fault  string
	passes func() bool
}

// quickToSolve is the longest line for which a search costs less than a few tries by the players.
const quickToSolve = 20

// fault is the first thing against the deal, or nothing if it fits. The cheapest checks come first.
func (c *candidate) fault() string {
	line := []check{{"length", c.solve}, {"waiting", c.isLively}}
	odds := []check{{"rough odds", c.mayHaveOdds}}
	middle := slices.Concat(odds, line)
	if c.length.most <= quickToSolve {
		middle = slices.Concat(line, odds)
	}
	last := []check{{"idea", c.showsIdea}, {"odds", c.hasOdds}, {"not shortest", c.isShortest}, {"slow hints", c.hintsAreSure}}
	for _, check := range slices.Concat([]check{{"opening", c.opensWell}}, middle, last) {
		if !check.passes() {
			return check.fault
		}
	}
	return ""
}

// opensWell reports whether there is something to take at once, which is too much to ask of Triangle's one playable card.
func (c *candidate) opensWell() bool {
	return c.start.Layout().UpsideDown || slices.ContainsFunc(c.start.Moves(), isRemoval)
}

func (c *candidate) showsIdea() bool {
	return c.idea.shows(c)
}

func (c *candidate) mayHaveOdds() bool {
	met, _ := c.odds(careful, 2)
	if met == 0 {
		return false
	}
	met, _ = c.odds(hasty, 12)
	if met > hastyOdds[stretchOf(c.index)-1].most+15 {
		return false
	}
	met, _ = c.odds(careful, 24)
	return span{c.careful.least - 10, c.careful.most + 10}.holds(met)
}

func (c *candidate) hasOdds() bool {
	met, onPar := c.odds(careful, carefulTries)
	return onPar >= 2 && c.careful.holds(met) && hastyOdds[stretchOf(c.index)-1].holds(c.hastyOdds())
}

const (
	carefulTries = 400
	hastyTries   = 2000
)

// hastyOdds is those of the luckiest hasty player.
func (c *candidate) hastyOdds() (most int) {
	for _, p := range hastyPlayers {
		met, _ := c.odds(p, hastyTries)
		most = max(most, met)
	}
	return most
}

func (c *candidate) search(goal rules.Goal, played, solution []solitaire.Move) (finding challenge.Finding, steps int) {
	search := challenge.NewSearch(c.start, goal, played, solution)
	for done := false; !done; steps++ {
		finding, done = search.Step()
	}
	return finding, steps
}

func (c *candidate) within(moves int) rules.Goal {
	goal := c.goal
	goal.Moves = moves
	return goal
}

func (c *candidate) solve() bool {
	finding, _ := c.search(c.within(c.length.most), nil, nil)
	c.solution = finding.Line
	s := c.start
	for _, m := range c.solution {
		c.positions = append(c.positions, s)
		s, _, _ = s.Apply(m)
	}
	return c.length.holds(len(c.solution))
}

func (c *candidate) isShortest() bool {
	finding, _ := c.search(c.within(len(c.solution)-1), nil, nil)
	return finding.Proved
}

// isLively reports whether the solution is mostly removals, with never a long wait for one.
func (c *candidate) isLively() bool {
	turns := len(slices.DeleteFunc(slices.Clone(c.solution), isRemoval))
	return 100*turns <= 55*len(c.solution) && longestRun(c.solution, isTurn) <= 3+len(c.solution)/20
}

func longestRun(moves []solitaire.Move, counts func(solitaire.Move) bool) (longest int) {
	run := 0
	for _, m := range moves {
		run++
		if !counts(m) {
			run = 0
		}
		longest = max(longest, run)
	}
	return longest
}

// quickHint is the most steps that a hint may take here, which leaves room for positions that are not tried.
const quickHint = 450

// hintsAreSure asks for hints all through some tries, and reports whether each was quick and none gave up.
func (c *candidate) hintsAreSure() bool {
	r := rules.Random(c.deal)
	for _, p := range slices.Repeat([]player{careful, hasty}, 4) {
		played, _ := c.play(&r, p)
		for count := 1 + r.Below(3); count <= len(played); count += 1 + count/3 {
			finding, steps := c.search(c.goal, played[:count], c.solution)
			if steps > quickHint || finding.Keep < count && !finding.Proved {
				return false
			}
		}
	}
	return true
}

// par is the shortest line and a tenth, rounded up.
func (c *candidate) par() int { return len(c.solution) + (len(c.solution)+9)/10 }

func (c *candidate) level() journey.Level {
	return journey.Level{
		ID: idOf(c.index), Stretch: stretchOf(c.index), Record: solitaire.NewGame(c.deal, c.options).Record(),
		Goal: c.goal, Solution: rules.Strings(c.solution), Par: c.par(),
	}
}
