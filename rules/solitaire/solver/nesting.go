package solver

// talonCanClear makes the quick checks, after a pair is taken, on a talon that must be cleared and whose cards pair only as neighbours.
func (b *board) talonCanClear(n node, pair places) bool {
	if n.now >= b.lastPass && !b.wasteHasPartners(n) {
		return false
	}
	// The nesting changes only when a family leaves the pyramid.
	family := b.partnersOf(pair) | b.partnersOf(pair&(pair-1))
	return pair&pyramid == 0 || n.left&family&pyramid != 0 || b.talonNests(n.left)
}

// wasteHasPartners reports whether each waste card has a partner outside the waste. With no redeal left, two waste cards never pair.
func (b *board) wasteHasPartners(n node) bool {
	waste := n.left &^ pyramid & n.now.behind()
	for _, family := range &b.family {
		if 2*(waste&family).count() > (n.left & family).count() {
			return false
		}
	}
	return true
}

// talonNests reports whether the families that are gone from the pyramid can clear
// themselves. Talon cards pair only as neighbours, so their pairs must nest like brackets.
func (b *board) talonNests(left places) bool {
	var alone, open places
	for _, family := range &b.family {
		if left&family&pyramid == 0 {
			alone |= left & family
		}
	}
	for ; alone != 0; alone &= alone - 1 {
		if top := open.highest(); top&b.partnersOf(alone) != 0 {
			open &^= top
		} else {
			open |= alone.lowest()
		}
	}
	return open == 0
}
