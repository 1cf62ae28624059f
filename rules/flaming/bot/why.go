package bot

import (
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

const (
	// whyCostSteps bounds the search for costs behind one hint. Past it, the hint claims less.
	whyCostSteps = 30
	// nearlyOut is the most tiles that a rival can have and still be worth stopping.
	nearlyOut = 3
	// mostCompared bounds the moves that a hint is compared with.
	mostCompared = flaming.HandSize * playoutSpots
)

// WhyGood is the plainest fact that sets a legal move apart from others, from the view alone.
func WhyGood(view flaming.View, move flaming.Move) Reason {
	k := newKnowledge(&view)
	after := k.aftermathOf(move)
	reason := k.merit(&after, view.Moves())
	if reason.Kind != NoReason {
		return reason
	}
	return cheapness(view, move)
}

// merit is what can be said for one of some moves without searching its falls.
func (k *knowledge) merit(a *aftermath, moves []flaming.Move) Reason {
	var othersLetPlay bool
	var othersStrand tileSet
	for _, move := range moves[:min(len(moves), mostCompared)] {
		if other := k.aftermathOf(move); other.free() {
			othersLetPlay = othersLetPlay || other.letsPlay()
			othersStrand |= other.kept &^ other.safe
		}
	}
	saved := a.kept & a.safe & othersStrand
	switch {
	case a.wins:
		return plainReason(ReasonWins)
	case a.cursed > 0:
		return Reason{Kind: ReasonCurses, Seat: a.victim, Count: a.cursed}
	case a.traps() && othersLetPlay:
		return Reason{Kind: ReasonTraps, Seat: a.next}
	case a.free() && hardTiles.has(a.move.Tile):
		return tileReason(ReasonSheds, a.move.Tile)
	case saved != 0:
		return tileReason(ReasonKeepsSpot, heaviest(saved))
	}
	rival, count := k.nearestRival()
	if a.taken > 0 && count > 0 && count <= nearlyOut && k.hasSafeMove() {
		return Reason{Kind: ReasonUnsettles, Seat: rival, Count: count}
	}
	return plainReason(NoReason)
}

func (k *knowledge) hasSafeMove() bool {
	return !k.falling && k.known.seats[k.seat].hand&safeSomewhere(new(spotList).find(&k.known.site)) != 0
}

func (k *knowledge) nearestRival() (rival rules.Seat, count int) {
	count = flaming.TileCount + 1
	for seat := range k.known.players {
		held := len(k.hands[seat]) + len(k.piles[seat])
		if seat != k.seat && held < count {
			rival, count = rules.Seat(seat), held
		}
	}
	return rival, count
}

func heaviest(tiles tileSet) tile {
	return slices.MaxFunc(slices.Collect(tiles.all), func(a, b tile) int { return a.Weight() - b.Weight() })
}

// cheapness is ReasonCheapest if a short search proves it.
func cheapness(view flaming.View, move flaming.Move) Reason {
	spare := whyCostSteps
	// costUpTo stops once a cost is known to be at least enough.
	costUpTo := func(m flaming.Move, enough int) (cost Cost, known bool) {
		costing := NewCosting(view, m)
		for ; spare > 0; spare-- {
			cost, exact := costing.Step()
			if exact || cost.Tiles >= enough {
				return cost, true
			}
		}
		return Cost{}, false
	}
	own, known := costUpTo(move, flaming.TileCount+1)
	moves := view.Moves()
	if !known || own.Roll || len(moves) > mostCompared {
		return plainReason(NoReason)
	}
	for _, other := range moves {
		if other == move {
			continue
		}
		cost, known := costUpTo(other, own.Tiles+1)
		if !known || cost.Tiles <= own.Tiles {
			return plainReason(NoReason)
		}
	}
	return countReason(ReasonCheapest, own.Tiles)
}
