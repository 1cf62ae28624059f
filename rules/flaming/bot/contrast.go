package bot

import (
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// A difference in the next player's chance of a safe move is worth a word from smallOpening,
// and matters more than the tiles in hand from wideOpening.
const (
	smallOpening = certain * 15 / 100
	wideOpening  = certain * 35 / 100
)

// comparison is two ways through one turn.
type comparison struct{ bad, good aftermath }

// contrast is the weightiest difference that favours the better of two turns. Each is a move and the falls after it.
func contrast(view flaming.View, played, better []flaming.Move) Reason {
	k := newKnowledge(&view)
	c := comparison{k.aftermathOf(played[0], played[1:]...), k.aftermathOf(better[0], better[1:]...)}
	reasons := []Reason{c.outcome(), c.opening(wideOpening), c.hardship(), c.opening(smallOpening), c.stranding(), c.weight()}
	for _, r := range reasons {
		if r.Kind != NoReason {
			return r
		}
	}
	return plainReason(NoReason)
}

// outcome compares what happens within the turn.
func (c *comparison) outcome() Reason {
	bad, good := &c.bad, &c.good
	switch {
	case good.wins && !bad.wins:
		return lighting(ReasonMissesWin, good.move.Tile)
	case bad.rolls && !good.rolls:
		return plainReason(ReasonRisksRoll)
	case !bad.rolls && !good.rolls && bad.took.size() > good.took.size():
		r := countReason(ReasonTakesMore, bad.took.size())
		if bad.burns && !good.burns {
			r.Kind = ReasonBurnsMore
		}
		r.Other = good.took.size()
		r.Tiles = flaming.TileSet(bad.took)
		return r
	case good.cursed > 0 && bad.cursed == 0 && !bad.rolls:
		return Reason{Kind: ReasonMissesCurse, Seat: good.victim, Count: good.cursed, Tiles: flaming.TileSet(only(good.move.Tile))}
	default:
		return plainReason(NoReason)
	}
}

// opening compares the next player's chances of a safe move.
func (c *comparison) opening(least int) Reason {
	bad, good := &c.bad, &c.good
	if bad.next == rules.NoSeat || good.next == rules.NoSeat || good.nextStuck-bad.nextStuck < least {
		return plainReason(NoReason)
	}
	r := Reason{Kind: ReasonLetsOff, Seat: bad.next}
	fitting := bad.nextMay
	known := bad.nextHand & bad.safe &^ good.safe
	switch {
	case known != 0:
		r.Kind = ReasonFitsKnown
		r.Tile = heaviest(known)
		fitting = only(r.Tile)
	case good.nextMay&good.safe == 0:
		r.Kind = ReasonOpensSpot
	default:
		r.Count = percent(certain - bad.nextStuck)
		r.Other = percent(certain - good.nextStuck)
	}
	r.pointAt(bad.spots, fitting, good.safe)
	return r
}

// pointAt lights the spots that are safe for some tiles. The first is the one that takes most of those with nowhere else to go.
func (r *Reason) pointAt(spots []spot, tiles, placeable tileSet) {
	spots = slices.DeleteFunc(slices.Clone(spots), func(s spot) bool { return s.safe&tiles == 0 })
	gain := func(s spot) int { return (s.safe & tiles &^ placeable).size() }
	slices.SortStableFunc(spots, func(a, b spot) int { return gain(b) - gain(a) })
	for _, s := range spots {
		r.Cells = append(r.Cells, s.place.cell())
	}
	r.Under = [2]tile{spots[0].around[downLeft], spots[0].around[downRight]}
	r.Tiles = flaming.TileSet(only(r.Under[0]) | only(r.Under[1]))
}

// hardship compares the hard tiles that the mover is left with.
func (c *comparison) hardship() Reason {
	bad, good := c.bad.left()&hardTiles, c.good.left()&hardTiles
	if !c.rested() || bad.size() <= good.size() {
		return plainReason(NoReason)
	}
	extra := bad &^ good
	if kept := extra & c.bad.kept; kept != 0 {
		return lighting(ReasonKeptHard, heaviest(kept))
	}
	if took := extra &^ only(c.bad.move.Tile); took != 0 {
		return lighting(ReasonTookHard, heaviest(took))
	}
	return plainReason(NoReason)
}

// stranding compares the safe spots for the mover's own hand.
func (c *comparison) stranding() Reason {
	bad, good := &c.bad, &c.good
	stranded := bad.kept & good.kept & good.safe &^ bad.safe
	if !c.rested() || stranded == 0 || (good.kept&good.safe).size() <= (bad.kept&bad.safe).size() {
		return plainReason(NoReason)
	}
	return lighting(ReasonNoSpot, heaviest(stranded))
}

// weight compares the tiles played, since a lighter one stands in more places later.
func (c *comparison) weight() Reason {
	const leastHeavy = 20
	light, heavy := c.bad.move.Tile, c.good.move.Tile
	if !c.rested() || hardTiles.has(light) || c.good.took.has(heavy) || heavy.Weight() < max(leastHeavy, 2*light.Weight()) {
		return plainReason(NoReason)
	}
	return lighting(ReasonKeptHeavy, heavy)
}

func (c *comparison) rested() bool { return c.bad.rested && c.good.rested }

// left is the mover's tiles, but for the pile that they had before.
func (a *aftermath) left() tileSet { return a.kept | a.took }

func lighting(kind ReasonKind, t tile) Reason {
	r := tileReason(kind, t)
	r.Tiles = flaming.TileSet(only(t))
	return r
}

func percent(chance int) int { return (100*chance + certain/2) / certain }
