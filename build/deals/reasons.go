package main

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"pyramids/internal/testing/losstest"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/loss"
)

// reasons counts the lost games that get a reason, in the named variants or in all.
// It fails if a reason is untrue after the losing move, or true before it.
func reasons(count int, from rules.Deal, names []string) (err error) {
	variants := solitaire.Variants()
	if len(names) > 0 {
		variants = make([]solitaire.Variant, len(names))
	}
	for i, name := range names {
		if variants[i], err = solitaire.ParseVariant(name); err != nil {
			return err
		}
	}
	for _, variant := range variants {
		err = errors.Join(err, countReasons(variant, count, from))
	}
	return err
}

func countReasons(variant solitaire.Variant, count int, from rules.Deal) (err error) {
	kinds, games, mostSteps, named := map[loss.Kind]int{}, 0, 0, 0
	var tally sync.Mutex
	var workers sync.WaitGroup
	for lost := range losstest.Losses(variant.Options(), from) {
		workers.Go(func() {
			reason, found, steps := losstest.Explain(lost.After)
			var fault error
			if found {
				fault = lost.Confirm(reason)
			}
			tally.Lock()
			defer tally.Unlock()
			if fault != nil {
				err = errors.Join(err, fmt.Errorf("%v deal %d: %w", variant, lost.Game.Deal, fault))
			}
			kinds[reason.Kind]++
			named += len(slices.Compact(slices.Sorted(slices.Values(reason.Named()))))
			mostSteps = max(mostSteps, steps)
		})
		if games++; games == count {
			break
		}
	}
	workers.Wait()
	fmt.Printf("%-9v %5.1f%% of %d: shortage %d, deadlock %d, tangle %d, crossed %d, too late %d; %.1f cards named, at most %d steps\n",
		variant, 100*float64(count-kinds[0])/float64(count), count,
		kinds[loss.Shortage], kinds[loss.Deadlock], kinds[loss.Tangle], kinds[loss.Crossed], kinds[loss.TooLate],
		float64(named)/float64(count-kinds[0]), mostSteps)
	return err
}
