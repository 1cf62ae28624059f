package solver

const (
	bucketSize  = 8 // one cache line
	pageBuckets = 512
	pageFill    = pageBuckets * bucketSize * 5 / 8
	// maxDepth caps the table at 1,024 pages of 32 KB.
	maxDepth = 10
)

// entry is the cards left, above the earliest moment from which they are known to lose.
type entry uint64

const momentBits = 12

func entryOf(n node) entry { return entry(n.left)<<momentBits | entry(n.now) }

func (e entry) left() places { return places(e >> momentBits) }

type bucket [bucketSize]entry

type page struct {
	buckets *[pageBuckets]bucket
	used    int
	depth   int // how many bits of the hash its entries share
}

// table remembers lost nodes. It is an extendible hash, which grows by splitting one page,
// so that it never pauses. It holds whole keys: forgetting one costs time, never exactness.
type table struct {
	directory []*page
	pages     []*page
	inUse     int
	key       entry // the bits in which two entries must agree to be compared
	forgone   int   // bits taken off maxDepth, so that a test can reach the cap
}

func hash(p places) uint64 {
	h := uint64(p) * 0x9e3779b97f4a7c15
	return (h ^ h>>32) * 0xbf58476d1ce4e5b9 >> 40
}

// reset empties the table. If gapMatters, only moments with the same gap are compared.
func (t *table) reset(gapMatters bool) {
	t.key = ^entry(1<<momentBits - 1)
	if gapMatters {
		t.key |= entry(passLength - 1)
	}
	t.inUse = 0
	t.directory = append(t.directory[:0], t.blankPage())
}

func (t *table) blankPage() *page {
	if t.inUse == len(t.pages) {
		t.pages = append(t.pages, &page{buckets: new([pageBuckets]bucket)})
	}
	p := t.pages[t.inUse]
	t.inUse++
	if p.used > 0 {
		clear(p.buckets[:])
	}
	p.used, p.depth = 0, 0
	return p
}

func (t *table) find(e entry) (*page, *bucket) {
	h := hash(places(e & t.key))
	p := t.directory[int(h/pageBuckets)&(len(t.directory)-1)]
	return p, &p.buckets[h%pageBuckets]
}

// lost reports whether the same cards lose from this moment or an earlier one, which could draw up to it.
func (t *table) lost(n node) bool {
	sought := entryOf(n)
	_, b := t.find(sought)
	for _, e := range b {
		if (e^sought)&t.key == 0 {
			return e <= sought
		}
	}
	return false
}

func (t *table) markLost(n node) {
	sought := entryOf(n)
	p, b := t.find(sought)
	// Failing a match or a blank, the entry with the fewest cards is the cheapest to work out again.
	slot := 0
	for i, e := range b {
		if (e^sought)&t.key == 0 {
			slot = i
			break
		}
		if e.left().count() < b[slot].left().count() {
			slot = i
		}
	}
	if b[slot] == 0 {
		p.used++
	}
	b[slot] = sought
	if p.used > pageFill && p.depth < maxDepth-t.forgone {
		t.split(p)
	}
}

func (t *table) split(old *page) {
	bit := 1 << old.depth
	if bit == len(t.directory) {
		t.directory = append(t.directory, t.directory...)
	}
	fresh := t.blankPage()
	old.depth++
	fresh.depth = old.depth
	for i, p := range t.directory {
		if p == old && i&bit != 0 {
			t.directory[i] = fresh
		}
	}
	for i := range old.buckets {
		for j, e := range old.buckets[i] {
			if e != 0 && int(hash(places(e&t.key))/pageBuckets)&bit != 0 {
				fresh.buckets[i][j], old.buckets[i][j] = e, 0
				fresh.used++
				old.used--
			}
		}
	}
}
