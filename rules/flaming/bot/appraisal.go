package bot

import (
	"cmp"
	_ "embed"
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// Master's networks expect to face Adepts. The coach's have learnt who wins between equals.
var (
	//go:embed coach-duel.weights
	coachDuelWeights []byte
	//go:embed coach-crowd.weights
	coachCrowdWeights []byte

	coachDuelNetwork  = readNetwork(coachDuelWeights)
	coachCrowdNetwork = readNetwork(coachCrowdWeights)
)

// coachSalt keeps the coach's guesses apart from those that Master made in the same position.
const coachSalt = 0xc0ac4

// appraisalWorkPerStep is less than Master's, since the worst moves are played out too, and their avalanches are slow.
const appraisalWorkPerStep = workPerStep / 2

// noMove stands for the position itself, whoever is to move.
var noMove flaming.Move

// prospect is a move, with the falls meant to follow it and the sum of its playouts.
type prospect struct {
	move  flaming.Move
	at    spot
	plan  plan
	total int64
}

func (p *prospect) begin(g *table) {
	if p.move.Tile != flaming.NoTile {
		g.play(p.move.Tile, &p.at)
	}
}

// appraisal plays some moves out in the same guessed games, a little at a time.
type appraisal struct {
	knowledge knowledge
	playout   playout
	random    rules.Random
	prospects []prospect
	planned   int // of prospects
	guessed   table
	luck      rules.Random // the dice that go with the guess
	next      int          // the prospect to play out in it
	guesses   int          // those finished
	wanted    int
}

// newAppraisal takes at least one legal move, or noMove. Each look at a position has guesses of its own.
func newAppraisal(view *flaming.View, moves []flaming.Move, guesses, look int) *appraisal {
	a := &appraisal{knowledge: newKnowledge(view), wanted: guesses}
	k := &a.knowledge
	k.stir(coachSalt + uint64(look))
	a.random = k.seed
	a.playout.seat = k.seat
	a.playout.network = coachCrowdNetwork
	if k.known.players == 2 {
		a.playout.network = coachDuelNetwork
	}
	k.guess(&a.guessed, &a.random)
	a.prospects = make([]prospect, len(moves))
	for i, move := range moves {
		a.prospects[i] = prospect{move: move, at: k.spotAt(move.Cell)}
	}
	return a
}

// spotAt is enough of a spot to play on. A spotList would skip most of a wide gap.
func (k *knowledge) spotAt(cell flaming.Cell) spot {
	at := placeOf(cell)
	return spot{place: at, around: k.known.neighboursOf(at)}
}

func (a *appraisal) done() bool { return a.guesses == a.wanted }

func (a *appraisal) step() {
	stop := a.playout.work + appraisalWorkPerStep
	for a.playout.work < stop && !a.done() {
		if a.planned < len(a.prospects) {
			a.planNext()
		} else {
			a.playNext()
		}
	}
}

// planNext gives a move the falls that the network likes best, so that it is not blamed for a clumsy sequel.
func (a *appraisal) planNext() {
	p := &a.prospects[a.planned]
	a.planned++
	if p.move == noMove {
		return
	}
	g := a.guessed
	p.begin(&g)
	first, board, best := plan{}, g.site, -1
	if p.move.Fall != 0 {
		first.falls[0], first.count = p.move.Fall, 1
		board.fall(p.move.Fall)
	}
	a.knowledge.eachPlan(first, board, func(falls plan) {
		a.playout.trial = g
		if chance := a.playout.judgeTrial(falls, a.knowledge.known.seen); chance > best {
			p.plan, best = falls, chance
		}
	})
}

func (a *appraisal) playNext() {
	if a.next == 0 {
		a.luck = a.knowledge.guessWithLuck(&a.guessed, &a.random)
	}
	p := &a.prospects[a.next]
	g, luck := a.guessed, a.luck
	p.begin(&g)
	a.playout.work += 1 + 2*p.plan.count
	if p.move != noMove || a.knowledge.falling {
		g.finishTurn(p.plan, &luck)
	}
	p.total += int64(a.playout.run(&g, &luck))
	a.next++
	if a.next == len(a.prospects) {
		a.next = 0
		a.guesses++
	}
}

// rating is a move and its chance, out of certain.
type rating struct {
	move   flaming.Move
	plan   plan
	chance int
}

// ratings is a finished appraisal's moves, best first.
func (a *appraisal) ratings() []rating {
	all := make([]rating, len(a.prospects))
	for i, p := range a.prospects {
		all[i] = rating{p.move, p.plan, calibrated(p.total / int64(a.guesses))}
	}
	slices.SortStableFunc(all, func(a, b rating) int { return cmp.Compare(b.chance, a.chance) })
	return all
}

// calibrated takes up to four points off the mean of some playouts, most where the mover is behind.
// They flatter the mover, who chooses by the network there while the rivals play as Adepts.
func calibrated(mean int64) int {
	rest := certain - mean
	return int(mean - mean*rest*rest/(4*certain*certain))
}

func fraction(chance int) float64 { return float64(chance) / certain }
