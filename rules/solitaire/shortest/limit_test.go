package shortest

import (
	"errors"
	"runtime"
	"testing"

	"pyramids/rules/solitaire"
)

// tooLarge needs more than the real limit.
func tooLarge() solitaire.State {
	o := solitaire.Options{Variant: solitaire.Apophis, Win: solitaire.Relaxed, Redeals: 3, Cover: true}
	return solitaire.Start(solitaire.Shuffle(10), o)
}

func memoryStats() (stats runtime.MemStats) {
	runtime.ReadMemStats(&stats)
	return stats
}

func TestStopsAtTheLimit(t *testing.T) {
	// Beside its limit, a search allocates the solver's table and a few short lists.
	const otherBytes = 1 << 20
	for _, limit := range []int{1, 100 << 10, 1 << 20, 8 << 20, keptBytes + 8<<20} {
		s := &Searcher{memory: budget{limit: limit}}
		earlier := memoryStats().TotalAlloc
		line, winnable, err := s.Solve(tooLarge())
		allocated := int(memoryStats().TotalAlloc - earlier)
		if !errors.Is(err, ErrTooLarge) || winnable || line != nil {
			t.Errorf("limit %d: got %v, %v, %v", limit, line, winnable, err)
		}
		if allocated > limit+otherBytes {
			t.Errorf("limit %d: allocated %d bytes", limit, allocated)
		}
	}
}

func TestGoesOnAfterAHardDeckWithoutItsMemory(t *testing.T) {
	easy := variantCases(t)[2]
	for _, limit := range []int{8 << 20, keptBytes + 8<<20} {
		s := &Searcher{memory: budget{limit: limit}}
		runtime.GC()
		earlier := int(memoryStats().HeapAlloc)
		_, _, err := s.Solve(tooLarge())
		if !errors.Is(err, ErrTooLarge) {
			t.Fatalf("limit %d: got %v", limit, err)
		}
		kept := int(memoryStats().HeapAlloc) - earlier
		if kept > keptBytes {
			t.Errorf("limit %d: kept %d bytes", limit, kept)
		}
		check(t, s, easy)
	}
}
