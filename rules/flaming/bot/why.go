package bot

import (
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

const (
	// whyCostSteps bounds the search for costs behind one hint. Past it, the hint claims less.
	whyCostSteps = 10
	// nearlyOut is the most tiles that a rival can have and still be worth stopping.
	nearlyOut = 3
)

// WhyGood is the plainest fact in favour of a legal move, from the view alone.
func WhyGood(view flaming.View, move flaming.Move) Reason {
	k := newKnowledge(&view)
	after := k.aftermathOf(move)
	reason := k.merit(&after)
	if reason.Kind != ReasonOutlook {
		return reason
	}
	return cheapness(view, move)
}

// merit is what can be said for a move without searching its falls.
func (k *knowledge) merit(a *aftermath) Reason {
	switch {
	case a.wins:
		return plainReason(ReasonWins)
	case a.cursed > 0:
		return Reason{Kind: ReasonCurses, Seat: a.victim, Count: a.cursed}
	case a.free() && a.traps():
		return Reason{Kind: ReasonTraps, Seat: a.next, Count: a.nextCount}
	case a.sheds():
		return tileReason(ReasonSheds, a.move.Tile)
	case a.free() && a.kept&a.safe != 0:
		return tileReason(ReasonKeepsSpot, heaviest(a.kept&a.safe))
	case a.free():
		return plainReason(ReasonFree)
	}
	rival, count := k.nearestRival()
	if a.taken > 0 && count > 0 && count <= nearlyOut && k.hasSafeMove() {
		return Reason{Kind: ReasonUnsettles, Seat: rival, Count: count}
	}
	return plainReason(ReasonOutlook)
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
	if !known || own.Roll || len(moves) > flaming.HandSize*playoutSpots {
		return plainReason(ReasonOutlook)
	}
	for _, other := range moves {
		cost, known := costUpTo(other, own.Tiles)
		if !known || cost.Tiles < own.Tiles {
			return plainReason(ReasonOutlook)
		}
	}
	return countReason(ReasonCheapest, own.Tiles)
}

// contrast says what is wrong with the played move, and what the better one does, with whichever exact costs are known.
func contrast(view flaming.View, played, better flaming.Move, costs map[flaming.Move]Cost) (against, favour Reason) {
	k := newKnowledge(&view)
	bad := k.aftermathOf(played)
	good := k.aftermathOf(better)
	against = fault(&bad, &good, costs)
	favour = WhyGood(view, better)
	if against.Kind == ReasonNoSpot && favour.Kind == ReasonKeepsSpot {
		favour.Tile = against.Tile
	}
	return against, favour
}

func fault(bad, good *aftermath, costs map[flaming.Move]Cost) Reason {
	badCost, badKnown := costs[bad.move]
	goodCost, goodKnown := costs[good.move]
	costed := badKnown && goodKnown && !goodCost.Roll
	var stranded tileSet
	if bad.rested && good.rested {
		stranded = bad.kept & good.kept & good.safe &^ bad.safe
	}
	switch {
	case good.wins && !bad.wins:
		return tileReason(ReasonMissesWin, good.move.Tile)
	case bad.letsOut() && !good.letsOut():
		reason := Reason{Kind: ReasonLetsOut, Seat: bad.next}
		if bad.nextHand != 0 {
			reason.Tile = bad.nextHand.lowest()
		}
		return reason
	case costed && badCost.Tiles > goodCost.Tiles:
		return countReason(ReasonTakesMore, badCost.Tiles-goodCost.Tiles)
	case costed && badCost.Roll:
		return plainReason(ReasonRisksRoll)
	case bad.letsPlay() && good.traps():
		return Reason{Kind: ReasonLetsOff, Seat: bad.next}
	case good.sheds() && bad.kept.has(good.move.Tile):
		return tileReason(ReasonKeptHard, good.move.Tile)
	case stranded != 0:
		return tileReason(ReasonNoSpot, heaviest(stranded))
	default:
		return plainReason(ReasonOutlook)
	}
}
