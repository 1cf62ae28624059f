package solver

// debts counts, in four bits a family, the pairs that must be made within
// the pyramid because the talon has too few partners.
type debts uint32

// bound decides an easier game, in which every card outside the pyramid of seven rows is always playable.
// A position that loses that game loses the real one.
type bound struct {
	known  [4096]uint64 // a key above one bit for the answer
	budget int
}

// boundBudget keeps one question short. Past it the answer is "perhaps", which prunes nothing.
const boundBudget = 1000

func (o *bound) reset() { clear(o.known[:]) }

// allows reports whether the pyramid might be cleared, and the work that it took to tell.
func (o *bound) allows(b *board, left places) (perhaps bool, work int) {
	var owed debts
	free := b.tableKings
	for f, family := range &b.family {
		if debt := (left & family & pyramid).count() - (left&family).count()/2; debt > 0 {
			owed |= debts(debt) << (4 * f)
		} else {
			free |= family
		}
	}
	if owed == 0 {
		return true, 0
	}
	o.budget = boundBudget
	perhaps = o.clears(b, left&pyramid, free&pyramid, owed)
	return perhaps, boundBudget - o.budget
}

// clears searches the easier game. Cards of a family with no debt are free, like kings.
func (o *bound) clears(b *board, left, free places, owed debts) bool {
	if owed == 0 {
		return true
	}
	left = b.without(left, free)
	key := uint64(owed)<<32 | uint64(left)
	known := &o.known[hash(places(key))%uint64(len(o.known))]
	if *known>>1 == key {
		return *known&1 != 0
	}
	if o.budget == 0 {
		return true
	}
	o.budget--
	if !o.someMoveClears(b, left, free, owed) {
		*known = key << 1
		return false
	}
	if o.budget > 0 {
		*known = key<<1 | 1
	}
	return true
}

func (o *bound) someMoveClears(b *board, left, free places, owed debts) bool {
	exposed := b.exposed(left)
	var spare places
	for rest := exposed; rest != 0; rest &= rest - 1 {
		rank := int(b.cards[rest.first()].Rank())
		f := min(rank-1, 2*families-rank)
		debt, freed, partners := int(owed>>(4*f)&15), free, b.partnersOf(rest)
		if debt == 1 {
			freed |= b.family[f]
		}
		others := partners & rest
		if b.cover {
			others |= b.partnersBeneath(left, rest.lowest())
		}
		for ; others != 0; others &= others - 1 {
			if o.clears(b, left&^rest.lowest()&^others.lowest(), freed, owed-1<<(4*f)) {
				return true
			}
		}
		if (left & b.family[f] &^ partners).count() > debt {
			spare |= rest.lowest()
		}
	}
	for ; spare != 0; spare &= spare - 1 {
		if o.clears(b, left&^spare.lowest(), free, owed) {
			return true
		}
	}
	return false
}
