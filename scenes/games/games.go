// Package games is what differs between the two games above their tables, and the starting of a screen for either.
// Files that begin with "cards" are the solitaire's, and those with "tiles" are Flaming Pyramids'.
package games

import (
	"pyramids/internal/journey"
	"pyramids/internal/match"
	"pyramids/internal/referee"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/lessons"
	"pyramids/scenes/play"
)

// game is one game of either kind, as the screens need it.
type game interface {
	play.Game
	// title names the game in a list, and gives away nothing that is hidden.
	title() string
	// alike reports whether a move will do for the one asked for, at a lesson's last step.
	alike(asked, move match.Move, freeEnd bool) bool
	aide(contest *play.Contest) play.Aide
	guide(level journey.Level) guide
}

func gameOf(stage *scenes.Stage, m match.Match) game {
	if c, ok := m.(match.Cards); ok {
		return &cards{match: c}
	}
	return newTiles(stage, m.(match.Tiles))
}

// Play is the screen for a real game, or for a try at a level that has been resumed.
func Play(stage *scenes.Stage, ref *referee.Play) scenes.Scene {
	if try, ok := ref.AsTry(); ok {
		return tryScreen(stage, try)
	}
	g := gameOf(stage, ref.Game())
	return play.NewContest(stage, ref, g, g.aide)
}

// resume is Play for the latest unfinished game that is wanted and can be read.
func resume(stage *scenes.Stage, wanted func(store.Save) bool) (scenes.Scene, bool) {
	for _, save := range stage.Store.Games() {
		if !wanted(save) {
			continue
		}
		if ref, err := referee.Resume(stage.Store, save); err == nil { // or else the stage tells of the damage
			return Play(stage, ref), true
		}
	}
	return nil, false
}

// Start is Play for a game that has just been dealt.
func Start(stage *scenes.Stage, dealt match.Game) scenes.Scene {
	return Play(stage, referee.Start(stage.Store, dealt))
}

// Solve is Start for a solitaire whose solution is to be shown at once.
func Solve(stage *scenes.Stage, dealt match.Game) scenes.Scene {
	ref := referee.Start(stage.Store, dealt)
	c := &cards{match: ref.Game().(match.Cards), solveAtOnce: true}
	return play.NewContest(stage, ref, c, c.aide)
}

// Lesson is the screen for a lesson.
func Lesson(stage *scenes.Stage, run *lessons.Run) scenes.Scene {
	taught := run.Game()
	g := gameOf(stage, match.Of(taught))
	ref := referee.Teach(taught, run.Skip, func(asked, move match.Move) bool { return g.alike(asked, move, run.FreeEnd) })
	return play.NewLesson(stage, ref, g, run)
}

// Replay is the screen that steps through a game from a move. It takes the game for its own.
func Replay(stage *scenes.Stage, finished match.Game, from int) scenes.Scene {
	g := gameOf(stage, match.Of(finished)) // before the game is rewound
	return play.NewReplay(stage, referee.Review(finished, from), g)
}

// Title names a stored game without replaying its moves.
func Title(save store.Save) string {
	start, err := match.Open(save.Record)
	if err != nil {
		return text.T("A damaged game")
	}
	return gameOf(nil, match.Of(start)).title()
}

// Outcome is how a game ended, in a few words.
func Outcome(r stats.Result) string {
	if r.Cards != nil {
		return cardsOutcome(r)
	}
	return tilesOutcome(r)
}
