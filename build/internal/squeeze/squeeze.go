// Package squeeze prepares the web game for gzip, the only packing that every browser can undo.
//
// Gzip looks back 32 KB, and a Go program repeats itself over megabytes. So the repeats are taken out here, and gzip
// is left to code what remains. The result is a series of steps, each some literal bytes and then a copy of earlier
// ones. Like values are kept in a column of their own, where gzip codes them best. web/unsqueeze.js undoes it.
package squeeze

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// The columns, in the order in which they are written, after the size of each as four bytes.
const (
	literals = iota
	runs     // how many literals a step has, times four, plus how many bytes its distance has; none means the last distance
	lengths  // of the copies
	lowBytes // of the distances
	topBytes // the first of three: for distances of one byte, of two and of three
	columns  = topBytes + 3
)

// Bytes is data without its repeats.
func Bytes(data []byte) []byte {
	var out [columns][]byte
	f := newFinder(data)
	written := 0
	step := func(at int, r repeat) {
		width := f.width(r.distance)
		out[literals] = append(out[literals], data[written:at]...)
		out[runs] = binary.AppendUvarint(out[runs], uint64((at-written)*4+width))
		out[lengths] = binary.AppendUvarint(out[lengths], uint64(r.length))
		for place := width - 1; place >= 0; place-- {
			column := lowBytes
			if place == width-1 {
				column = topBytes + place
			}
			out[column] = append(out[column], byte(r.distance>>(8*place)))
		}
		written, f.lastDistance = at+r.length, r.distance
	}
	for at := 0; at < len(data); {
		best := f.best(at)
		if best.saving <= 0 {
			at++
			continue
		}
		for next := f.best(at + 1); next.saving > best.saving; next = f.best(at + 1) {
			at, best = at+1, next
		}
		step(at, best)
		at = written
	}
	step(len(data), repeat{distance: f.lastDistance})

	var sizes []byte
	for _, column := range out {
		sizes = binary.LittleEndian.AppendUint32(sizes, uint32(len(column)))
	}
	return append(sizes, slices.Concat(out[:]...)...)
}

// width is how many bytes a distance is written in.
func (f *finder) width(distance int) int {
	if distance == f.lastDistance {
		return 0
	}
	return (bits.Len(uint(distance)) + 7) / 8
}
