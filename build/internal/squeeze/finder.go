package squeeze

import (
	"encoding/binary"
	"math/bits"
)

const (
	farthest = 1<<24 - 1 // what three bytes can say
	// What a literal and a copy cost once gzipped, roughly, in bits. A copy's distance comes on top.
	literalCost = 5
	copyCost    = 10
	rowBits     = 18
)

// keyLengths are those of the indexes. Short keys find near repeats, and long ones reach further back.
var keyLengths = [...]int{4, 8, 20}

// repeat is bytes that have come before.
type repeat struct{ distance, length, saving int }

// row is the last few places where the keys of one hash were seen, the latest first.
type row [4]int32

type finder struct {
	data         []byte
	indexes      [len(keyLengths)][1 << rowBits]row
	indexed      int
	lastDistance int
}

func newFinder(data []byte) *finder { return &finder{data: data, lastDistance: 1} }

// rows is where each index files a place. There are none near the end, where the longest key does not fit.
func (f *finder) rows(at int) (rows [len(keyLengths)]*row, ok bool) {
	if at+keyLengths[len(keyLengths)-1] > len(f.data) {
		return rows, false
	}
	var hash uint64
	hashed := 0
	for i, length := range keyLengths {
		for ; hashed < length; hashed += 4 {
			hash = (hash + uint64(binary.LittleEndian.Uint32(f.data[at+hashed:]))) * 0x9e3779b97f4a7c15
		}
		rows[i] = &f.indexes[i][hash>>(64-rowBits)]
	}
	return rows, true
}

func (f *finder) indexUpTo(end int) {
	for ; f.indexed < end; f.indexed++ {
		if rows, ok := f.rows(f.indexed); ok {
			for _, r := range rows {
				*r = row{int32(f.indexed), r[0], r[1], r[2]}
			}
		}
	}
}

// best is the repeat at a place that saves the most.
func (f *finder) best(at int) (best repeat) {
	f.indexUpTo(at)
	try := func(distance int) {
		if distance < 1 || distance > min(at, farthest) {
			return
		}
		length := sharedLength(f.data[at-distance:], f.data[at:])
		saving := length*literalCost - copyCost
		if distance != f.lastDistance {
			saving -= bits.Len(uint(distance))
		}
		if saving > best.saving {
			best = repeat{distance, length, saving}
		}
	}
	try(f.lastDistance)
	if rows, ok := f.rows(at); ok {
		for _, r := range rows {
			for _, place := range r {
				try(at - int(place))
			}
		}
	}
	return best
}

func sharedLength(earlier, later []byte) (n int) {
	for n < len(later) && earlier[n] == later[n] {
		n++
	}
	return n
}
