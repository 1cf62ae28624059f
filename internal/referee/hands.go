package referee

import (
	"slices"

	"pyramids/internal/match"
	"pyramids/rules"
)

// hands is who has the screen.
type hands struct {
	// holder is the person who last took the screen. Where hands are secret, nobody has it between two people's turns.
	holder rules.Seat
	// leaverPresent is true from when someone hands their seat to a computer until the next hand-over.
	// They are still looking, even if only one person is left in the game.
	leaverPresent bool
	// handedAt is the number of the move that was due when a seat last changed hands here, or zero.
	// A seat that is taken back before that move is made has had no help.
	handedAt int
}

func isPerson(p rules.Player) bool { return p.Level == rules.Human }

func (r *Referee) isPerson(seat rules.Seat) bool {
	seats := r.game.Noted().Seats
	return int(seat) >= len(seats) || isPerson(seats[seat])
}

// People is how many seats are not computers.
func (r *Referee) People() (count int) {
	for _, p := range r.game.Players() {
		if isPerson(p) {
			count++
		}
	}
	return count
}

// Secret reports whether several people share the screen and hide their hands.
func (r *Referee) Secret() bool {
	if !r.mode.hidesHands() || r.game.Noted().OpenHands {
		return false
	}
	people := r.People()
	return people > 1 || people == 1 && r.hands.leaverPresent
}

// Viewer is the one seat whose hand may be shown now, or rules.NoSeat.
func (r *Referee) Viewer() rules.Seat {
	switch {
	case r.Secret():
		return r.hands.holder
	case !r.mode.hidesHands() || r.People() == 0 || r.isPerson(r.Actor()):
		return r.Actor()
	case r.hands.holder != rules.NoSeat:
		return r.hands.holder
	default:
		return rules.Seat(slices.IndexFunc(r.game.Players(), isPerson))
	}
}

// passScreen puts a secret hand away once the move has gone to another seat.
func (r *Referee) passScreen() {
	switch actor := r.Actor(); {
	case r.Secret() && r.hands.holder != actor:
		r.hands.holder = rules.NoSeat
	case !r.Secret() && r.isPerson(actor):
		r.hands.holder = actor
	}
}

// TakeScreen ends a hand-over: the person who is to move is now the one looking.
func (r *Referee) TakeScreen() {
	if r.Phase() == HandOver {
		r.hands = hands{holder: r.Actor()}
		r.watcher.Jumped(ScreenPassed)
	}
}

// HideHand puts a secret hand away again, until its owner takes the screen.
func (r *Referee) HideHand() {
	if r.Secret() && r.Phase() == PersonToMove {
		r.hands.holder = rules.NoSeat
		r.watcher.Jumped(ScreenPassed)
	}
}

// Reseat hands a person's seat to a computer of some level, or with rules.Human takes it back.
// Moves that a computer has made for a person are help.
func (r *Referee) Reseat(seat rules.Seat, level rules.Level) {
	notes := r.game.Noted()
	if level == rules.Human && r.hands.handedAt != r.played()+1 {
		notes.Helped = true
	}
	r.hands = hands{holder: rules.NoSeat, leaverPresent: r.Secret(), handedAt: r.played() + 1}
	notes.Seats = match.Seated(notes.Seats, len(r.game.Players()))
	notes.Seats[seat].Level, notes.Seats[seat].HandedOver = level, level != rules.Human
	r.changed(byPerson)
	r.watcher.Jumped(Reseated)
}

// forgetHolder is for a game that comes from elsewhere: whoever has left a seat may be the one looking.
func (r *Referee) forgetHolder() {
	left := slices.ContainsFunc(r.game.Noted().Seats, func(p rules.Player) bool { return p.HandedOver })
	r.hands = hands{holder: rules.NoSeat, leaverPresent: left}
}
