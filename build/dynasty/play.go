package main

import (
	"log"
	"slices"

	"pyramids/rules"
	"pyramids/rules/solitaire/dynasty"
)

// outcome is a finished run, and how many moves it took.
type outcome struct {
	dynasty.Run
	moves int
}

type pyramidOf struct {
	number  dynasty.Number
	pyramid int
}

// deals saves searching again when several players meet one pyramid.
var deals = map[pyramidOf]rules.Deal{}

func laid(run dynasty.Run) dynasty.Run {
	key := pyramidOf{run.Number, run.Pyramid}
	if deals[key] == 0 {
		deals[key] = run.Number.Deal(run.Pyramid)
	}
	return apply(run, dynasty.Step{Kind: dynasty.Lay, Deal: deals[key]})
}

func apply(run dynasty.Run, step dynasty.Step) dynasty.Run {
	next, _, err := run.Apply(step)
	if err != nil {
		log.Panicf("run %v, pyramid %d, %v: %v", run.Number, run.Pyramid, step, err)
	}
	return next
}

// finish plays a run from before a deal to its end.
func (s style) finish(run dynasty.Run) outcome {
	o := outcome{Run: run}
	for {
		s.playPyramid(&o)
		if o.Phase == dynasty.Over {
			return o
		}
		o.Run = apply(o.Run, dynasty.Step{Kind: dynasty.Choose, Gift: s.gift(o.Offer(), o.Pyramid)})
	}
}

func (s style) playPyramid(o *outcome) {
	p := player{style: s, random: rules.Random(int(o.Number)*100 + o.Pyramid)}
	for o.Run = laid(o.Run); o.Phase != dynasty.Choosing && o.Phase != dynasty.Over; o.moves++ {
		o.Run = apply(o.Run, p.step(look(o.Run)))
	}
}

// gift is the one that the player likes more.
func (s style) gift(offer [2]dynasty.Gift, pyramid int) dynasty.Gift {
	liked := []dynasty.Gift{dynasty.CoverRule, dynasty.ExtraRedeal, dynasty.FaceUpStock, dynasty.ThreeUndos}
	if pyramid < 5 && s.foresight > 0 { // it expects to clear the next without help, so it saves up
		liked = []dynasty.Gift{dynasty.ExtraRedeal, dynasty.ThreeUndos, dynasty.FaceUpStock, dynasty.CoverRule}
	}
	return liked[slices.IndexFunc(liked, func(gift dynasty.Gift) bool { return slices.Contains(offer[:], gift) })]
}
