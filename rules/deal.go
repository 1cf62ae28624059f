package rules

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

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

// A separator must stand before whole groups, so that "1.5" is not taken for deal 15.
var groupedDigits = regexp.MustCompile(`^-?(\d+|\d{1,3}([,.'’_ ]\d{3})+|\d{1,2}(,\d\d)+,\d{3})$`)

// bare is a typed number without its # and its odd spaces.
func bare(text string) string {
	return strings.TrimSpace(strings.TrimPrefix(strings.Join(strings.Fields(text), " "), "#"))
}

func ungrouped(typed string) (digits string, ok bool) {
	return strings.Map(func(r rune) rune {
		if r == '-' || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, typed), groupedDigits.MatchString(typed)
}

// ParseTyped reads a whole number as people type it: with spaces, a # and thousands separators.
func ParseTyped(text string) (n int64, ok bool) {
	digits, ok := ungrouped(bare(text))
	n, err := strconv.ParseInt(digits, 10, 64)
	return n, ok && err == nil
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

// String writes the number with commas, for players.
func (d Deal) String() string { return Grouped(int(d), ",") }

// Grouped writes a count with a mark between its groups of three digits.
// x/text/message would do so by bringing the tables of every locale into the web download.
func Grouped(n int, mark string) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + mark + digits[i:]
	}
	return digits
}
