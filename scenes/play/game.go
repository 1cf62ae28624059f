package play

import (
	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/play/table"
)

// Game is what a screen needs of one of the two games, in any mode.
type Game interface {
	Feed
	// Lay makes the game's table.
	Lay(host table.Host) table.Table
	Rules() pages.Maker
	// Tools and Act are the game's own buttons and keys.
	Tools() []ui.Button
	Act(a action.Action) bool
	// Readings is the game's own part of the status line.
	Readings() []Reading
	// NotAsked says why a lesson does not take a move.
	NotAsked(move match.Move) string
	// ReplayCaption says where a replay has come to.
	ReplayCaption(at, length int) string
	// Timeline, if the game has one, lets a replay be scrubbed.
	Timeline(r geom.Rect, seek func(move int)) *graph.Node
	// HasHints reports whether a replay offers hints. Only then is Hint called.
	HasHints() bool
	Hint() HintSearch
	// Update gives the game's own searches their share of the frame.
	Update()
	// Errand is the search for the next move, if the player has left that to the game. It finds nil to hand the choice back.
	Errand() match.Search
	CancelErrand()
}

// HintSearch looks for a move to advise. Each call does a little of the work.
type HintSearch func() (advice table.Advice, words string, found bool)
