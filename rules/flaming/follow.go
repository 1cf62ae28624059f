package flaming

import (
	"slices"

	"pyramids/rules"
)

// Seen takes out of a move's events the tiles that other seats drew.
func Seen(events []Event, viewer rules.Seat) []Event {
	for i, e := range events {
		if e.Kind == Drew && e.Seat != viewer {
			events[i].Subject.Tile = NoTile
		}
	}
	return events
}

// MoveOf is the move that began a move's events.
func MoveOf(events []Event) Move {
	first := events[0]
	switch {
	case first.Kind != Fell:
		return Move{Tile: first.Subject.Tile, Cell: first.Subject.Cell}
	case first.Subject.Cell.X < first.From.X:
		return Move{Fall: Left}
	default:
		return Move{Fall: Right}
	}
}

// After is the view that one move's events lead to. It runs the rules with the tiles and rolls that they reveal,
// and refuses events that come out differently.
func (v *View) After(events []Event) (View, error) {
	if len(events) == 0 {
		return View{}, errEvents
	}
	s, move := v.known, MoveOf(events)
	s.dice = &dice{}
	if move.Fall == 0 {
		s.reveal(move.Tile, s.holdings.hand(s.Actor()))
	}
	for _, e := range events {
		switch {
		case e.Kind == Rolled:
			s.dice.fixed = append(s.dice.fixed, e.Face)
		case e.Kind == Drew && e.Seat == v.Seat:
			s.reveal(e.Subject.Tile, s.holdings.pile(v.Seat))
		}
	}
	next, made, err := s.Apply(move)
	if err != nil || !slices.EqualFunc(Seen(made, v.Seat), events, Event.equals) {
		return View{}, errEvents
	}
	if v.Seat != rules.NoSeat && slices.Contains(next.holdings.hand(v.Seat), NoTile) {
		return View{}, errEvents
	}
	return next.View(v.Seat), nil
}

// reveal puts a tile whose place was not known into the first hidden place of a hand or a pile.
// The hidden ones always come first there, as tiles from the board go under the pile.
func (s *State) reveal(t Tile, among []Tile) {
	known := s.seen.Has(t) || slices.Contains(s.holdings.tiles[:], t)
	if hidden := slices.Index(among, NoTile); hidden >= 0 && !known {
		among[hidden] = t
	}
}

func (e Event) equals(other Event) bool {
	return e.Kind == other.Kind && e.Seat == other.Seat && e.Subject == other.Subject && e.From == other.From &&
		e.Footing == other.Footing && e.Face == other.Face &&
		slices.Equal(e.Taken, other.Taken) && slices.Equal(e.Gone, other.Gone) && slices.Equal(e.Reach, other.Reach)
}
