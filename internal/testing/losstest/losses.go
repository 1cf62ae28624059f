package losstest

import (
	"fmt"
	"iter"

	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/loss"
	"pyramids/rules/solitaire/solver"
)

// Loss is a winnable deal that plain play lost, with the positions on either side of the move that lost it.
type Loss struct {
	Game          *solitaire.Game
	Before, After solitaire.State
	Move          solitaire.Move
}

// Losses plays every winnable deal from a number on, and gives those that are lost.
func Losses(o solitaire.Options, from rules.Deal) iter.Seq[Loss] {
	return func(yield func(Loss) bool) {
		var s solver.Solver
		for deal := from; ; deal++ {
			game := solitaire.NewGame(deal, o)
			if _, winnable := s.Solve(game.Now()); !winnable {
				continue
			}
			positions := playPlainly(game)
			if game.Now().Status() == solitaire.Won {
				continue
			}
			review := solver.NewReview(positions)
			for !review.Step() {
			}
			at, _, _ := review.LastWinnable()
			if !yield(Loss{game, positions[at], positions[at+1], game.Played()[at]}) {
				return
			}
		}
	}
}

func playPlainly(game *solitaire.Game) []solitaire.State {
	random := rules.Random(game.Deal)
	positions := []solitaire.State{game.Now()}
	for game.Now().Status() == solitaire.Playing && !solver.Stuck(game.Now()) {
		if _, err := game.Play(solver.PlainMove(game.Now(), &random)); err != nil {
			panic(err)
		}
		positions = append(positions, game.Now())
	}
	return positions
}

// Explain runs the finder to its end, and counts its steps.
func Explain(position solitaire.State) (reason loss.Reason, found bool, steps int) {
	finder := loss.NewFinder(position)
	for steps = 1; !finder.Step(); steps++ {
	}
	reason, found = finder.Reason()
	return reason, found, steps
}

// Confirm checks that a reason is true after the losing move, and was not before it.
// Before it, a line that the rules accept must clear the very cards that the reason says are stuck.
func (l Loss) Confirm(reason loss.Reason) error {
	var s solver.Solver
	line, _ := s.Solve(l.Before)
	position := l.Before
	for _, move := range line {
		position, _, _ = position.Apply(move)
	}
	for _, c := range reason.Cards {
		if present(position, c) {
			return fmt.Errorf("the better line leaves %v too", c)
		}
	}
	return Check(l.After, reason)
}
