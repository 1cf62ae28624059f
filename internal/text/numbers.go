package text

import (
	"math"
	"strconv"

	"pyramids/rules"
)

// Number writes a count. One of four digits is left whole, which every language allows.
func Number(n int) string {
	if n < 10_000 {
		return strconv.Itoa(n)
	}
	return grouped(n)
}

// Deal writes a deal's number.
func Deal(deal rules.Deal) string { return grouped(int(deal)) }

func grouped(n int) string {
	// Translators: what stands between groups of three digits. For a space, use a no-break one.
	return rules.Grouped(n, T("thousands|,"))
}

// Percent writes a share of 1.
func Percent(share float64) string { return T("{number}%", Number(int(math.Round(100*share)))) }
