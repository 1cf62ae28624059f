package local

import (
	"pyramids/internal/match"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/challenge"
	"pyramids/rules/solitaire/loss"
	"pyramids/rules/solitaire/solver"
)

// Fate is what became of a solitaire that was not won.
type Fate uint8

const (
	Pending    Fate = iota // the search goes on
	Untold                 // the search gave up
	Thrown                 // the move at At lost it
	LastSeen               // there was a way at At, and the search found none later
	Hopeless               // it never could be won
	Unfinished             // it can still be won
)

// Autopsy is what a review has found.
type Autopsy struct {
	Fate Fate
	// At is how many moves had been played at the last chance, and Line is the way on from there.
	At   int
	Line []solitaire.Move
	// Reason holds after the move that lost, or from the deal. Its Kind is zero if none was found.
	Reason loss.Reason
}

// Review is a replay of a solitaire that finds where it was lost, and why.
// It sees the face-down cards, so whoever shows it during a game must note the help.
type Review struct {
	*Replay
	Autopsy
	game      *solitaire.Game
	positions []solitaire.State
	search    func() Autopsy // a step, which gives Pending until it is done
	found     Autopsy
	finder    *loss.Finder
	steps     int
	mustWin   bool // so that whatever prevents a win is a reason
}

func newReview(of match.Game) *Review {
	played := match.Of(of).(match.Cards)
	deck, _, _ := played.After(0).Cards()
	r := &Review{game: solitaire.FromDeck(deck, played.Options), mustWin: true}
	r.positions = append(r.positions, r.game.Now())
	for _, move := range played.Played() {
		_, _ = r.game.Play(move) // it was legal once
		r.positions = append(r.positions, r.game.Now())
	}
	r.Replay = NewReplay(r.game, len(played.Played()))
	return r
}

// NewReview reviews a copy of a solitaire.
func NewReview(game match.Game) *Review {
	r := newReview(game)
	bisection := solver.NewReview(r.positions)
	r.search = func() Autopsy {
		if !bisection.Step() {
			return Autopsy{}
		}
		switch at, line, winnable := bisection.LastWinnable(); {
		case !winnable:
			return Autopsy{Fate: Hopeless}
		case at == len(r.positions)-1:
			return Autopsy{Fate: Unfinished, At: at, Line: line}
		default:
			return Autopsy{Fate: Thrown, At: at, Line: line}
		}
	}
	return r
}

// Review reviews a solitaire as it stands.
func (p *Play) Review() *Review { return NewReview(p.game.(match.Cards).Game) }

// Review reviews a failed try at a card challenge, against its goal.
func (t *Try) Review() *Review {
	cards := t.game.(match.Cards)
	r, search := newReview(cards.Game), cards.Challenge(t.level.Goal, t.level.Solution)
	r.mustWin = t.level.Goal.Kind == rules.GoalWin
	r.search = func() Autopsy {
		found, done := search.Step()
		if !done {
			return Autopsy{}
		}
		return Autopsy{Fate: fateOf(found, len(r.positions)-1), At: found.Keep, Line: found.Line}
	}
	return r
}

func fateOf(found challenge.Finding, played int) Fate {
	switch {
	case found.Keep == played:
		return Unfinished
	case found.NextLoses:
		return Thrown
	default:
		return LastSeen
	}
}

// Work does a short piece of the search. The Autopsy is filled in once it is done.
func (r *Review) Work() (done bool) {
	switch {
	case r.Fate != Pending:
	case r.finder != nil:
		if r.finder.Step() {
			r.Autopsy = r.found
			r.Reason, _ = r.finder.Reason()
		}
	case r.steps >= advisorSteps && r.mustWin:
		r.Fate = Untold
	default:
		r.steps++
		r.seekReason(r.search())
	}
	return r.Fate != Pending
}

func (r *Review) seekReason(found Autopsy) {
	switch r.found = found; {
	case found.Fate == Hopeless:
		r.finder = loss.NewFinder(r.positions[0])
	case found.Fate == Thrown && r.mustWin:
		r.finder = loss.NewFinder(r.positions[found.At+1])
	default:
		r.Autopsy = found
	}
}

// Moves is those of the line being followed: the ones made, and the ones to come.
func (r *Review) Moves() (made, toCome []solitaire.Move) { return r.game.Played(), r.game.Undone() }

// Hidden is what the table would not show now: the card dealt to each place, and the stock from its top.
func (r *Review) Hidden() (dealt solitaire.Deck, stock []solitaire.Card) {
	dealt, _, _ = r.game.Now().Cards()
	return dealt, r.game.Now().Stock()
}
