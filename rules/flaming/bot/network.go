package bot

import (
	_ "embed"
	"encoding/binary"
)

// certain is a chance of one. All arithmetic is in integers, so that every platform picks the same move.
const certain = 1 << 16

const (
	hiddenUnits = 32
	lanes       = 4 // 16-bit sums are added four at a time, in one word
	weightScale = 512
	laneZero    = 1 << 15 // the offset that keeps a negative sum from borrowing from the next lane
	oddsSteps   = 64      // log odds are counted in 64ths
)

// network estimates the chance of winning from a position's features, through one layer of rectified units.
type network struct {
	inputs  [featureCount][hiddenUnits / lanes]uint64
	outputs [hiddenUnits]int32
	bias    int32
}

var (
	//go:embed duel.weights
	duelWeights []byte
	//go:embed crowd.weights
	crowdWeights []byte

	duelNetwork, crowdNetwork = readNetwork(duelWeights), readNetwork(crowdWeights)
)

func networkFor(players int) *network {
	if players == 2 {
		return duelNetwork
	}
	return crowdNetwork
}

// readNetwork takes little-endian 16-bit weights: each feature's for every unit, then the outputs, then the bias.
func readNetwork(data []byte) *network {
	next := func() int64 {
		weight := int16(binary.LittleEndian.Uint16(data))
		data = data[2:]
		return int64(weight)
	}
	n := new(network)
	for feature := range n.inputs {
		for unit := range hiddenUnits {
			n.inputs[feature][unit/lanes] += uint64(next() << (unit % lanes * 16))
		}
	}
	for unit := range n.outputs {
		n.outputs[unit] = int32(next())
	}
	n.bias = int32(next())
	return n
}

func (n *network) chance(f *features) int {
	const zero = laneZero * 0x0001_0001_0001_0001
	// Separate variables stay in registers, where an array would not.
	var a, b, c, d, e, g, h, i uint64
	for _, feature := range f.list[:f.count] {
		w := &n.inputs[feature]
		a, b, c, d, e, g, h, i = a+w[0], b+w[1], c+w[2], d+w[3], e+w[4], g+w[5], h+w[6], i+w[7]
	}
	total := int64(n.bias) * weightScale
	for word, sums := range [hiddenUnits / lanes]uint64{a, b, c, d, e, g, h, i} {
		sums += zero
		for _, weight := range n.outputs[word*lanes:][:lanes] {
			total += max(int64(uint16(sums))-laneZero, 0) * int64(weight)
			sums >>= 16
		}
	}
	odds := total / (weightScale * weightScale / oddsSteps)
	if odds < 0 {
		return certain - int(logistic[min(-odds, int64(len(logistic)-1))])
	}
	return int(logistic[min(odds, int64(len(logistic)-1))])
}

// logistic turns log odds into a chance.
var logistic = func() (table [10 * oddsSteps]int32) {
	const one, decay = 1 << 30, 1_057_095_000 // e to the power of -1/oddsSteps, in the same unit
	against := int64(one)
	for i := range table {
		table[i] = int32(certain * one / (one + against))
		against = against * decay / one
	}
	return table
}()
