package journeymap

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/sprites"
	"pyramids/sprites/scenery"
)

// boat is the felucca that shows how far the player has come. It moves only when that changes, so that the map can rest.
type boat struct {
	at float64 // its stretch, and the fraction of the way through it
}

// openingSail is how much of a stretch the boat sails as the map opens.
const openingSail = 0.08

var feluccaArt = graph.Picture("felucca", scenery.Felucca)

// boatPlace is where the boat belongs: a little further for each level that is needed to go on, or at the end for each level.
func (m *riverMap) boatPlace() float64 {
	const first, last = 0.306, 0.7 // between two levels, where the sail hides nothing
	steps := journey.LevelsToGoOn - 1
	if m.reached == journey.Stretches {
		steps = journey.StretchSize
	}
	return float64(m.reached) + geom.Lerp(first, last, min(1, float64(m.progress.SolvedIn(m.reached))/float64(steps)))
}

func (m *riverMap) sail(seconds float64) {
	target := m.boatPlace()
	if m.boat.at == target {
		return
	}
	way := target - m.boat.at
	step := math.Abs(way)*tween.Chase(1.6, seconds) + 0.012*seconds
	m.boat.at += math.Copysign(step, way)
	if step >= math.Abs(way) || m.Stage.Settings.ReducedMotion {
		m.boat.at = target
	}
	m.Stage.Redraw()
}

func (m *riverMap) felucca() *graph.Node {
	n, l := graph.Group(), m.layout
	n.Paint = func(c *graph.Canvas) {
		stretch, part := math.Modf(m.boat.at)
		x, width := part*l.Size.X, math.Floor(min(l.Breadth*1.2, l.piece*2))
		y := l.Midstream(int(stretch), x) + l.Breadth*0.28 - width*(scenery.Waterline-0.5)
		c.Art(feluccaArt, geom.V(l.left(int(stretch))+x, y), width, sprites.White)
	}
	return n
}
