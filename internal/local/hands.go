package local

import (
	"slices"

	"pyramids/internal/match"
	"pyramids/internal/seat"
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

func (s *Seat) isPerson(place rules.Seat) bool {
	seats := s.game.Noted().Seats
	return int(place) >= len(seats) || seats[place].IsPerson()
}

// People is how many seats are not computers.
func (s *Seat) People() (count int) {
	for _, p := range s.game.Players() {
		if p.IsPerson() {
			count++
		}
	}
	return count
}

// secret reports whether several people share the screen and hide their hands.
func (s *Seat) secret() bool {
	if !s.mode.hidesHands() || s.game.Noted().OpenHands {
		return false
	}
	people := s.People()
	return people > 1 || people == 1 && s.hands.leaverPresent
}

// viewer is the one seat whose hand may be shown now, or rules.NoSeat.
func (s *Seat) viewer() rules.Seat {
	switch {
	case s.secret():
		return s.hands.holder
	case !s.mode.hidesHands() || s.People() == 0 || s.isPerson(s.referee.Actor()):
		return s.referee.Actor()
	case s.hands.holder != rules.NoSeat:
		return s.hands.holder
	default:
		return rules.FirstPerson(s.game.Players())
	}
}

// passScreen puts a secret hand away once the move has gone to another seat.
func (s *Seat) passScreen() {
	switch actor := s.referee.Actor(); {
	case s.secret() && s.hands.holder != actor:
		s.hands.holder = rules.NoSeat
	case !s.secret() && s.isPerson(actor):
		s.hands.holder = actor
	}
}

// TakeScreen ends a hand-over: the person who is to move is now the one looking.
func (s *Seat) TakeScreen() {
	if s.Phase() == seat.HandOver {
		s.hands = hands{holder: s.referee.Actor()}
		s.listener.Jumped(seat.ScreenPassed)
	}
}

// HideHand puts a secret hand away again, until its owner takes the screen.
func (s *Seat) HideHand() {
	if s.secret() && s.Phase() == seat.ToMove {
		s.hands.holder = rules.NoSeat
		s.listener.Jumped(seat.ScreenPassed)
	}
}

// Reseat hands a person's seat to a computer of some level, or with rules.Human takes it back.
// Moves that a computer has made for a person are help. A rated game's seats never change.
func (s *Seat) Reseat(place rules.Seat, level rules.Level) {
	if s.Rated() {
		return
	}
	notes := s.game.Noted()
	if level == rules.Human && s.hands.handedAt != s.Played()+1 {
		notes.Helped = true
	}
	s.hands = hands{holder: rules.NoSeat, leaverPresent: s.secret(), handedAt: s.Played() + 1}
	notes.Seats = match.Seated(notes.Seats, len(s.game.Players()))
	notes.Seats[place].Level, notes.Seats[place].HandedOver = level, level != rules.Human
	s.changed(byPerson)
	s.listener.Jumped(seat.Reseated)
}

// forgetHolder is for a game that comes from elsewhere: whoever has left a seat may be the one looking.
func (s *Seat) forgetHolder() {
	left := slices.ContainsFunc(s.game.Noted().Seats, func(p rules.Player) bool { return p.HandedOver })
	s.hands = hands{holder: rules.NoSeat, leaverPresent: left}
}
