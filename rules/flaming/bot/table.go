package bot

import (
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// holding is one seat's tiles.
type holding struct {
	hand, owned tileSet
	pile        [64]tile // a ring, from top up to bottom
	top, bottom uint8
}

func (h *holding) putUnder(t tile) {
	h.pile[h.bottom%64] = t
	h.bottom++
	h.owned |= only(t)
}

func (h *holding) refill() {
	for ; h.top != h.bottom && h.hand.size() < flaming.HandSize; h.top++ {
		h.hand |= only(h.pile[h.top%64])
	}
}

// table is a whole game in which every tile is known or guessed: the fast copy of flaming.State.
type table struct {
	site
	seats         [flaming.MaxPlayers]holding
	seen          tileSet // they have been on the board
	players, turn int
	fireDie, won  bool
}

func (g *table) after(seat int) int {
	if seat+1 == g.players {
		return 0
	}
	return seat + 1
}

func (g *table) before(seat int) int {
	if seat == 0 {
		return g.players - 1
	}
	return seat - 1
}

func (g *table) play(t tile, at *spot) {
	h := &g.seats[g.turn]
	h.hand &^= only(t)
	h.owned &^= only(t)
	g.seen |= only(t)
	g.put(t, at.place, at.around)
}

// endTurn hands out the taken tiles. Nobody draws before now, so they need not go under the piles sooner.
func (g *table) endTurn() {
	for _, t := range g.taken[:g.kept] {
		g.seats[g.turn].putUnder(t)
	}
	for _, t := range g.taken[g.kept:g.count] {
		g.seats[g.before(g.turn)].putUnder(t)
	}
	for seat := range g.players {
		g.seats[seat].refill()
	}
	g.count, g.kept, g.smoking, g.cursed = 0, 0, 0, false
	g.won = g.seats[g.turn].owned == 0
	if !g.won {
		g.turn = g.after(g.turn)
	}
}

// plan is the first few falls that a player means to choose.
type plan struct {
	falls [3]flaming.Direction
	count int
}

// eachPlan visits each way to fill a plan with the falls that are the seat's own to choose. The rest of that tree is never walked.
func (k *knowledge) eachPlan(p plan, s site, visit func(plan)) {
	if s.foresee() != forFall || s.cursed != k.known.cursed || p.count == len(p.falls) {
		visit(p)
		return
	}
	p.count++
	for _, d := range directions {
		p.falls[p.count-1] = d
		fallen := s
		fallen.fall(d)
		k.eachPlan(p, fallen, visit)
	}
}

// finishTurn resolves the mayhem by the plan, and then as an Adept would. Without dice, every roll is burnout.
func (g *table) finishTurn(p plan, dice *rules.Random) {
	for falls, cursed := 0, g.cursed; ; {
		switch g.settle() {
		case atRest:
			g.endTurn()
			return
		case forRoll:
			face := flaming.Burnout
			if g.fireDie && dice != nil {
				face = flaming.Die[dice.Below(len(flaming.Die))]
			}
			g.roll(face)
		case forFall:
			if falls < p.count && g.cursed == cursed {
				g.fall(p.falls[falls])
			} else {
				g.fall(g.cheapestFall(adeptFalls))
			}
			falls++
		}
	}
}
