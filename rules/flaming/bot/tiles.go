package bot

import (
	"math/bits"

	"pyramids/rules/flaming"
)

type tile = flaming.Tile

// tileSlots is the length of a table by tile. Slot 0 is flaming.NoTile.
const tileSlots = flaming.TileCount + 1

// tileSet is a set of tiles. Its bit for NoTile is never set.
type tileSet uint64

const everyTile tileSet = 1<<tileSlots - 2

func only(t tile) tileSet { return 1 << (t & 63) &^ 1 }

func (s tileSet) has(t tile) bool { return s>>(t&63)&1 != 0 }
func (s tileSet) size() int       { return bits.OnesCount64(uint64(s)) }
func (s tileSet) lowest() tile    { return tile(bits.TrailingZeros64(uint64(s))) }

func (s tileSet) all(yield func(tile) bool) {
	for ; s != 0 && yield(s.lowest()); s &= s - 1 {
	}
}

func tilesWhere(wanted func(tile) bool) (set tileSet) {
	for t := range everyTile.all {
		if wanted(t) {
			set |= only(t)
		}
	}
	return set
}

// relation lists, for each tile, the tiles that it is related to.
func relation(related func(t, other tile) bool) (table [tileSlots]tileSet) {
	for t := range everyTile.all {
		table[t] = tilesWhere(func(other tile) bool { return related(t, other) })
	}
	return table
}

// These tables are worked out from the real rules, so that a playout only looks them up.
var (
	fireTiles  = tilesWhere(tile.IsFire)
	heavyTiles = tilesWhere(func(t tile) bool { return t.Kind() == flaming.Stone || t.Kind() == flaming.Millstone })
	hardTiles  = heavyTiles | fireTiles
	fuelOf     = relation(tile.Burns)
	sameWeight = relation(func(t, other tile) bool { return t.Weight() == other.Weight() })
	sameColour = relation(func(t, other tile) bool { return t.Colour()&other.Colour() != 0 })
	// flaresWith is the tiles that burn or explode on touching a tile.
	flaresWith = relation(func(t, other tile) bool { return t.Burns(other) || other.Burns(t) || t.IsFire() && other.IsFire() })
	// standsOn is the tiles that stand on a left and a right tile, either of which may be missing.
	standsOn = func() (table [tileSlots][tileSlots]tileSet) {
		for left := range tile(tileSlots) {
			for right := range tile(tileSlots) {
				table[left][right] = tilesWhere(func(t tile) bool { return flaming.FootingOn(t, left, right).Stands() })
			}
		}
		return table
	}()
)

// thirdOfCurse is the tiles that bring the Curse together with two others.
func thirdOfCurse(a, b tile) tileSet {
	if sameWeight[a].has(b) {
		return sameWeight[a]
	}
	return 0
}
