package audio

import "math"

const (
	limiterKnee    = 0.8
	limiterCeiling = 0.98
	limiterAttack  = 1 / (0.001 * sampleRate)
	limiterRelease = 1 / (0.2 * sampleRate)
)

// limiter turns a pile of loud sounds down, and leaves a quiet mix untouched.
type limiter struct {
	excess float64 // how far recent peaks went over the knee
}

func (l *limiter) apply(block []frame) {
	for i, f := range block {
		left, right := math.Abs(f.left), math.Abs(f.right)
		if l.excess < 1e-6 && left < limiterKnee && right < limiterKnee {
			continue
		}
		if over := max(left, right) - limiterKnee; over > l.excess {
			l.excess += (over - l.excess) * limiterAttack
		} else {
			l.excess -= l.excess * limiterRelease
		}
		gain := limiterKnee / (limiterKnee + l.excess)
		block[i] = frame{roundOff(f.left * gain), roundOff(f.right * gain)}
	}
}

// roundOff bends whatever outran the attack to fit under the ceiling.
func roundOff(x float64) float64 {
	const headroom = limiterCeiling - limiterKnee
	over := math.Abs(x) - limiterKnee
	if over <= 0 {
		return x
	}
	return math.Copysign(limiterKnee+headroom*math.Tanh(over/headroom), x)
}
