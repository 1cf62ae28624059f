// Package play is the screen on which either game is played, taught, tried for a goal or replayed. It joins a seat to a table,
// and holds what both tables share: the toolbar, the status line, the note, the pause menu and the moves that make themselves.
package play

import (
	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/internal/seat"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/play/table"
)

// Table is one of the two games' tables, with the rules, buttons and readings that it has in any mode.
type Table interface {
	table.Table
	Rules() pages.Maker
	Tools() []ui.Button
	Readings() []Reading
	// PieceHint names the piece that a move is made with. It is empty if there is no piece to choose.
	PieceHint(move match.Move) string
}

// progress is how far the screen has come with the game's last change.
type progress uint8

const (
	unplaced   progress = iota // it has no size yet
	catchingUp                 // the table is showing the change
	settled                    // the player has been asked for what comes next
)

// Screen is one seat's game on its table.
type Screen struct {
	scenes.Base
	Note *Note

	seat   seat.Seat
	view   match.View
	table  Table
	mode   mode
	chrome *chrome
	dock   dock

	progress progress
	offered  seat.Phase    // to the table, when it last settled
	viewer   rules.Seat    // likewise
	language text.Language // of the words on the table
	sending  sending

	wholeHint func() // the second step of a hint for this position
	autoplay  *Autoplay
	// Each of these searches is for the position as it stands.
	computer, automatic, question *search
}

// NewScreen sits down at a seat. Before it is shown, it must be given a table and a mode: Contest, Try, Climb, Lesson, Replay or Study.
func NewScreen(stage *scenes.Stage, at seat.Seat) *Screen {
	s := &Screen{Base: scenes.NewBase(stage), Note: newNote(stage, at), seat: at, view: at.View(), viewer: rules.NoSeat}
	s.HasTable, s.chrome = true, newChrome(s)
	s.dock.Node = s.chrome.Add(graph.Group())
	s.Alike = s.goesAlone
	at.Listen(listener{s})
	return s
}

// goesAlone lets kings be tapped away as fast as they come up.
func (s *Screen) goesAlone(n *graph.Node) bool {
	cards, ok := s.table.(interface{ GoesAlone(*graph.Node) bool })
	return ok && cards.GoesAlone(n)
}

// Host is what a table is given of the screen.
func (s *Screen) Host() table.Host {
	return table.Host{
		Router: &s.Router, Output: s.Stage, Note: s.Note, Settings: s.Stage.Settings, Chrome: s.chrome.Node,
		Submit: s.submit, Touched: s.Touched, Secret: s.secret, TakeScreen: s.takeScreen,
	}
}

func (s *Screen) Seat() seat.Seat { return s.seat }
func (s *Screen) Table() Table    { return s.table }

// View is the game as it stands, which may be ahead of the picture.
func (s *Screen) View() match.View { return s.view }

// Layout shows the game the first time and in a new language, and otherwise only moves things.
func (s *Screen) Layout(size geom.Vec) {
	wants := s.mode.wants()
	wants.Headroom = s.Stage.Headroom()
	s.chrome.place(s.table.Layout(s.dock.makeRoom(size), wants))
	if s.progress == unplaced || s.language != text.Current() {
		s.language = text.Current()
		s.jump()
	}
	s.fillPanel()
}

func (s *Screen) jump() {
	s.view = s.seat.View()
	s.table.Jump(s.view, s.seat.Recent())
	s.changed()
}

// CatchUp skips whatever the table has yet to show.
func (s *Screen) CatchUp() { listener{s}.Jumped(seat.CaughtUp) }

// Settled reports whether the table has shown the last change.
func (s *Screen) Settled() bool { return s.progress == settled }

func (s *Screen) changed() {
	s.question, s.wholeHint, s.sending = nil, nil, answered
	s.fillPanel()
	s.table.Advise(table.Advice{})
	s.mode.changed()
	s.replan()
}

func (s *Screen) replan() {
	s.progress, s.computer, s.automatic = catchingUp, nil, nil
	s.settle()
}

// settle asks for whatever comes next, once the table has caught up.
func (s *Screen) settle() {
	if s.progress != catchingUp || s.table.Busy() || s.seat.Phase() == seat.Judging {
		return
	}
	s.progress = settled
	s.hushHand()
	s.chrome.refresh()
	switch phase := s.seat.Phase(); {
	case s.startComputer(phase):
		s.offer(seat.Waiting) // and the last caption stays up, to be read
	case !s.continueAutoplay(phase):
		s.offer(phase)
		s.mode.settled()
		s.Ask()
	case s.autoplay.Words == "":
		s.offer(seat.Waiting)
	default:
		s.offer(phase)
		s.Ask()
	}
}

func (s *Screen) offer(phase seat.Phase) {
	s.offered = phase
	s.table.Offer(phase)
	s.fillPanel()
}

// Asking is what the table wants of the player, if it needs saying.
func (s *Screen) Asking() string { return s.table.Prompt() }

// Ask puts up the note that the position calls for.
func (s *Screen) Ask() {
	if s.interruptible() {
		s.Note.Ask(Offer(text.T(s.autoplay.Words), text.T("Take over"), s.TakeOver))
	} else {
		s.mode.ask()
	}
}

// Advise points at a move and says why. Advice that is shown is help.
func (s *Screen) Advise(advice table.Advice, words string, buttons ...ui.Button) {
	s.NoteHelp()
	s.table.Advise(advice)
	s.Note.Say(words, buttons...)
}

// NoteHelp records that advice has been shown.
func (s *Screen) NoteHelp() {
	if help := s.seat.Offers().Help; help != nil {
		help.NoteHelp()
	}
}

// hushHand takes a hand out of the screen reader's reach when it leaves the screen.
func (s *Screen) hushHand() {
	viewer := s.view.Seat()
	if s.secret() && viewer != s.viewer && s.viewer != rules.NoSeat {
		s.Stage.Host.Hush()
	}
	s.viewer = viewer
}

func (s *Screen) secret() bool { return s.seat.Offers().Passing != nil }

func (s *Screen) takeScreen() {
	if passing := s.seat.Offers().Passing; passing != nil {
		passing.TakeScreen()
	}
}

// Choosing reports whether a person may make a move just now.
func (s *Screen) Choosing() bool { return s.progress == settled && s.offered.CanMove() }

// Touched follows the player's picking up a piece, or acting on the game in any other way.
func (s *Screen) Touched() {
	s.Note.dismissRefusal()
	s.TakeOver()
}

// Update is not called under a dialog unless the screen is Live, so a local game's clock and computers stop there.
func (s *Screen) Update(seconds float64) {
	s.Root.Pace = s.Stage.Settings.Speed * s.table.Pace()
	s.seat.Tick(seconds, !s.Stage.Away)
	s.table.Update(seconds)
	s.Note.update(seconds)
	s.settle()
	for _, slot := range []**search{&s.computer, &s.automatic, &s.question} {
		s.work(slot, seconds*s.Root.Pace)
	}
	s.mode.update(seconds)
}

// Suspend stops the clock when the screen is covered or closed, and leaves no secret hand to be read back.
func (s *Screen) Suspend() {
	s.seat.Tick(0, false)
	if s.secret() {
		s.Stage.Host.Hush()
	}
}

// Key offers an action to the table, and then to the mode.
func (s *Screen) Key(k input.Key) bool {
	switch a := k.Action(); {
	case a == action.ReadTable:
		s.Stage.Announce(text.Join(s.Note.sheet.Describe(), s.table.Describe(), s.chrome.describe(), s.dock.spoken))
	case s.table.Act(a):
	case a == action.Back && s.interruptible():
		s.TakeOver()
	case a == action.Back && s.dock.showing():
		s.closePanel()
	default:
		return s.mode.act(a)
	}
	return true
}

// leave closes the screen, and all that is over it.
func (s *Screen) leave() {
	s.Stage.Return(s)
	s.Stage.Pop()
}
