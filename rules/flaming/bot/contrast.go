package bot

import (
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// These are differences in odds, in percentage points. Less than a small one is not worth a word.
const (
	smallGap = 10
	clearGap = 15
	wideGap  = 35
)

const forecastSalt = 0xf04e

// side is one way through a turn.
type side struct {
	aftermath
	forecast
	falls []flaming.Move
}

// comparison is a played turn and a better one. It is made in steps.
type comparison struct {
	knowledge
	bad, good side
	random    rules.Random
	guesses   int
}

// newComparison takes each turn as a move and the falls after it.
func newComparison(view flaming.View, played, better []flaming.Move) *comparison {
	c := &comparison{knowledge: newKnowledge(&view)}
	c.random = c.seed ^ forecastSalt
	c.bad = side{aftermath: c.aftermathOf(played[0], played[1:]...), falls: played[1:]}
	c.good = side{aftermath: c.aftermathOf(better[0], better[1:]...), falls: better[1:]}
	return c
}

// reason is the weightiest difference that favours the better turn. Of two that are alike, the surer comes first.
func (c *comparison) reason() Reason {
	soon, later := c.tolls(1), c.tolls(forecastRounds)
	reasons := []Reason{
		c.outcome(), widest(c.finishes(1), clearGap),
		c.opening(wideGap), widest(soon, wideGap), c.hardship(),
		c.opening(clearGap), widest(soon, clearGap), c.stranding(),
		widest(c.finishes(2), clearGap), widest(c.finishes(forecastRounds), clearGap), widest(later, clearGap),
		c.opening(smallGap), widest(slices.Concat(soon, later, c.finishes(forecastRounds)), smallGap), c.choice(), c.colours(),
	}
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
	case !bad.rolls && bad.took.size() > good.took.size():
		r := countReason(ReasonTakesMore, bad.took.size())
		if good.rolls {
			r.Kind = ReasonPaysUp
		} else if bad.burns && !good.burns {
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
	if !c.passes() || good.nextStuck-bad.nextStuck < certain*least/100 {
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
		r.Played = percent(certain - bad.nextStuck)
		r.Better = percent(certain - good.nextStuck)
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

// choice compares the tiles played. A lighter one stands in more places later, unless it is a fire tile.
func (c *comparison) choice() Reason {
	const leastHeavy = 20
	played, kept := c.bad.move.Tile, c.good.move.Tile
	switch {
	case fireTiles.has(played) || c.good.took.has(kept):
		return plainReason(NoReason)
	case fireTiles.has(kept):
		return lighting(ReasonKeptFire, kept)
	case c.rested() && kept.Weight() >= max(leastHeavy, 2*played.Weight()):
		return lighting(ReasonKeptHeavy, kept)
	default:
		return plainReason(NoReason)
	}
}

// colours compares the colours left in hand, since a tile needs one beneath it that matches.
func (c *comparison) colours() Reason {
	inHand := func(a *side) (colours flaming.Colour) {
		for t := range a.kept.all {
			colours |= t.Colour()
		}
		return colours
	}
	bad, good := inHand(&c.bad), inHand(&c.good)
	if !c.rested() || bad&^good != 0 || good == bad || c.bad.took != 0 || c.bad.move.Tile.Kind() == flaming.Millstone {
		return plainReason(NoReason)
	}
	return lighting(ReasonLastOfColour, c.bad.move.Tile)
}

func (c *comparison) passes() bool { return c.bad.next != rules.NoSeat && c.good.next != rules.NoSeat }

func (c *comparison) rested() bool { return c.bad.rested && c.good.rested }

// left is the mover's tiles, but for the pile that they had before.
func (a *aftermath) left() tileSet { return a.kept | a.took }

func lighting(kind ReasonKind, t tile) Reason {
	r := tileReason(kind, t)
	r.Tiles = flaming.TileSet(only(t))
	return r
}

func percent(chance int) int { return (100*chance + certain/2) / certain }
