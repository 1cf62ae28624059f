package bot

import "pyramids/rules/flaming"

// judge is a Builder, an Architect or a Vizier. It plays the move that the network
// likes best of those that it sees: a Master's first impression, with no playouts.
type judge struct {
	master  *master
	thrifty bool // it takes no more tiles than it must
}

func newJudge(k *knowledge, spots []spot, s sight) *judge {
	m := newMaster(s.recalled(k), spots)
	if !k.falling {
		m.unjudged = s.noticed(&k.known.site, m.unjudged)
	}
	return &judge{master: m, thrifty: !s.sacrifices || k.pilesKnown()}
}

func (j *judge) step() (flaming.Move, bool) {
	m := j.master
	for stop := m.playout.work + workPerStep; len(m.unjudged) > 0; {
		if m.playout.work >= stop {
			return flaming.Move{}, false
		}
		m.judgeNext()
	}
	if j.thrifty {
		m.keepCheapest()
	}
	m.keepBest(1)
	return m.candidates[0].move(), true
}
