package games

import (
	"slices"

	"pyramids/internal/journey"
	"pyramids/internal/match"
	"pyramids/internal/referee"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/play"
)

// guide is all the words that one of the two games has for a level.
type guide interface {
	play.Guide
	goal() string
	// thirdStar says what earns it.
	thirdStar() string
}

// Level is the screen for a level's unfinished try, or else for a new one. Leaving it goes to the scene beneath.
func Level(stage *scenes.Stage, level journey.Level) scenes.Scene {
	return tryScreen(stage, referee.Attempt(stage.Store, level, firstPerson(stage)))
}

func tryScreen(stage *scenes.Stage, ref *referee.Try) scenes.Scene {
	g := gameOf(stage, ref.Game())
	guide := g.guide(ref.Level())
	return play.NewTry(stage, ref, g, guide, func(t *play.Try) *scenes.Page { return starsPage(t, guide) })
}

// Goal is what a level asks for, in one sentence.
func Goal(level journey.Level) string {
	return gameOf(nil, match.Of(level.Start(rules.Player{}))).guide(level).goal()
}

// firstPerson is the first person of the last table that was set up.
func firstPerson(stage *scenes.Stage) rules.Player {
	seats := stage.Settings.Seats[:]
	if i := slices.IndexFunc(seats, func(p rules.Player) bool { return p.Level == rules.Human }); i >= 0 {
		return seats[i]
	}
	return rules.Player{}
}
