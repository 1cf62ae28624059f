package dynasty

import (
	"slices"
	"strings"
	"testing"
)

func TestNumbersAreReadAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]Number{
		"1": 1, "# 007": 7, "1,234,567": 1234567, "1.234.567": 1234567, "1\u00a0234": 1234, MaxNumber.String(): MaxNumber,
	} {
		if got, err := ParseNumber(text); got != want || err != nil {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "0", "-3", "1.5", "ms12", "twelve", "1000000000", "4294967297", strings.Repeat("9", 500)} {
		if _, err := ParseNumber(text); err == nil || !strings.HasSuffix(err.Error(), "from 1 to 999,999,999") || len(err.Error()) > 100 {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestEveryTwoPyramidsOfferAllFourGifts(t *testing.T) {
	for n := Number(1); n <= 50; n++ {
		for pyramid := 1; pyramid < 12; pyramid += 2 {
			first, second := n.Offer(pyramid), n.Offer(pyramid+1)
			if got := slices.Sorted(slices.Values(append(first[:], second[:]...))); len(slices.Compact(got)) != 4 {
				t.Fatalf("run %v, pyramid %d: %v and %v", n, pyramid, first, second)
			}
		}
	}
}
