package tileboard

import (
	"pyramids/internal/match"
	"pyramids/rules/flaming"
)

// Anticipate lands a tile, or drops one that is falling, and then waits to be told the rest.
func (b *Board) Anticipate(move match.Move) {
	if events, err := b.view.Preview(move.(flaming.Move)); err == nil && !b.animating {
		b.anticipated, b.earlier = move.(flaming.Move), b.log.events()
		b.play(events[:1], b.view)
	}
}

// unanticipated is the events that are left to show. If another move was made than was expected, that one is taken back.
func (b *Board) unanticipated(events []flaming.Event) []flaming.Event {
	switch b.anticipated {
	case flaming.Move{}:
	case flaming.MoveOf(events):
		b.anticipated = flaming.Move{}
		return events[1:]
	default:
		b.breakOff(b.view)
		b.log.rewrite(b.earlier)
		b.signs.recount(b.earlier)
	}
	return events
}
