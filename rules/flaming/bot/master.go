package bot

import (
	"cmp"
	"math/bits"
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

const (
	// workPerStep and masterSteps fix a Master's strength, whatever the machine's speed.
	workPerStep = 300
	masterSteps = 120
	// shortlist is how many candidates get playouts.
	shortlist = 16
)

// candidate is a move, with the falls meant to follow it.
type candidate struct {
	tile  tile
	at    *spot // nil when the move is the plan's first fall
	plan  plan
	left  int // tiles that the seat has after the plan
	score int64
}

func (c *candidate) move() flaming.Move {
	if c.at == nil {
		return flaming.Move{Fall: c.plan.falls[0]}
	}
	return placement(c.tile, c.at)
}

func (c *candidate) begin(g *table) {
	if c.at != nil {
		g.play(c.tile, c.at)
	}
}

// master shortlists moves by the network, then plays them all out in the same guessed
// games, and drops the worse half at intervals until one is left.
type master struct {
	*knowledge
	playout    playout
	random     rules.Random
	unjudged   []candidate
	candidates []candidate
	guessed    table
	luck       rules.Random // the dice that go with the guess
	next       int          // the candidate to play out in it
	stageWork  int          // the work between one halving and the next; zero until there is a shortlist
	halveAt    int
}

func newMaster(k *knowledge, spots []spot) *master {
	m := &master{knowledge: k, random: k.seed}
	m.playout.seat, m.playout.network = k.seat, networkFor(k.known.players)
	k.guess(&m.guessed, &m.random)
	if k.falling {
		m.unjudged = []candidate{{}}
	}
	for i := range spots {
		for t := range k.known.seats[k.seat].hand.all {
			m.unjudged = append(m.unjudged, candidate{tile: t, at: &spots[i]})
		}
	}
	return m
}

func (m *master) step() (flaming.Move, bool) {
	for stop := m.playout.work + workPerStep; m.playout.work < stop; {
		switch {
		case len(m.unjudged) > 0:
			m.judgeNext()
		case m.stageWork == 0:
			if m.pilesKnown() {
				m.keepCheapest()
			}
			m.keepBest(shortlist)
			for i := range m.candidates {
				m.candidates[i].score = 0
			}
			m.stageWork = workPerStep * masterSteps / max(1, bits.Len(uint(len(m.candidates)-1)))
			m.halveAt = m.playout.work + m.stageWork
		case m.next == 0 && m.decided():
			return m.candidates[0].move(), true
		default:
			m.playNext()
		}
	}
	return flaming.Move{}, false
}

// judgeNext makes a candidate of each plan for the next move.
func (m *master) judgeNext() {
	c, g := m.unjudged[0], m.guessed
	m.unjudged = m.unjudged[1:]
	c.begin(&g)
	m.eachPlan(plan{}, g.site, func(falls plan) {
		m.playout.trial = g
		c.plan, c.score = falls, int64(m.playout.judgeTrial(falls, m.known.seen))
		c.left = m.playout.trial.seats[m.seat].owned.size()
		m.candidates = append(m.candidates, c)
	})
}

// keepCheapest rules out sacrifices. Masters who could always wreck the pyramid would stop each other
// from winning for thousands of turns, so they give that up once the game is old.
func (m *master) keepCheapest() {
	least := slices.MinFunc(m.candidates, func(a, b candidate) int { return cmp.Compare(a.left, b.left) }).left
	m.candidates = slices.DeleteFunc(m.candidates, func(c candidate) bool { return c.left > least })
}

func (m *master) keepBest(n int) {
	slices.SortStableFunc(m.candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	m.candidates = m.candidates[:min(n, len(m.candidates))]
}

// decided reports whether the candidates that are left all start with the same move.
func (m *master) decided() bool {
	move := m.candidates[0].move()
	return !slices.ContainsFunc(m.candidates, func(c candidate) bool { return c.move() != move })
}

func (m *master) playNext() {
	if m.next == 0 {
		m.luck = m.guessWithLuck(&m.guessed, &m.random)
	}
	c, g, luck := &m.candidates[m.next], m.guessed, m.luck
	c.begin(&g)
	g.finishTurn(c.plan, &luck)
	m.playout.work++
	c.score += int64(m.playout.run(&g, &luck))
	m.next = (m.next + 1) % len(m.candidates)
	if m.next == 0 && m.playout.work >= m.halveAt {
		m.keepBest((len(m.candidates) + 1) / 2)
		m.halveAt += m.stageWork
	}
}
