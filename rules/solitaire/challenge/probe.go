package challenge

import (
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

// Work is counted in nodes and estimates, so that an answer is the same on any machine.
const (
	sliceWork  = 800
	solverWork = 800 // what one step of the solver is taken to cost
)

// stage is how far a probe has come.
type stage uint8

const (
	askingSolver stage = iota // whether the game can be won at all, however many moves it takes
	deepening                 // for the shortest line, by allowing more and more moves
	settling                  // for any line within the limit
	found
	impossible
	gaveUp
)

// probe looks for a line from one position, with a fixed allowance of work.
// From one move along its line the same stages have less to do, which is what lets a run of hints reach the goal.
type probe struct {
	descent *descent
	solver  solver.Solver
	from    node
	within  int
	stage   stage
	// stageEnd and end are the descent's work at which this stage and the whole probe must stop.
	stageEnd, end int
	// line is the best so far.
	line []solitaire.Move
}

func (p *probe) start(position solitaire.State, within, allowance int, toWin bool) {
	p.from, p.within, p.line = nodeOf(position), within, nil
	p.end = p.descent.work + allowance
	if toWin {
		p.solver.Start(position)
		p.begin(askingSolver)
	} else {
		p.begin(deepening)
	}
}

// begin gives a stage its share of the work that is left.
func (p *probe) begin(s stage) {
	d := p.descent
	p.stage, p.stageEnd = s, d.work+(p.end-d.work)/2
	switch s {
	case deepening:
		d.start(p.from, min(0, p.within))
	case settling:
		p.stageEnd = p.end
		d.start(p.from, p.within)
	}
}

func (p *probe) done() bool { return p.stage >= found }

func (p *probe) step() {
	if p.stage == askingSolver {
		p.askSolver()
		return
	}
	d := p.descent
	until := min(d.work+sliceWork, p.stageEnd)
	d.advance(until)
	for d.failed() && d.least <= p.within && d.work < until {
		d.start(p.from, d.least)
		d.advance(until)
	}
	switch {
	case d.found():
		p.stage, p.line = found, d.line()
	case d.failed() && d.least > p.within:
		p.stage = impossible
	case d.work < p.stageEnd:
	case p.line != nil:
		p.stage = found
	case p.stage == deepening:
		p.begin(settling)
	default:
		p.stage = gaveUp
	}
}

func (p *probe) askSolver() {
	p.descent.work += solverWork
	verdict := p.solver.Step()
	line := p.solver.Line()
	if len(line) > 0 && len(line) <= p.within {
		p.line = line
	}
	switch {
	case verdict == solver.Unwinnable:
		p.stage = impossible
	case verdict == solver.Winnable || p.descent.work >= p.stageEnd:
		p.begin(deepening)
	}
}
