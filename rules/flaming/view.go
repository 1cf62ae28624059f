package flaming

import (
	"slices"

	"pyramids/rules"
)

// View is all that one seat can know, given a perfect memory. It is a State with the rest
// wiped out: no dice, and NoTile for each tile that the seat has never seen.
type View struct {
	known State
	Seat  rules.Seat
}

// View is the game from a seat, or an onlooker's for rules.NoSeat.
func (s State) View(seat rules.Seat) View {
	s.dice, s.rolls = nil, 0
	for owner := range rules.Seat(s.players) {
		hidden := s.holdings.owned(owner)
		if owner == seat {
			hidden = s.holdings.pile(owner)
		}
		for i, t := range hidden {
			if !s.seen.Has(t) {
				hidden[i] = NoTile
			}
		}
	}
	return View{known: s, Seat: seat}
}

func (v *View) Options() Options {
	return Options{Players: int(v.known.players), Curse: v.known.curse, FireDie: v.known.fireDie}
}

func (v *View) Board() *Board           { return &v.known.board }
func (v *View) Turn() rules.Seat        { return v.known.Turn() }
func (v *View) Actor() rules.Seat       { return v.known.Actor() }
func (v *View) Winner() rules.Seat      { return v.known.Winner() }
func (v *View) Falling() (Placed, bool) { return v.known.Falling() }
func (v *View) IsFalling() bool         { return v.known.falling }

// Turns is how many turns have been played.
func (v *View) Turns() int { return int(v.known.turns) }

// Gone is the tiles that have left the game.
func (v *View) Gone() TileSet { return v.known.gone }

// Smoking is the fire tiles that will not be rolled for again this turn.
func (v *View) Smoking() TileSet { return v.known.smoking }

// Hand is a seat's hand. In another seat's, only tiles that were once on the board are known.
func (v *View) Hand(seat rules.Seat) []Tile { return slices.Clone(v.known.holdings.hand(seat)) }

// Pile is a seat's pile, top first. Only tiles that were once on the board are known.
func (v *View) Pile(seat rules.Seat) []Tile { return slices.Clone(v.known.holdings.pile(seat)) }

// Count is how many tiles a seat has yet to be rid of.
func (v *View) Count(seat rules.Seat) int { return len(v.known.holdings.owned(seat)) }

// Moves lists the legal moves if this seat is to move.
func (v *View) Moves() []Move {
	if v.Seat != v.Actor() {
		return nil
	}
	return v.known.Moves()
}

// Preview is the events that a move is sure to cause. It ends with Wobbled
// at a choice of fall, with Kindled at a roll of the die, or when the board is at rest.
func (v *View) Preview(m Move) ([]Event, error) {
	if err := v.known.check(m); err != nil {
		return nil, err
	}
	r := resolution{State: v.known}
	r.begin(m)
	r.mayhem()
	return r.events, nil
}

// Object says what is against a move of this seat's, on its turn.
func (v *View) Object(m Move) Objection { return v.known.Object(m) }

// Safe reports whether a move is legal and causes no mayhem at all.
func (v *View) Safe(m Move) bool {
	events, _ := v.Preview(m)
	return len(events) == 1
}

// OnOwnTurn is the view as it would be if the seat were to place a tile now, for trying moves while it waits.
// It is unchanged for an onlooker, during a fall and after the end.
func (v View) OnOwnTurn() View {
	if v.Seat != rules.NoSeat && !v.known.falling && !v.known.won {
		v.known.turn, v.known.actor = uint8(v.Seat), uint8(v.Seat)
	}
	return v
}
