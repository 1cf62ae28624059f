package shortest

import "math/bits"

// index numbers the nodes from 1.
type index uint32

const none index = 0

// node is a position that the search has expanded.
type node struct {
	left     places
	survived uint64

	parent     index
	nextInSlot index

	moment
	moves uint16 // from the start
}

func (n *node) position() position { return position{n.left, n.survived, n.moment} }

const (
	pageSize   = 1 << 12
	firstSlots = 1 << 14
)

// table holds the nodes, in pages so that growing copies nothing, and finds them by their cards.
type table struct {
	pages []*[pageSize]node
	used  index
	slots []index
}

func (t *table) at(i index) *node { return &t.pages[i/pageSize][i%pageSize] }

// reset empties the table, and reports whether there is room to begin.
func (t *table) reset(memory *budget) bool {
	t.used = 1
	return t.resize(firstSlots, memory)
}

func (t *table) slot(left places, survived uint64) *index {
	hash := (uint64(left) ^ bits.RotateLeft64(survived*0xd6e8feb86659fd93, 32)) * 0x9e3779b97f4a7c15
	slot, _ := bits.Mul64(hash, uint64(len(t.slots)))
	return &t.slots[slot]
}

// resize puts the nodes into a new number of slots, if there is room.
func (t *table) resize(slots int, memory *budget) bool {
	if slots > cap(t.slots) {
		larger := allocate[index](memory, slots)
		if larger == nil {
			return false
		}
		t.slots = larger
	}
	t.slots = t.slots[:slots]
	clear(t.slots)
	for i := index(1); i < t.used; i++ {
		t.link(i)
	}
	return true
}

func (t *table) link(i index) {
	n := t.at(i)
	slot := t.slot(n.left, n.survived)
	n.nextInSlot = *slot
	*slot = i
}

// hasBetter reports whether a known node dominates a position that is reached in so many moves.
func (t *table) hasBetter(b *board, p *position, moves int) bool {
	for i := *t.slot(p.left, p.survived); i != none; {
		known := t.at(i)
		if known.left == p.left && known.survived == p.survived && b.dominates(known, p, moves) {
			return true
		}
		i = known.nextInSlot
	}
	return false
}

// add stores a node. It gives none if there is no room.
func (t *table) add(p *position, moves int, parent index, memory *budget) index {
	if int(t.used) == len(t.slots)/2 {
		// Without room for more slots the search goes on, with longer chains.
		t.resize(4*len(t.slots), memory)
	}
	if int(t.used/pageSize) == len(t.pages) {
		page := allocate[node](memory, pageSize)
		if page == nil {
			return none
		}
		t.pages = append(t.pages, (*[pageSize]node)(page))
	}
	i := t.used
	t.used++
	n := t.at(i)
	n.left = p.left
	n.survived = p.survived
	n.moment = p.moment
	n.parent = parent
	n.moves = uint16(moves)
	t.link(i)
	return i
}
