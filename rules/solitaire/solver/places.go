package solver

import (
	"math/bits"

	"pyramids/rules/solitaire"
)

// places is a set of places, as bits. The pyramid of seven rows comes first. After it comes the rest of the table,
// or else the talon, which is the waste, the drawn card and the stock in the order that they are drawn.
type places uint64

const (
	pyramid places = 1<<solitaire.PyramidSize - 1
	// families counts the pairs of ranks that total 13.
	families = 6
)

func (p places) count() int      { return bits.OnesCount64(uint64(p)) }
func (p places) first() int      { return bits.TrailingZeros64(uint64(p)) }
func (p places) lowest() places  { return p & -p }
func (p places) highest() places { return 1 << bits.Len64(uint64(p)) >> 1 }
