package tileboard

import (
	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/tween"
)

// The parts of a fall, as shares of its time.
const tipped, struck = 0.22, 0.68

// fallPath is how far across and down a tile has come, and how far it has turned, each from 0 to 1.
// With a neighbour in the way it goes straight down, and moves across only as it gets clear.
func fallPath(t float64, hemmedIn bool, bounce float64) (across, down, turn float64) {
	drop := tween.Span(t, tipped, struck)
	down = tween.In(drop) - bounce*tween.Hump(tween.Span(t, struck, 1))
	turn = tween.Out(tween.Span(t, 0, tipped+0.2)) * (1 - tween.Smooth(tween.Span(t, struck-0.14, struck+0.1)))
	if hemmedIn {
		return tween.Out(tween.Span(t, struck-0.02, 1)), tween.In(drop), turn * 0.25
	}
	return 0.25*tween.In(tween.Span(t, 0, tipped)) + 0.75*drop, down, turn
}

func (d *director) drop(e flaming.Event) []tween.Step {
	var s *standing
	var hemmedIn, landed bool
	from, to, style := world(e.From), world(e.Subject.Cell), materialOf(e.Subject.Tile).fall
	side := e.Subject.Cell.X - e.From.X
	if e.Footing == flaming.Unsupported { // there is nothing to land on
		style.bounce, landed = 0, true
	}
	return []tween.Step{{
		Seconds: style.seconds,
		Start: func() {
			for _, other := range d.site.standing {
				hemmedIn = hemmedIn || other.Cell == flaming.Cell{Row: e.From.Row, X: e.From.X + 2*side}
			}
			s = d.site.standing[e.Subject.Tile]
			s.Placed, s.wobbles = e.Subject, false
			d.site.camera.include(s.Cell)
			d.host.Play(audio.Whoosh)
		},
		During: func(t float64) {
			across, down, turn := fallPath(t, hemmedIn, style.bounce)
			s.at = geom.V(geom.Lerp(from.X, to.X, across), geom.Lerp(from.Y, to.Y, down))
			s.tilt = 0.42 * turn * float64(side)
			if t >= struck && !landed {
				landed = true
				d.land(s, style.dust)
				d.site.shake = style.shake
			}
		},
	}, {Seconds: 0.1}}
}
