package bot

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
