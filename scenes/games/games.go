// Package games starts a screen for a game of either kind.
package games

import (
	"pyramids/internal/journey"
	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/cards"
	"pyramids/scenes/lessons"
	"pyramids/scenes/tiles"
)

// kind is one of the two games' table of functions.
type kind struct {
	play   func(*scenes.Stage, *local.Play) scenes.Scene
	try    func(*scenes.Stage, *local.Try) scenes.Scene
	level  func(*scenes.Stage, journey.Level) scenes.Scene
	lesson func(*scenes.Stage, *local.Lesson, *lessons.Run) scenes.Scene
	replay func(stage *scenes.Stage, finished match.Game, from int) scenes.Scene
	title  func(start match.View, deal rules.Deal, notes rules.Notes) string
	goal   func(level journey.Level, start match.View) string
}

func kindOf(view match.View) kind {
	if view.Cards != nil {
		return kind{cards.Play, cards.Try, cards.Level, cards.Lesson, cards.Replay, cards.Title, cards.Goal}
	}
	return kind{tiles.Play, tiles.Try, tiles.Level, tiles.Lesson, tiles.Replay, tiles.Title, tiles.Goal}
}

func startOf(game match.Game) match.View { return match.Of(game).ViewAt(0, rules.NoSeat) }

// Play is the screen for a real game, or for a try at a level that has been resumed.
func Play(stage *scenes.Stage, game *local.Play) scenes.Scene {
	kind := kindOf(game.View())
	if try, ok := game.AsTry(); ok {
		return kind.try(stage, try)
	}
	return kind.play(stage, game)
}

// Start is Play for a game that has just been dealt.
func Start(stage *scenes.Stage, dealt match.Game) scenes.Scene {
	return Play(stage, local.Start(stage.Store, dealt))
}

// Level is the screen for a level's unfinished try, or else for a new one. Leaving it goes to the scene beneath.
func Level(stage *scenes.Stage, level journey.Level) scenes.Scene {
	return kindOf(startOf(level.Start(rules.Player{}))).level(stage, level)
}

// Goal is what a level asks for, in one sentence.
func Goal(level journey.Level) string {
	start := startOf(level.Start(rules.Player{}))
	return kindOf(start).goal(level, start)
}

// Lesson is the screen for a lesson.
func Lesson(stage *scenes.Stage, run *lessons.Run) scenes.Scene {
	game := local.Teach(run.Game(), run.Skip, run.FreeEnd)
	return kindOf(game.View()).lesson(stage, game, run)
}

// Replay is the screen that steps through a game from a move. It takes the game for its own.
func Replay(stage *scenes.Stage, finished match.Game, from int) scenes.Scene {
	return kindOf(startOf(finished)).replay(stage, finished, from)
}

// Title names a stored game without replaying its moves.
func Title(save store.Save) string {
	game, err := match.Open(save.Record)
	if err != nil {
		return text.T("A damaged game")
	}
	start := startOf(game)
	return kindOf(start).title(start, save.Record.Deal, *game.Noted())
}

// Outcome is how a game ended, in a few words.
func Outcome(r stats.Result) string {
	if r.Cards != nil {
		return cards.Outcome(r)
	}
	return tiles.Outcome(r)
}
