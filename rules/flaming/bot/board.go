package bot

import (
	"math"

	"pyramids/rules/flaming"
)

// place is a cell packed so that ascending places are in scan order, and the ground is not negative.
type place int32

const (
	rowStep place = 1 << 24
	origin        = rowStep / 2
)

func placeOf(c flaming.Cell) place { return origin + place(c.X) - place(c.Row)*rowStep }

func (p place) row() int           { return -int(p >> 24) }
func (p place) onGround() bool     { return p >= 0 }
func (p place) cell() flaming.Cell { return flaming.Cell{Row: p.row(), X: int(p&(rowStep-1) - origin)} }

// The six sides of a cell, ordered so that side and lastSide-side are opposite.
const (
	upLeft = iota
	upRight
	left
	right
	downLeft
	downRight
	lastSide = downRight
)

// neighbours is the tile on each side of a cell.
type neighbours [lastSide + 1]tile

func (n *neighbours) set() tileSet {
	return only(n[0]) | only(n[1]) | only(n[2]) | only(n[3]) | only(n[4]) | only(n[5])
}

// board links each tile to those it touches, so it is small however far apart they lie.
// Its sets are kept current as tiles come and go, so nothing has to scan for trouble.
type board struct {
	places  [tileSlots]place
	around  [tileSlots]neighbours // of NoTile, always empty
	tiles   tileSet
	ground  tileSet
	shaky   tileSet // they do not stand
	loose   tileSet // they have nothing beneath them
	triples tileSet // they weigh the same as both tiles beneath them
}

func (b *board) neighboursOf(p place) (n neighbours) {
	for t := range b.tiles.all {
		switch b.places[t] - p {
		case -rowStep - 1:
			n[upLeft] = t
		case -rowStep + 1:
			n[upRight] = t
		case -2:
			n[left] = t
		case 2:
			n[right] = t
		case rowStep - 1:
			n[downLeft] = t
		case rowStep + 1:
			n[downRight] = t
		}
	}
	return n
}

func (b *board) put(t tile, p place, around neighbours) {
	b.places[t], b.around[t] = p, around
	b.tiles |= only(t)
	if p.onGround() {
		b.ground |= only(t)
	} else {
		b.judge(t)
	}
	b.link(&around, t)
}

func (b *board) remove(t tile) {
	others := ^only(t)
	b.tiles &= others
	b.ground &= others
	b.shaky &= others
	b.loose &= others
	b.triples &= others
	b.link(&b.around[t], flaming.NoTile)
}

// link tells a cell's neighbours what it now holds.
func (b *board) link(around *neighbours, t tile) {
	for side, near := range around {
		b.around[near][lastSide-side] = t
	}
	b.around[flaming.NoTile] = neighbours{}
	for _, above := range around[:left] {
		if above != flaming.NoTile {
			b.judge(above)
		}
	}
}

// judge records the footing of a tile above the ground.
func (b *board) judge(t tile) {
	l, r, it := b.around[t][downLeft], b.around[t][downRight], only(t)
	b.shaky = b.shaky&^it | it&^standsOn[l][r]
	b.triples = b.triples&^it | it&thirdOfCurse(l, r)
	b.loose &^= it
	if l|r == flaming.NoTile {
		b.loose |= it
	}
}

// first is the first of some tiles in scan order.
func (b *board) first(set tileSet) (first tile) {
	least := place(math.MaxInt32)
	for t := range set.all {
		if b.places[t] < least {
			first, least = t, b.places[t]
		}
	}
	return first
}

func (b *board) beneath(t tile) tileSet {
	return only(b.around[t][downLeft]) | only(b.around[t][downRight])
}

func (b *board) touching(set tileSet) (near tileSet) {
	for t := range set.all {
		near |= b.around[t].set()
	}
	return near
}

// spread is the wanted tiles that can be reached from a tile through wanted tiles.
func (b *board) spread(from tile, wanted tileSet) (reached tileSet) {
	for edge := only(from); edge != 0; reached |= edge {
		edge = b.touching(edge) & wanted &^ reached
	}
	return reached
}

// flaring is the fire tiles that touch another, and those that touch their fuel.
func (b *board) flaring() (exploding, kindled tileSet) {
	for t := range (b.tiles & fireTiles).all {
		near := b.around[t].set()
		if near&fireTiles != 0 {
			exploding |= only(t)
		}
		if near&fuelOf[t] != 0 {
			kindled |= only(t)
		}
	}
	return exploding, kindled
}
