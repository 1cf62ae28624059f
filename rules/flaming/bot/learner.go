package bot

import (
	"encoding/binary"
	"math"

	"pyramids/rules"
)

// learner is a network in floating point, where small corrections can add up.
type learner struct {
	inputs  [featureCount][hiddenUnits]float32
	outputs [hiddenUnits]float32
	bias    float32
}

func newLearner(random *rules.Random) *learner {
	noise := func(size float32) float32 { return size * (float32(random.Below(2001))/1000 - 1) }
	l := new(learner)
	for unit := range hiddenUnits {
		l.outputs[unit] = noise(0.3)
		for feature := range l.inputs {
			l.inputs[feature][unit] = noise(0.05)
		}
	}
	return l
}

// learnerFrom starts from Master's network, whose units already pick out what matters, with less confidence.
func learnerFrom(data []byte) *learner {
	next := func() float32 {
		weight := int16(binary.LittleEndian.Uint16(data))
		data = data[2:]
		return float32(weight) / weightScale
	}
	l := new(learner)
	for feature := range l.inputs {
		for unit := range hiddenUnits {
			l.inputs[feature][unit] = next()
		}
	}
	for unit := range l.outputs {
		l.outputs[unit] = next() / 2
	}
	return l
}

// weights is the file that readNetwork reads.
func (l *learner) weights() (data []byte) {
	add := func(weights ...float32) {
		for _, w := range weights {
			data = binary.LittleEndian.AppendUint16(data, uint16(int16(math.Round(float64(w)*weightScale))))
		}
	}
	for feature := range l.inputs {
		add(l.inputs[feature][:]...)
	}
	add(l.outputs[:]...)
	add(l.bias)
	return data
}

// learn moves the estimate for a position towards a target, by logistic loss. It returns the estimate that it had.
func (l *learner) learn(f *features, target, rate float32) float32 {
	var hidden, change [hiddenUnits]float32
	for _, feature := range f.list[:f.count] {
		for unit, w := range &l.inputs[feature] {
			hidden[unit] += w
		}
	}
	odds := l.bias
	for unit, sum := range hidden {
		odds += max(sum, 0) * l.outputs[unit]
	}
	estimate := float32(1 / (1 + math.Exp(-float64(odds))))
	step := rate * (target - estimate)
	for unit, sum := range hidden {
		if sum > 0 {
			change[unit] = step * l.outputs[unit]
			l.outputs[unit] += step * sum
		}
	}
	l.bias += step
	for _, feature := range f.list[:f.count] {
		for unit, c := range &change {
			l.inputs[feature][unit] += c
		}
	}
	return estimate
}
