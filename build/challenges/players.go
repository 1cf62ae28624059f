package main

import (
	"slices"

	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/challenge"
)

// scene is all that a player is told, which is no face-down card.
type scene struct {
	options solitaire.Options
	goal    rules.Goal
	view    func() solitaire.View
}

// player picks one of the legal moves.
type player func(r *rules.Random, now *scene, moves []solitaire.Move) solitaire.Move

// hastyPlayers always take a removal at random, and turn the stock only when there is none.
var hastyPlayers = []player{hasty, kingsFirst}

func hasty(r *rules.Random, _ *scene, moves []solitaire.Move) solitaire.Move {
	if len(moves) > 1 && isTurn(moves[len(moves)-1]) {
		moves = moves[:len(moves)-1]
	}
	return moves[r.Below(len(moves))]
}

func kingsFirst(r *rules.Random, now *scene, moves []solitaire.Move) solitaire.Move {
	king := slices.IndexFunc(moves, func(m solitaire.Move) bool { return m.High.Rank() == solitaire.King })
	if king >= 0 {
		return moves[king]
	}
	return hasty(r, now, moves)
}

func isTurn(m solitaire.Move) bool    { return m.Action != solitaire.Remove }
func isRemoval(m solitaire.Move) bool { return m.Action == solitaire.Remove }

// longestTry ends a try that has no limit of its own.
const longestTry = 150

// play makes one try.
func (c *candidate) play(r *rules.Random, p player) (played []solitaire.Move, met bool) {
	s := c.start
	now := &scene{c.options, c.goal, func() solitaire.View { return s.View(0) }}
	for len(played) < longestTry && (c.goal.Moves == 0 || len(played) < c.goal.Moves) {
		moves := s.Moves()
		if len(moves) == 0 {
			break
		}
		move := moves[0]
		if len(moves) > 1 {
			move = p(r, now, moves)
		}
		s, _, _ = s.Apply(move)
		played = append(played, move)
		if isRemoval(move) && challenge.Reached(s, c.goal) {
			return played, true
		}
	}
	return played, false
}

// odds is how often in a hundred a player meets the goal, and how often within par.
func (c *candidate) odds(p player, tries int) (met, onPar int) {
	r := rules.Random(c.deal)
	for range tries {
		played, ok := c.play(&r, p)
		if ok {
			met++
		}
		if ok && len(played) <= c.par() {
			onPar++
		}
	}
	return (100*met + tries/2) / tries, (100*onPar + tries/2) / tries
}
