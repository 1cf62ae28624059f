package seat

import (
	"errors"
	"slices"

	"pyramids/internal/match"
	"pyramids/internal/referee"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// Race is a seat at a solitaire whose moves are made here at once, and then made again by a server, which has the last word.
type Race struct {
	link     Link
	listener Listener
	game     match.Cards
	referee  referee.Referee
	allowed  Phase
}

// NewRace sits down at a deal. No move can be made until Allow says so.
func NewRace(link Link, deal rules.Deal, options solitaire.Options) *Race {
	game := match.Of(solitaire.NewGame(deal, options)).(match.Cards)
	return &Race{link: link, listener: Deaf{}, game: game, referee: referee.New(game), allowed: Waiting}
}

func (r *Race) View() match.View         { return r.referee.View(0) }
func (r *Race) Recent() []match.Events   { return r.referee.Recent() }
func (r *Race) Listen(listener Listener) { r.listener = listener }
func (r *Race) Tick(float64, bool)       { r.link.Poll() }
func (r *Race) Offers() Offers           { return Offers{Follower: r, Counting: r} }
func (r *Race) Memory() solitaire.Memory { return r.game.Memory() }

// Phase waits after the last card, as it is for the server to say who was first.
func (r *Race) Phase() Phase {
	if r.allowed == ToMove && r.game.Won() {
		return Waiting
	}
	return r.allowed
}

// Record has the deal and the moves, and no notes.
func (r *Race) Record() (rules.Record, bool) {
	if r.allowed != Over {
		return rules.Record{}, false
	}
	record := r.game.Record()
	record.Notes = rules.Notes{}
	return record, true
}

func (r *Race) Send(move match.Move) {
	played := r.referee.Played()
	if r.allowed != ToMove {
		r.listener.Refused(move, referee.Refusal{Reason: referee.Turn})
		return
	}
	if refusal, refused := errors.AsType[referee.Refusal](r.referee.Move(0, played, move)); refused {
		r.listener.Refused(move, refusal)
		return
	}
	r.link.Send(played, move)
	r.listener.Moved(r.referee.Latest(0))
}

func (r *Race) FollowUp() {
	if move, ok := r.game.FollowUp(); ok && r.Phase() == ToMove {
		r.Send(move)
	}
}

// Allow sets the phase that the server's clock and news call for.
func (r *Race) Allow(phase Phase) {
	if phase != r.allowed {
		r.allowed = phase
		r.listener.Jumped(CaughtUp)
	}
}

// Leads reports whether the game here has gone through all of some moves.
func (r *Race) Leads(moves []solitaire.Move) bool {
	played := r.game.Played()
	return len(moves) <= len(played) && slices.Equal(played[:len(moves)], moves)
}

// Follow makes the game that of some moves, or changes nothing if they are against the rules.
func (r *Race) Follow(moves []solitaire.Move) error {
	played := r.referee.Played()
	if len(moves) == played && r.Leads(moves) {
		return nil
	}
	game := solitaire.NewGame(r.game.Deal, r.game.Options)
	for _, move := range moves {
		if err := match.Of(game).Make(move); err != nil {
			return err
		}
	}
	oneMore := len(moves) == played+1 && r.Leads(moves[:played])
	*r.game.Game = *game
	if oneMore {
		r.listener.Moved(r.referee.Latest(0))
	} else {
		r.listener.Jumped(CaughtUp)
	}
	return nil
}
