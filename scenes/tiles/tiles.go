// Package tiles is Flaming Pyramids above its table: the starting of each mode, its costs, hints, review and endings.
package tiles

import (
	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/internal/letters"
	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/lessons"
	"pyramids/scenes/play"
)

// Play is the screen for a real game on this device.
func Play(stage *scenes.Stage, game *local.Play) scenes.Scene {
	t := sit(stage, game)
	t.meetDie()
	t.screen.Stretch = journey.ID(game.Notes().Journey).MatchStretch()
	return t.screen.Contest(t, &localExtras{extras{t}, game})
}

// Start is Play for a game that has just been dealt.
func Start(stage *scenes.Stage, dealt match.Game) scenes.Scene {
	return Play(stage, local.Start(stage.Store, dealt))
}

// Level is the screen for a puzzle's unfinished try, or else for a new one.
func Level(stage *scenes.Stage, level journey.Level) scenes.Scene {
	return Try(stage, local.Attempt(stage.Store, level, stage.Settings.Person()))
}

// Try is the screen for a try at a puzzle.
func Try(stage *scenes.Stage, game *local.Try) scenes.Scene {
	t := sit(stage, game)
	t.MarkGoal(game.Level().Goal)
	explain := func() play.Miss { return newMiss(game.Level().Goal, game.Attempted()).explain(stage) }
	return t.screen.Try(t, game, guide{game.Level(), t.view, explain}, Level)
}

// Lesson is the screen for a lesson.
func Lesson(stage *scenes.Stage, game *local.Lesson, run *lessons.Run) scenes.Scene {
	t := sit(stage, game)
	return t.screen.Lesson(t, game, run, t.notAsked)
}

// Replay is the screen that steps through a game from a move. It takes the game for its own.
func Replay(stage *scenes.Stage, finished match.Game, from int) scenes.Scene {
	told := newStory(reopen(finished.Record())) // a copy, which is not rewound
	game := local.NewReplay(finished, from)
	t := sit(stage, game)
	return t.screen.Replay(t, game, play.Commentary{
		Caption:  func() string { return told.caption(t.screen.View()) },
		Timeline: func(r geom.Rect, seek func(int)) *graph.Node { return told.timeline(r, game.Played, seek) },
		Hint:     t.hint,
		Review:   func() { stage.Push(Review(stage, told.game, nil)) },
	})
}

// Title names a game by its players. It never gives the deal's number, which may be a secret.
func Title(start match.View, _ rules.Deal, _ rules.Notes) string {
	var names []string
	for _, p := range text.Players(start.Tiles.Players) {
		names = append(names, p.Name)
	}
	return text.List(names)
}

// Outcome is how a game ended, in a few words.
func Outcome(r stats.Result) string {
	var winner string
	var others []string
	for _, seat := range r.Seats {
		seat.Name = letters.Shown(seat.Name)
		if seat.Won {
			winner = text.Player(seat.Name, seat.Level)
		} else {
			others = append(others, text.Player(seat.Name, seat.Level))
		}
	}
	if r.GivenUp() {
		return text.T("Given up: {players}", text.List(others))
	}
	return text.T("{winner} beat {others}", winner, text.List(others))
}
