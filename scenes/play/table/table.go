// Package table is what passes between a game's table and the screen that it stands in.
//
// A table shows views, animates events and turns gestures into moves. It is given nothing that is hidden from
// whoever is looking, and knows neither the store, nor the clock, nor whether it is in a game, a lesson or a replay.
package table

import (
	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/internal/seat"
	"pyramids/internal/settings"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
)

// Table is what a screen asks of either game's table.
type Table interface {
	// Layout fits the table to a size, even in the middle of an animation, and says where the screen's own parts go.
	Layout(size geom.Vec, wants Wants) Places
	// Jump shows a position at once, however far it is from the picture. The recent moves led to it.
	Jump(view match.View, recent []match.Events)
	// Animate shows what one move did, after any that it is still showing.
	Animate(events match.Events, after match.View)
	Update(seconds float64)
	// Pace is how much faster than usual the player has asked for things to go.
	Pace() float64
	// Busy reports whether the picture is still behind the game.
	Busy() bool
	// Offer says what may be done now that it has caught up.
	Offer(phase seat.Phase)
	Advise(advice Advice)
	// Act reports whether the table used an action.
	Act(a action.Action) bool
	// Prompt is what the table asks of the player now, if it needs saying.
	Prompt() string
	// Describe is all that is showing, for a screen reader.
	Describe() string
}

// Anticipator is a table that can begin to show a legal move before it has been answered. Animate or Jump follows.
type Anticipator interface{ Anticipate(move match.Move) }

// Advice is a move to point at.
type Advice struct {
	Move match.Move
	// Also, if set, says which other moves are as good.
	Also func(match.Move) bool
	// PieceOnly shows one piece of the move, and not where it goes.
	PieceOnly bool
	// Marks light pieces to explain something. They ask for no move.
	Marks []Mark
}

// Advises reports whether a move is the one advised, or as good.
func (a Advice) Advises(move match.Move) bool {
	return !a.PieceOnly && (move == a.Move || a.Also != nil && a.Also(move))
}

// Wants is the room that a screen would like.
type Wants struct {
	// Headroom is left clear at the top, for the stage's sign.
	Headroom  float64
	LongNotes bool
	// Study asks for a longer note and a larger Aside, in place of what only play needs.
	Study bool
	// ByHand asks that no button make moves for the player.
	ByHand bool
	// Aside, if set, fills a strip that a table has room for, if it has.
	Aside func(r geom.Rect) *graph.Node
}

// Area is what a table may fill of a stage, within a margin.
func (w Wants) Area(size geom.Vec, margin float64) geom.Rect {
	area := geom.R(0, 0, size.X, size.Y).Inset(margin, margin)
	area.CutTop(max(0, w.Headroom-margin), 0)
	return area
}

// Places is where a screen puts its parts. A part with no room is left out.
type Places struct {
	Note, Status, Tools geom.Rect
	ToolRows            ToolRows
}

// ToolRows is the shape of the toolbar.
type ToolRows uint8

const (
	OneRow ToolRows = iota
	TwoRows
	Column
	// Quiet is a row of only what a screen across the room needs.
	Quiet
)

// Host is what a table has of its screen.
type Host struct {
	*graph.Router
	Output
	Note     Note
	Settings *settings.Settings
	// Chrome holds the screen's own parts. The table adds it among its layers, at the depth that suits it.
	Chrome *graph.Node
	// Submit asks for a move. It reports false if that was refused at once, and the player has been told why.
	Submit func(move match.Move) bool
	// Touched tells that the player has picked up a piece.
	Touched func()
	// Secret reports whether others are looking on, who must not see the hand.
	Secret func() bool
	// TakeScreen answers a hand-over.
	TakeScreen func()
}

// Output is the speaker, the screen reader and the picture.
type Output interface {
	Play(sound audio.Sound)
	Announce(words string)
	Redraw()
	RedrawOnly(n *graph.Node)
}

// Note is the words shown on the table.
type Note interface {
	// Caption tells what is happening.
	Caption(words string)
	// Preview shows words over the others until it is given none.
	Preview(words string)
	// Refuse says for a moment why a gesture came to nothing.
	Refuse(reason string)
}

// ImpatientGap outlasts the gap between impatient clicks, in seconds.
const ImpatientGap = 0.4

// Roomy reports whether a watcher's stage is laid out as a big screen, to be seen from across a room.
func Roomy(size geom.Vec) bool { return size.X >= 900 && size.Y >= 500 && size.X > size.Y }
