package play

import (
	"pyramids/audio"
	"pyramids/internal/match"
	"pyramids/internal/referee"
	"pyramids/internal/seat"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
	"pyramids/scenes/play/table"
)

// sending is what has become of the last move that the player asked for.
type sending uint8

const (
	answered sending = iota
	refused
	inFlight // the seat will answer in a later frame
	awaited  // and the table has been told to wait for that
)

func (s *Screen) submit(move match.Move) bool {
	s.TakeOver()
	if !s.send(move, s.seat.Send) {
		return false
	}
	if follower := s.seat.Offers().Follower; follower != nil && s.Stage.Settings.AutoDraw {
		follower.FollowUp()
	}
	return true
}

// send reports false if a move was refused at once.
func (s *Screen) send(move match.Move, by func(match.Move)) bool {
	s.sending = inFlight
	by(move)
	if s.sending == inFlight {
		s.sending = awaited
		if eager, ok := s.table.(table.Anticipator); ok {
			eager.Anticipate(move)
		}
		s.offer(seat.Waiting)
	}
	return s.sending != refused
}

// listener is the screen, as its seat knows it.
type listener struct{ *Screen }

func (s listener) Moved(events match.Events) {
	if s.progress == unplaced {
		return
	}
	s.Interrupt()
	s.view = s.seat.View()
	s.table.Animate(events, s.view)
	s.changed()
}

func (s listener) Jumped(cause seat.Cause) {
	s.tell(cause)
	if cause == seat.Forked || s.progress == unplaced {
		return
	}
	s.Interrupt()
	if cause != seat.WentTo { // which a solution that is being played may ask for
		s.stopAutoplay()
	}
	s.jump()
}

func (s listener) Refused(move match.Move, refusal referee.Refusal) {
	if s.sending == awaited {
		s.stopAutoplay()
		s.jump()
	}
	s.sending = refused
	s.Note.Refuse(s.mode.refusalWords(move, refusal))
}

func (s *Screen) tell(cause seat.Cause) {
	switch cause {
	case seat.Undone:
		s.Stage.Play(audio.Undo)
		s.Stage.Announce(text.T("Undone: {move}.", moveName(s.seat.Offers().Undo.Undone())))
	case seat.Restarted:
		s.Stage.Play(audio.Undo)
		s.Stage.Announce(text.T("Back at the start."))
	case seat.WentTo:
		s.Stage.Announce(text.T("Before move {number}.", text.Number(s.seat.View().Played+1)))
	case seat.FollowedMoves:
		s.Stage.Toast(text.T("This game has moved on in another window, and this one has caught up."))
	case seat.FollowedEnd:
		s.Stage.Toast(text.T("This game has been ended in another window."))
	case seat.Forked:
		s.Stage.Toast(text.T("Another window has played this game differently. Both games are kept, under Continue."))
	case seat.Reseated, seat.ScreenPassed, seat.CaughtUp:
	}
}

func (plainMode) refusalWords(move match.Move, refusal referee.Refusal) string {
	switch refusal.Reason {
	case referee.Illegal:
		return objectionWords(move, refusal.Objection)
	case referee.TooLong:
		return text.N(rules.MaxMoves, "A game cannot run past {n} move.", "A game cannot run past {n} moves.")
	case referee.OutOfReach:
		return text.T("The goal is out of reach. Undo, or try again.")
	default:
		return text.T("It is not your move.")
	}
}

func objectionWords(move match.Move, o match.Objection) string {
	if cards, ok := move.(solitaire.Move); ok {
		return text.CardObjection(solitaire.Objection{Reason: o.Cards, Move: cards, Card: o.Card})
	}
	return text.TileObjection(flaming.Objection{Reason: o.Tiles, Move: move.(flaming.Move)})
}

func moveName(move match.Move) string {
	if cards, ok := move.(solitaire.Move); ok {
		return cardMoveName(cards)
	}
	switch tiles := move.(flaming.Move); tiles.Fall {
	case flaming.Left:
		return text.T("the fall to the left")
	case flaming.Right:
		return text.T("the fall to the right")
	default:
		return text.Tile(tiles.Tile)
	}
}

func cardMoveName(move solitaire.Move) string {
	switch move.Action {
	case solitaire.Draw:
		return text.T("the draw")
	case solitaire.Redeal:
		return text.T("the redeal")
	default:
		return text.List(text.Cards(move.Cards()))
	}
}
