package play

import (
	"pyramids/internal/match"
	"pyramids/internal/seat"
	"pyramids/scenes/play/table"
)

// Autoplay makes a player's moves for them, at their request: the rest of an avalanche, or a solution.
type Autoplay struct {
	// Next starts the search for a move, which is made after a pause. A nil search, or a nil move, hands the choice back.
	Next func() (search match.Search, pause float64)
	// Words, if set, is an untranslated note, and lets the player take over at any time. Without it they can only hurry.
	Words string
	// Points has each move pointed at during its pause.
	Points bool
	// Shown marks the moves as a solution's, which earn the player nothing.
	Shown bool
	// OneChoice has all the moves undone together.
	OneChoice bool
	// Ended, if set, follows the handing back.
	Ended func()

	begun bool
}

// Autoplay leaves the player's moves to the game.
func (s *Screen) Autoplay(autoplay Autoplay) {
	s.autoplay = &autoplay
	s.replan()
}

// TakeOver gives the moves back to the player, if they had left them to the game.
func (s *Screen) TakeOver() {
	switch {
	case s.interruptible():
		s.stopAutoplay()
		if s.progress == settled && s.computer == nil {
			s.Ask()
		}
	case s.autoplay != nil:
		s.stopAutoplay()
		s.replan()
	}
}

func (s *Screen) interruptible() bool { return s.autoplay != nil && s.autoplay.Words != "" }

func (s *Screen) stopAutoplay() {
	if s.autoplay != nil && s.autoplay.Ended != nil {
		s.autoplay.Ended()
	}
	s.autoplay, s.automatic = nil, nil
}

// continueAutoplay reports whether the next move is the game's to make.
func (s *Screen) continueAutoplay(phase seat.Phase) bool {
	var find match.Search
	var pause float64
	if s.autoplay != nil && (phase.CanMove() || phase == seat.Failed) {
		find, pause = s.autoplay.Next()
	}
	if find == nil {
		s.stopAutoplay()
		return false
	}
	if s.autoplay.Points {
		find = s.pointing(find)
	}
	s.automatic = moveSearch(find, pause, s.moveForPlayer)
	return true
}

func (s *Screen) pointing(find match.Search) match.Search {
	return func() (match.Move, bool) {
		move, found := find()
		if found {
			s.table.Advise(table.Advice{Move: move})
			s.Stage.Redraw()
		}
		return move, found
	}
}

func (s *Screen) moveForPlayer(move match.Move) {
	send := s.seat.Send
	if undo := s.seat.Offers().Undo; undo != nil && s.autoplay.OneChoice && s.autoplay.begun {
		send = undo.SendOnward
	}
	if help := s.seat.Offers().Help; help != nil && s.autoplay.Shown {
		send = help.SendShown
	}
	s.autoplay.begun = true
	if move == nil || !s.send(move, send) {
		s.TakeOver()
	}
}
