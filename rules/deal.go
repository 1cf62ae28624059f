package rules

import (
	"math"
	"strconv"
	"strings"

	"pyramids/internal/fault"
)

// Deal numbers a shuffle. Zero is no deal.
type Deal int32

// MaxDeal is the highest deal number; the lowest is 1.
const MaxDeal Deal = math.MaxInt32

// newDeal checks that n is a deal number.
func newDeal(n int64) (Deal, error) {
	if n < 1 || n > int64(MaxDeal) {
		return 0, fault.New("there is no deal %d: deals run from 1 to %v", n, MaxDeal)
	}
	return Deal(n), nil
}

// pySolDigits is the length of the numbers that PySolFC gives to its own shuffles, which are not ours.
const pySolDigits = 20

// pySolShared is the highest of those numbers whose deck is also ours.
const pySolShared = 31_999

// ParseDeal reads a deal number as people type it: with spaces, a # and thousands separators,
// or after "ms", which is how PySolFC names the same deck.
func ParseDeal(text string) (Deal, error) {
	typed, fromPySol := strings.CutPrefix(strings.ToLower(bare(text)), "ms")
	digits, ok := ungrouped(strings.TrimSpace(typed))
	if !ok {
		return 0, fault.New("%.24q is not a deal number: deals run from 1 to %v", text, MaxDeal)
	}
	n, err := strconv.ParseInt(digits, 10, 64)
	tooHigh := digits[0] != '-' && (err != nil || n > int64(MaxDeal))
	pySolLength := len(digits) >= pySolDigits-3 && len(digits) <= pySolDigits // it may have lost leading zeros
	if fromPySol && tooHigh || !fromPySol && pySolLength && n > pySolShared {
		return 0, fault.New("there is no deal %.24s here: for that PySolFC game, give the deck's 52 cards instead", digits)
	}
	if err != nil {
		return 0, fault.New("there is no deal %.24s: deals run from 1 to %v", digits, MaxDeal)
	}
	return newDeal(n)
}

// UnmarshalJSON refuses a number that is no deal.
func (d *Deal) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	n, err := strconv.ParseInt(string(data), 10, 64)
	if err != nil {
		return fault.New(`"deal" must be a whole number from 1 to %v, not %.24s`, MaxDeal, data)
	}
	*d, err = newDeal(n)
	return err
}

// String writes the number with commas, for players.
func (d Deal) String() string { return Grouped(int(d), ",") }
