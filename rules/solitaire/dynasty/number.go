package dynasty

import (
	"pyramids/internal/fault"
	"pyramids/rules"
)

// Number names a run, and fixes its deals and gifts for ever. Zero is no run.
type Number int32

// MaxNumber is the highest run number; the lowest is 1.
const MaxNumber Number = 999_999_999

// ParseNumber reads a run number as people type it.
func ParseNumber(text string) (Number, error) {
	n, ok := rules.ParseTyped(text)
	if !ok || n < 1 || n > int64(MaxNumber) {
		return 0, fault.New("%.24q is not a run number: runs are numbered from 1 to %v", text, MaxNumber)
	}
	return Number(n), nil
}

// String writes the number with commas, for players.
func (n Number) String() string { return rules.Grouped(int(n), ",") }

// Weekly is the run of an ISO week, as time.Time.ISOWeek gives it. It is scrambled, so that next week's is no easy guess.
func Weekly(year, week int) Number {
	random := rules.Random(year*100 + week)
	return Number(random.Below(int(MaxNumber))) + 1
}

// purpose keeps a run's streams of random numbers apart.
type purpose uint64

const (
	forDeals purpose = iota
	forGifts
)

func (n Number) random(p purpose, index int) rules.Random {
	seed := rules.Random(uint64(n)<<32 | uint64(index)<<1 | uint64(p))
	return rules.Random(seed.Next())
}
