// Package referee owns a game in progress: its moves, identity, clock, help, undo, who may see which hand,
// its saving and its result. It is written once for both games, and knows no engine.
//
// Whatever a player, a computer or another window does to a game goes through its Referee.
// A mode says which moves are accepted, what is kept and when the game ends.
package referee

import (
	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules"
)

// Referee is in charge of one game. It is for one goroutine.
type Referee struct {
	game    match.Match
	mode    mode
	watcher Watcher
	hands   hands
}

// Watcher is told of each change of position, once it has been made and saved.
type Watcher interface {
	// Moved follows the move with an index, which the viewer saw being made.
	Moved(index int, viewer rules.Seat)
	// Jumped follows any other change.
	Jumped(cause Cause)
}

// Cause is why a game changed other than by a move.
type Cause uint8

const (
	Undone Cause = iota
	Restarted
	WentTo
	Reseated
	ScreenPassed
	FollowedMoves // another window has played on
	FollowedEnd   // another window has finished the game, or given it up
	Forked        // another window has played on differently, and both games are kept
)

// Phase is what a game is waiting for.
type Phase uint8

const (
	PersonToMove Phase = iota
	ComputerToMove
	HandOver // the next person must take the screen
	DeadEnd  // the player may go back, or give up
	Over
	Watching // nobody chooses the moves
	Judging  // a try's last move is being weighed against its goal
	Failed   // a try's goal is out of reach
)

// Refusal is a move that was not made, with the reason in the player's words.
type Refusal string

func (r Refusal) Error() string { return string(r) }

type nobody struct{}

func (nobody) Moved(int, rules.Seat) {}
func (nobody) Jumped(Cause)          {}

func newReferee(game match.Game, m mode) *Referee {
	return &Referee{game: match.Of(game), mode: m, watcher: nobody{}, hands: hands{holder: rules.NoSeat}}
}

// Watch names who is told of changes.
func (r *Referee) Watch(w Watcher) { r.watcher = w }

// Game is for reading. Only the referee changes it.
func (r *Referee) Game() match.Match { return r.game }

func (r *Referee) played() int {
	played, _ := r.game.Position()
	return played
}

// Actor is the seat that must move now.
func (r *Referee) Actor() rules.Seat { return r.game.ActorAt(r.played()) }

// Phase is what the game is waiting for.
func (r *Referee) Phase() Phase {
	if phase, ended := r.mode.ended(r); ended {
		return phase
	}
	switch {
	case !r.isPerson(r.Actor()):
		return ComputerToMove
	case r.Viewer() != r.Actor():
		return HandOver
	default:
		return PersonToMove
	}
}

// Submit makes a person's move, or says why not.
func (r *Referee) Submit(move match.Move) error { return r.submit(move, byPerson) }

// SubmitOnward is Submit for a move that a person's last choice has asked for. It is undone with that choice.
func (r *Referee) SubmitOnward(move match.Move) error { return r.submit(move, byItself) }

func (r *Referee) submit(move match.Move, by author) error {
	phase := r.Phase()
	hidden := phase == HandOver || phase == ComputerToMove // an objection would say what is in the hand
	if objection := r.game.Objection(move); objection != "" && !hidden {
		return Refusal(objection)
	}
	if phase == Failed {
		return Refusal(text.T("The goal is out of reach. Undo, or try again."))
	}
	if phase != PersonToMove && phase != DeadEnd {
		return Refusal(text.T("It is not your move."))
	}
	if err := r.mode.accept(r, move); err != nil {
		return err
	}
	return r.make(move, by)
}

// FollowUp makes the move that costs nothing after a person's, if there is one. It is undone with theirs.
func (r *Referee) FollowUp() {
	if move, ok := r.game.FollowUp(); ok && r.mode.followsUp() && r.Undoable() {
		_ = r.make(move, byItself) // at the limit of moves, the player's next is refused with the reason
	}
}

func (r *Referee) make(move match.Move, by author) error {
	index, viewer := r.played(), r.Viewer()
	if r.game.Make(move) != nil {
		return Refusal(text.N(rules.MaxMoves, "A game cannot run past {n} move.", "A game cannot run past {n} moves."))
	}
	r.noteAutomatic(index, by == byItself)
	r.changed(by)
	r.watcher.Moved(index, viewer)
	return nil
}

// changed follows every change that is to be kept.
func (r *Referee) changed(by author) {
	r.passScreen()
	r.mode.keep(r, by)
}

// Tick lets time pass. The clock runs only while the player is attending: the game is in front, and has the focus.
func (r *Referee) Tick(seconds float64, attending bool) { r.mode.tick(r, seconds, attending) }

// NoteHelp records that advice has been shown.
func (r *Referee) NoteHelp() { r.mode.noteHelp(r) }

// Think starts the search for the move of the computer whose turn it is.
func (r *Referee) Think() match.Search { return r.mode.search(r) }

// SubmitForComputer makes the move that Think found.
func (r *Referee) SubmitForComputer(move match.Move) error {
	if r.Phase() != ComputerToMove {
		return Refusal(text.T("It is not a computer's move."))
	}
	if objection := r.game.Objection(move); objection != "" {
		return Refusal(objection)
	}
	return r.make(move, byComputer)
}
