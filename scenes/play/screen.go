// Package play is the screen on which either game is played, taught, tried for a goal or replayed. It joins a referee to a table,
// and holds what both tables share: the toolbar, the status line, the note, the pause menu and the computers' turns.
package play

import (
	"errors"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/internal/referee"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/play/table"
)

// progress is how far the screen has come with the referee's last change.
type progress uint8

const (
	unplaced   progress = iota // it has no size yet
	catchingUp                 // the table is showing the change
	settled                    // the player has been asked for what comes next
)

// Screen is one game on its table.
type Screen struct {
	scenes.Base
	Note *Note

	referee  *referee.Referee
	game     Game
	table    table.Table
	mode     mode
	chrome   *chrome
	computer *thought // while no person is to choose the move
	onErrand bool     // the game is making a person's moves for them: see Game.Errand
	progress progress
	language text.Language // of the words on the table
	viewer   rules.Seat    // as of the last time that it settled
}

func newScreen(stage *scenes.Stage, ref *referee.Referee, game Game) *Screen {
	s := &Screen{Base: scenes.NewBase(stage), Note: newNote(stage), referee: ref, game: game, viewer: rules.NoSeat}
	s.chrome = newChrome(s)
	s.table = game.Lay(table.Host{
		Router: &s.Router, Output: stage, Note: s.Note, Settings: stage.Settings, Chrome: s.chrome.Node,
		Submit: s.submit, Touched: s.touched, TakeScreen: ref.TakeScreen, Replan: s.replan,
	})
	ref.Watch(s)
	return s
}

// Game is the game on the table, for reading.
func (s *Screen) Game() match.Match { return s.referee.Game() }

// Table is the table that shows it.
func (s *Screen) Table() table.Table { return s.table }

// Layout shows the game the first time and in a new language, and otherwise only moves things.
func (s *Screen) Layout(size geom.Vec) {
	s.chrome.place(s.table.Layout(size, s.mode.wants()))
	if s.progress == unplaced || s.language != text.Current() {
		s.language = text.Current()
		s.game.CancelErrand()
		s.game.Jump(s.referee.Viewer())
		s.changed()
	}
}

// Moved has the table show a move.
func (s *Screen) Moved(index int, viewer rules.Seat) {
	s.Cancel()
	s.game.Animate(index, viewer, s.referee.Viewer())
	s.changed()
}

// Jumped has the table show any other change, and says what it was.
func (s *Screen) Jumped(cause referee.Cause) {
	s.tell(cause)
	if cause != referee.Forked {
		s.Cancel()
		s.game.CancelErrand()
		s.game.Jump(s.referee.Viewer())
		s.changed()
	}
}

func (s *Screen) tell(cause referee.Cause) {
	switch cause {
	case referee.Undone:
		s.Stage.Play(audio.Undo)
		s.Stage.Announce(text.T("Undone."))
	case referee.Restarted:
		s.Stage.Play(audio.Undo)
		s.Stage.Announce(text.T("Back at the start."))
	case referee.WentTo:
		played, _ := s.Game().Position()
		s.Stage.Announce(text.T("Before move {number}.", text.Number(played+1)))
	case referee.FollowedMoves:
		s.Stage.Toast(text.T("This game has moved on in another window, and this one has caught up."))
	case referee.FollowedEnd:
		s.Stage.Toast(text.T("This game has been ended in another window."))
	case referee.Forked:
		s.Stage.Toast(text.T("Another window has played this game differently. Both games are kept, under Continue."))
	case referee.Reseated, referee.ScreenPassed:
	}
}

func (s *Screen) changed() {
	s.progress, s.computer = catchingUp, nil
	s.table.Advise(table.Advice{})
	s.mode.changed()
	s.settle()
}

// turns is what the table offers in each phase. In any other it is table.Watch.
var turns = map[referee.Phase]table.Turn{
	referee.PersonToMove: table.Choose,
	referee.DeadEnd:      table.Choose, // drawing on does no harm
	referee.HandOver:     table.HandOver,
}

// settle asks for whatever comes next, once the table has caught up.
func (s *Screen) settle() {
	if s.progress != catchingUp || s.table.Busy() || s.referee.Phase() == referee.Judging {
		return
	}
	s.progress = settled
	s.hushHand()
	s.chrome.refresh()
	if s.think() {
		s.table.Offer(table.Wait) // and the last caption stays up, to be read
		return
	}
	s.table.Offer(turns[s.referee.Phase()])
	s.mode.settled()
}

// hushHand takes a hand out of the screen reader's reach when it leaves the screen.
func (s *Screen) hushHand() {
	viewer := s.referee.Viewer()
	if s.referee.Secret() && viewer != s.viewer && s.viewer != rules.NoSeat {
		s.Stage.Host.Hush()
	}
	s.viewer = viewer
}

// Choosing reports whether a person may make a move just now.
func (s *Screen) Choosing() bool {
	return s.progress == settled && s.computer == nil && turns[s.referee.Phase()] == table.Choose
}

func (s *Screen) touched() {
	s.Note.dismissRefusal()
	s.mode.touched()
}

// Update is not called under a dialog, so the clock and the computers stop there.
func (s *Screen) Update(seconds float64) {
	s.Root.Pace = s.Stage.Settings.Speed * s.table.Pace()
	s.referee.Tick(seconds, !s.Stage.Away)
	s.table.Update(seconds)
	s.Note.update(seconds)
	s.settle()
	s.updateThought(seconds)
	s.game.Update()
	s.mode.update(seconds)
}

// Suspend stops the clock when the screen is covered or closed, and leaves no secret hand to be read back.
func (s *Screen) Suspend() {
	s.referee.Tick(0, false)
	if s.referee.Secret() {
		s.Stage.Host.Hush()
	}
}

// Key offers an action to the table, then to the game, and then to the mode.
func (s *Screen) Key(k input.Key) bool {
	a := k.Action()
	if a == action.ReadTable {
		s.Stage.Announce(text.Join(s.Note.Text(), s.table.Describe(), s.chrome.describe()))
		return true
	}
	return s.table.Act(a) || s.game.Act(a) || s.mode.act(a)
}

// Closing is what a dialog's button does to act on the game beneath.
func (s *Screen) Closing(do func()) func() {
	return func() {
		s.Stage.Return(s)
		do()
	}
}

// leave closes the screen, and all that is over it.
func (s *Screen) leave() {
	s.Stage.Return(s)
	s.Stage.Pop()
}

// focusOn gives the keyboard to one of the screen's own buttons.
func (s *Screen) focusOn(id graph.ID) { s.Focus(s.chrome.WithID(id)) }

func (s *Screen) submit(move match.Move) bool {
	s.mode.touched()
	made := s.report(move, s.referee.Submit(move))
	if made && s.Stage.Settings.AutoDraw {
		s.referee.FollowUp()
	}
	return made
}

// report tells the player why a move was refused, if it was, and returns whether it was made.
func (s *Screen) report(move match.Move, err error) bool {
	switch {
	case errors.Is(err, referee.ErrNotAsked):
		s.Note.Refuse(s.game.NotAsked(move))
	case err != nil:
		s.Note.Refuse(text.Cause(err))
	}
	return err == nil
}
