package bot

import "pyramids/rules/flaming"

// collapseIsCertain reports whether a tile fails to stand on two tiles that cannot fall. No fall can mend that,
// and neither a roll nor the Curse comes before it, so the mover must take another tile. False proves nothing.
func (b *board) collapseIsCertain() bool {
	for t := range (b.shaky &^ b.loose).all {
		if b.reachesGround(only(b.around[t][downLeft])) && b.reachesGround(only(b.around[t][downRight])) {
			return true
		}
	}
	return false
}

// reachesGround reports whether one of some tiles is on the ground, or on a chain of tiles down to it.
func (b *board) reachesGround(set tileSet) bool {
	for set != 0 && set&b.ground == 0 {
		var below tileSet
		for t := range set.all {
			below |= b.beneath(t)
		}
		set = below
	}
	return set != 0
}

// rollIsCertain reports whether a fire tile and its fuel touch beyond the avalanche's reach, so that
// every way ends at a roll. Trying every way instead can take millions of falls. False proves nothing.
func (a *avalanche) rollIsCertain() bool {
	s := &a.site
	exploding, kindled := s.flaring()
	kindled &^= s.smoking
	if kindled == 0 {
		return false
	}
	var reached, followed tileSet
	for unsettled := s.shaky | exploding; unsettled != 0; {
		t := unsettled.lowest()
		followed |= only(t)
		reached |= s.withinReachOf(t, s.tiles&^reached)
		if !s.touchesFuelAmong(kindled&^reached, s.tiles&^reached) {
			return false
		}
		unsettled = (unsettled | reached&fireTiles | s.underminedBy(reached)) &^ followed
		// What lies within another tile's reach can reach no further itself, unless it explodes.
		unsettled &^= reached &^ fireTiles
	}
	return true
}

// withinReachOf is those of some tiles that an unsettled tile might take: the triangle that it can fall through.
func (b *board) withinReachOf(t tile, among tileSet) (reached tileSet) {
	apex := b.places[t].cell()
	if fireTiles.has(t) {
		apex.Row += 2 // an explosion widens the triangle by one tile all round
	}
	for other := range among.all {
		cell := b.places[other].cell()
		if max(cell.X-apex.X, apex.X-cell.X) <= apex.Row-cell.Row {
			reached |= only(other)
		}
	}
	return reached
}

// underminedBy is the other tiles that would not stand without some.
// One that stands as an overhang also stands whatever lands in the gap.
func (b *board) underminedBy(lost tileSet) (undermined tileSet) {
	unlessLost := func(t tile) tile {
		if lost.has(t) {
			return flaming.NoTile
		}
		return t
	}
	for t := range (b.tiles &^ b.ground &^ lost).all {
		l := unlessLost(b.around[t][downLeft])
		r := unlessLost(b.around[t][downRight])
		undermined |= only(t) &^ standsOn[l][r]
	}
	return undermined
}

func (b *board) touchesFuelAmong(fires, among tileSet) bool {
	for t := range fires.all {
		if b.around[t].set()&fuelOf[t]&among != 0 {
			return true
		}
	}
	return false
}
