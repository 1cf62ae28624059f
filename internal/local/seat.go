// Package local is a game on this device: its saving, clock, help, undo, the passing of the screen, and its result.
// It is written once for both games, and knows no engine.
package local

import (
	"errors"

	"pyramids/internal/match"
	"pyramids/internal/referee"
	"pyramids/internal/seat"
	"pyramids/rules"
)

// Seat is the seat of whoever has the screen. Whatever a player, a computer or another window does to the game goes through it.
// Its mode says which moves are accepted, what is saved and when the game ends.
type Seat struct {
	game     match.Match
	referee  referee.Referee
	mode     mode
	listener seat.Listener
	hands    hands
}

func newSeat(game match.Game, m mode) *Seat {
	s := &Seat{game: match.Of(game), mode: m, listener: seat.Deaf{}, hands: hands{holder: rules.NoSeat}}
	s.referee = referee.New(s.game)
	return s
}

// Unveil is the whole game behind a local seat, for tests and tools. The import test keeps it from the scenes.
func Unveil(s seat.Seat) match.Match { return s.(interface{ whole() match.Match }).whole() }

func (s *Seat) whole() match.Match { return s.game }

func (s *Seat) View() match.View              { return s.referee.View(s.viewer()) }
func (s *Seat) Recent() []match.Events        { return s.referee.Recent() }
func (s *Seat) Record() (rules.Record, bool)  { return s.referee.Record() }
func (s *Seat) Listen(listener seat.Listener) { s.listener = listener }

// Played is how many moves have been made.
func (s *Seat) Played() int { return s.referee.Played() }

// Started reports whether a move has been made, even if it was then undone.
func (s *Seat) Started() bool { return s.game.Started() }

// Notes is what the game's record says beyond its deal and its moves.
func (s *Seat) Notes() rules.Notes { return *s.game.Noted() }

// Tick runs the clock only while the player is attending.
func (s *Seat) Tick(seconds float64, attending bool) { s.mode.tick(seconds, attending) }

// NoteHelp records that advice has been shown.
func (s *Seat) NoteHelp() { s.mode.noteHelp() }

func (s *Seat) Offers() (offers seat.Offers) {
	if s.undoable() {
		offers.Undo, offers.Follower = s, s
		offers.Counting, _ = s.game.(seat.Counting) // without undo, the undone moves are a script that nobody has seen
	}
	if s.secret() {
		offers.Passing = s
	}
	if s.People() > 0 && !s.Rated() {
		offers.Help = s
	}
	if !s.isPerson(s.referee.Actor()) {
		offers.Computer = s
	}
	return offers
}

func (s *Seat) Phase() seat.Phase {
	if phase, ended := s.mode.ended(); ended {
		return phase
	}
	switch actor := s.referee.Actor(); {
	case !s.isPerson(actor):
		return seat.Waiting
	case s.viewer() != actor:
		return seat.HandOver
	default:
		return seat.ToMove
	}
}

// Submit makes a person's move, or gives its referee.Refusal.
func (s *Seat) Submit(move match.Move) error { return s.submit(move, byPerson) }

func (s *Seat) Send(move match.Move)            { s.answer(move, s.submit(move, byPerson)) }
func (s *Seat) SendOnward(move match.Move)      { s.answer(move, s.submit(move, byItself)) }
func (s *Seat) SendForComputer(move match.Move) { s.answer(move, s.submitForComputer(move)) }

func (s *Seat) answer(move match.Move, err error) {
	if refusal, refused := errors.AsType[referee.Refusal](err); refused {
		s.listener.Refused(move, refusal)
	}
}

func (s *Seat) submit(move match.Move, by author) error {
	phase, mover := s.Phase(), s.viewer()
	if phase == seat.Waiting { // a computer's hand is on show where no person plays
		mover = rules.NoSeat
	}
	if err := s.referee.Check(mover, s.Played(), move); err != nil {
		return err
	}
	switch {
	case phase == seat.Failed:
		return referee.Refusal{Reason: referee.OutOfReach}
	case !phase.CanMove():
		return referee.Refusal{Reason: referee.Turn}
	case !s.mode.accepts(move):
		return referee.Refusal{Reason: referee.NotAsked}
	default:
		return s.make(move, by)
	}
}

// Think starts the search for the move of the computer whose turn it is.
func (s *Seat) Think() match.Search {
	if move := s.mode.reply(); move != nil {
		return func() (match.Move, bool) { return move, true }
	}
	return s.game.Search(s.game.Players()[s.referee.Actor()].Level)
}

func (s *Seat) submitForComputer(move match.Move) error {
	if s.Phase() != seat.Waiting {
		return referee.Refusal{Reason: referee.Turn}
	}
	return s.make(move, byComputer)
}

func (s *Seat) FollowUp() {
	if move, ok := s.game.FollowUp(); ok && s.mode.followsUp() && s.undoable() {
		_ = s.make(move, byItself) // at the limit of moves, the player's next is refused with the reason
	}
}

func (s *Seat) make(move match.Move, by author) error {
	index, viewer := s.Played(), s.viewer()
	if err := s.referee.Move(s.referee.Actor(), index, move); err != nil {
		return err
	}
	s.noteAuthor(index, by)
	s.changed(by)
	s.listener.Moved(s.referee.Latest(viewer))
	return nil
}

// changed follows every change that is to be saved.
func (s *Seat) changed(by author) {
	s.passScreen()
	s.mode.keep(by)
}
