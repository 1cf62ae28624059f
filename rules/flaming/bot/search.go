package bot

import (
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// Search is one computer's choice of one move, made in small steps.
type Search struct {
	knowledge knowledge
	spotList  spotList
	spots     []spot // none while a tile is falling
	step      func() (flaming.Move, bool)
	move      flaming.Move
	chosen    bool
}

// NewSearch begins a choice. The view's seat must be the actor of a game that is not over.
// A level that is no computer's plays as Master.
func NewSearch(view flaming.View, level rules.Level) *Search { return NewSecretSearch(view, level, 0) }

// NewSecretSearch mixes a secret into its luck, so that a rival cannot test guesses at the hand against the move.
func NewSecretSearch(view flaming.View, level rules.Level, secret rules.Random) *Search {
	s := steadySearch(&view, level, secret)
	s.move, s.chosen = wildMove(&view, s.knowledge.seed, view.Turns())
	if !s.chosen && level != rules.Novice { // its luck changes with every turn already
		s.move, s.chosen = restlessMove(&s.knowledge, s.spots, view.Turns())
	}
	return s
}

// NewHint begins Master's choice for a person. It is never drawn by lot, however long the game.
func NewHint(view flaming.View) *Search { return steadySearch(&view, rules.Master, 0) }

// steadySearch is a level's own choice, without the moves that vary a long game.
func steadySearch(view *flaming.View, level rules.Level, secret rules.Random) *Search {
	s := &Search{knowledge: newKnowledge(view)}
	s.knowledge.seed ^= secret
	if !s.knowledge.falling {
		s.spots = s.spotList.find(&s.knowledge.known.site)
	}
	switch level {
	case rules.Novice:
		s.step = func() (flaming.Move, bool) { return noviceMove(&s.knowledge, s.spots, view.Turns()), true }
	case rules.Adept:
		s.step = newAdept(&s.knowledge, s.spots).step
	case rules.Builder, rules.Architect, rules.Vizier:
		s.step = newJudge(&s.knowledge, s.spots, sights[level]).step
	default:
		s.step = newMaster(&s.knowledge, s.spots).step
	}
	return s
}

// Step does about a fifth of a millisecond's work, and reports true once the move is chosen.
func (s *Search) Step() (flaming.Move, bool) {
	if !s.chosen {
		s.move, s.chosen = s.step()
	}
	return s.move, s.chosen
}

// Choose searches to the end.
func Choose(view flaming.View, level rules.Level) flaming.Move {
	for s := NewSearch(view, level); ; {
		if move, chosen := s.Step(); chosen {
			return move
		}
	}
}
