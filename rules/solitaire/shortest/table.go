package shortest

import (
	"math/bits"
	"runtime"
	"unsafe"
)

// index numbers the nodes from 1.
type index uint32

const none index = 0

// node is a position that the search has reached. Its fields are spelt out so that it packs into 32 bytes.
type node struct {
	left     places
	survived uint64

	parent     index
	nextInSlot index
	nextQueued index

	gap     uint8
	drawn   bool
	redeals uint8
	moves   uint8 // from the start
}

// superseded stands in nextInSlot once a better node has put this one out of the table.
const superseded = ^none

func (n *node) position() position {
	return position{left: n.left, survived: n.survived, gap: n.gap, drawn: n.drawn, redeals: n.redeals}
}

const (
	pageSize   = 1 << 12
	pageBytes  = int(unsafe.Sizeof(page{}))
	slotBytes  = int(unsafe.Sizeof(none))
	firstSlots = 1 << 12
	// keptBytes is the most memory that is held from one search to the next.
	keptBytes = 16 << 20
)

type page [pageSize]node

// table holds the nodes, in pages so that growing copies nothing, and finds them by their cards.
type table struct {
	pages []*page
	used  index
	slots []index
	// bytes is all that has been allocated, with outgrown slots, which the collector may not yet have freed.
	bytes int
	limit int
}

func (t *table) at(i index) *node { return &t.pages[i/pageSize][i%pageSize] }

// reset empties the table, and reports whether the limit leaves room to begin.
func (t *table) reset(limit int) bool {
	t.limit = limit
	t.used = 1
	return t.resize(firstSlots)
}

// trim gives up the memory of a hard search. It is collected now, or the next search's would come on top of it.
func (t *table) trim() {
	if t.bytes > keptBytes {
		*t = table{}
		runtime.GC()
	}
}

// reserve reports whether the limit allows so many more bytes, and counts them if it does.
func (t *table) reserve(bytes int) bool {
	if t.bytes+bytes > t.limit {
		return false
	}
	t.bytes += bytes
	return true
}

func (t *table) slot(n *node) *index {
	hash := (uint64(n.left) ^ bits.RotateLeft64(n.survived*0xd6e8feb86659fd93, 32)) * 0x9e3779b97f4a7c15
	slot, _ := bits.Mul64(hash, uint64(len(t.slots)))
	return &t.slots[slot]
}

// resize puts the nodes into a new number of slots, if the limit allows.
func (t *table) resize(slots int) bool {
	if slots > cap(t.slots) {
		if !t.reserve(slots * slotBytes) {
			return false
		}
		t.slots = make([]index, slots)
	}
	t.slots = t.slots[:slots]
	clear(t.slots)
	for i := index(1); i < t.used; i++ {
		n := t.at(i)
		if n.nextInSlot != superseded {
			slot := t.slot(n)
			n.nextInSlot = *slot
			*slot = i
		}
	}
	return true
}

// admits reports whether no known node dominates a new one. It drops those that the new one dominates.
func (t *table) admits(b *board, n *node) bool {
	for link := t.slot(n); *link != none; {
		known := t.at(*link)
		if known.left == n.left && known.survived == n.survived {
			if b.dominates(known, n) {
				return false
			}
			if b.dominates(n, known) {
				*link = known.nextInSlot
				known.nextInSlot = superseded
				continue
			}
		}
		link = &known.nextInSlot
	}
	return true
}

// add stores a node. It gives none if the limit leaves no room.
func (t *table) add(n *node) index {
	if int(t.used) == len(t.slots)/2 {
		// Without room for more slots the search goes on, with longer chains.
		t.resize(4 * len(t.slots))
	}
	if int(t.used/pageSize) == len(t.pages) {
		if !t.reserve(pageBytes) {
			return none
		}
		t.pages = append(t.pages, new(page))
	}
	i := t.used
	t.used++
	slot := t.slot(n)
	n.nextInSlot = *slot
	*slot = i
	*t.at(i) = *n
	return i
}
