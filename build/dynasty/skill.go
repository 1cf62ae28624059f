package main

import (
	"fmt"
	"slices"

	"pyramids/rules/solitaire/dynasty"
)

// secondsPerMove is assumed, not measured: draws are quicker, and choices slower.
const secondsPerMove = 2.5

type outcomes []outcome

func (s style) play(runs []dynasty.Number) (all outcomes) {
	for _, n := range runs {
		all = append(all, s.finish(dynasty.Start(n)))
	}
	return all
}

func (all outcomes) quartiles(of func(outcome) int) (lower, median, upper int) {
	var values []int
	for _, o := range all {
		values = append(values, of(o))
	}
	slices.Sort(values)
	return values[len(values)/4], values[len(values)/2], values[len(values)*3/4]
}

func (all outcomes) medianScore() int {
	_, median, _ := all.quartiles(func(o outcome) int { return o.Score })
	return median
}

// clearing is how many runs cleared at least so many pyramids.
func (all outcomes) clearing(pyramids int) (runs int) {
	for _, o := range all {
		if o.Cleared >= pyramids {
			runs++
		}
	}
	return runs
}

func printSkill(runs []dynasty.Number) {
	for _, s := range []style{firstPair, hasty, careful} {
		all := s.play(runs)
		fmt.Printf("%s: median score %d; %d%% end within three pyramids\n", s.name, all.medianScore(), 100-100*all.clearing(3)/len(all))
		show := func(name string, of func(outcome) int) {
			lower, median, upper := all.quartiles(of)
			fmt.Printf("  %s: median %d, quartiles %d to %d\n", name, median, lower, upper)
		}
		show("cleared", func(o outcome) int { return o.Cleared })
		show("minutes", func(o outcome) int { return int(float64(o.moves)*secondsPerMove/60 + 0.5) })
		show("longest chain", func(o outcome) int { return o.LongestChain })
		fmt.Print("  clears each pyramid, of those reached:")
		for pyramid := 1; pyramid <= 12 && all.clearing(pyramid-1) > 0; pyramid++ {
			fmt.Printf(" %d/%d", all.clearing(pyramid), all.clearing(pyramid-1))
		}
		fmt.Println()
	}
}
