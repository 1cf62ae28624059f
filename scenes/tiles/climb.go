package tiles

import (
	"pyramids/internal/journey"
	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play"
	"pyramids/scenes/play/table"
)

// Climb is the screen for one of a climb's puzzles. By the time that a miss is explained, its refutation has been played.
func Climb(stage *scenes.Stage, game *local.ClimbTry, ascent play.Ascent) *play.Screen {
	t, level := sit(stage, game), game.Level()
	t.MarkGoal(level.Goal)
	explain := func() play.Miss {
		m := newMiss(level.Goal, game.Attempted())
		study := func(onward ui.Button) scenes.Scene {
			return StudyPuzzle(stage, Unsolved{Level: level, Tried: game.Attempted(), Missed: true, Asked: true}, func() ui.Button { return onward })
		}
		return play.Miss{Words: m.words(), Marks: m.marks(len(m.game.Played())), Study: study}
	}
	return t.screen.Climb(t, game, guide{level, t.view, explain}, ascent)
}

// Unsolved is a puzzle that was missed or skipped.
type Unsolved struct {
	Level  journey.Level
	Tried  rules.Record
	Missed bool
	// Asked is true if the player has just asked for the solution, which then plays itself.
	Asked bool
	// Preface, if set, comes before the goal.
	Preface func() string
}

// StudyPuzzle opens at a puzzle's start, from where it shows either the solution or what was played.
func StudyPuzzle(stage *scenes.Stage, u Unsolved, onward func() ui.Button) scenes.Scene {
	var m *miss
	if u.Missed {
		m = newMiss(u.Level.Goal, u.Tried)
		u.Tried = m.game.Record()
	}
	t, replay := sitToStudy(stage, u.Level.Goal, u.Tried, 0)
	solution, words := solutionOf(u.Level), guide{level: u.Level, view: t.view}
	explain := func(at play.Place) (string, []table.Mark) {
		switch {
		case at.Move == 0 && u.Preface != nil:
			return text.Join(u.Preface(), words.goal()), nil
		case at.Other && at.Last:
			return text.Join(words.goal(), ui.Sentence(text.T("That is how it is done"))), nil
		case at.Move == 0 || at.Other || m == nil:
			return words.goal(), nil
		default:
			return m.words(), m.marks(at.Move)
		}
	}
	study := t.screen.Study(t, replay, play.Subject{
		Moments: func() []play.Moment { return []play.Moment{{Line: solution}} },
		Explain: explain, Onward: onward, OtherLine: text.Later("Solution"),
		MidTurn: func() bool { return true }, // a puzzle's lines are short enough to be played whole
	})
	if u.Asked {
		study.PlayOut()
	}
	return t.screen
}

func solutionOf(level journey.Level) (line []match.Move) {
	for _, written := range level.Solution {
		move, _ := flaming.ParseMove(written) // the pool's tests replay each solution
		line = append(line, move)
	}
	return line
}
