package rules

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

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

// Grouped writes a count with a mark between its groups of three digits.
// x/text/message would do so by bringing the tables of every locale into the web download.
func Grouped(n int, mark string) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + mark + digits[i:]
	}
	return digits
}
