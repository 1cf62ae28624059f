package play

import (
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/internal/referee"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/play/table"
	"pyramids/sprites"
)

// Guide is the words that one of the two games has for a level.
type Guide interface {
	// Brief is what to say while the player is choosing: the goal, or else the table's own prompt.
	Brief(prompt string) string
	// Readings is the goal's progress, most important first.
	Readings(finding match.Finding) []Reading
	// Fault says why a try has failed.
	Fault(finding match.Finding) string
	// Advice is a move as something to do.
	Advice(move match.Move) string
	// EndingDelay is the time left for the last move to be seen.
	EndingDelay() Timer
}

// Try is the mode of a level: a card challenge or a tile puzzle.
type Try struct {
	Screen  *Screen
	Referee *referee.Try

	guide   Guide
	results func(*Try) *scenes.Page
	clues   clues
	ending  Timer
	shown   match.Finding // that of the position which the table has caught up with
}

// NewTry makes the screen for a level. Results is the page that follows a success.
func NewTry(stage *scenes.Stage, ref *referee.Try, game Game, guide Guide, results func(*Try) *scenes.Page) *Screen {
	t := &Try{Screen: newScreen(stage, ref.Referee, game), Referee: ref, guide: guide, results: results}
	t.clues.try = t
	t.Screen.mode = t
	return t.Screen
}

func (t *Try) wants() table.Wants {
	return table.Wants{ByHand: true, Aside: t.aside, Opening: text.T("Previews are off, and the other side plays perfectly.")}
}

func (t *Try) readings() []Reading {
	return append(t.guide.Readings(t.shown), t.Screen.game.Readings()...)
}

// aside stands in for the status line on a table that has none.
func (t *Try) aside(r geom.Rect) *graph.Node {
	return ui.Painted(r, func(c *graph.Canvas, box geom.Rect) {
		reading := t.readings()[0]
		paintAside(c, box, reading.Label, reading.Value)
	})
}

func (t *Try) tools(table.ToolRows) []ui.Button {
	s, unplayed := t.Screen, func() bool { return !t.Referee.CanUndo() }
	return slices.Concat([]ui.Button{
		menuButton(t.pause),
		{ID: "undo", Label: text.T("Undo"), Glyph: sprites.Undo, Do: t.undo, Off: unplayed},
		{ID: "retry", Label: text.T("Retry"), Glyph: sprites.Restart, Do: t.retry, Off: unplayed},
		{ID: "hint", Label: text.T("Hint"), Glyph: sprites.Hint, Do: t.clues.hint, Off: func() bool { return !t.canAsk() }},
	}, s.game.Tools(), []ui.Button{pages.MuteButton(s.Stage)})
}

func (t *Try) canAsk() bool {
	return t.Screen.Choosing() || t.Screen.progress == settled && t.Referee.Phase() == referee.Failed
}

func (t *Try) changed() {
	t.ending = 0
	t.clues.forget()
}

func (t *Try) touched() { t.clues.takeOver() }

func (t *Try) settled() {
	if phase := t.Referee.Phase(); phase == referee.Over || phase == referee.Failed {
		t.ending = t.guide.EndingDelay()
		t.clues.solving = false
	}
	t.ask()
	t.clues.goOn()
}

// ask puts up the note that the position calls for.
func (t *Try) ask() {
	offer := func(words, label string, do func()) {
		t.Screen.Note.Ask(Prompt{Words: words, Buttons: []ui.Button{{Label: label, Primary: true, Do: do}}})
	}
	switch phase := t.Referee.Phase(); {
	case t.ending > 0: // the last caption stays up
	case phase == referee.Over:
		offer(text.T("Solved!"), text.T("Results"), func() { t.Screen.Stage.Push(t.results(t)) })
	case phase == referee.Failed:
		offer(t.guide.Fault(t.Referee.Finding()), text.T("Retry"), t.retry)
	case t.clues.solving:
		offer(text.T("Watch how it can be done."), text.T("Take over"), t.clues.takeOver)
	default:
		t.Screen.Note.Ask(Prompt{Words: t.guide.Brief(t.Screen.table.Prompt())})
	}
}

func (t *Try) update(seconds float64) {
	stage := t.Screen.Stage
	if t.Referee.Phase() == referee.Judging {
		stage.Work(t.Referee.Judge)
		stage.Redraw()
	}
	if t.Referee.Phase() != referee.Judging && !t.Screen.table.Busy() && t.shown != t.Referee.Finding() {
		t.shown = t.Referee.Finding()
		stage.Redraw()
	}
	t.clues.update(seconds)
	if t.ending.Expires(seconds * t.Screen.Root.Pace) {
		t.ask()
		t.showEnding()
	}
}

func (t *Try) showEnding() {
	page, sound := t.failure(), audio.Loss
	if t.Referee.Phase() == referee.Over {
		page, sound = t.results(t), audio.Fanfare
	}
	page.Interrupts()
	t.Screen.Stage.Play(sound)
	t.Screen.Stage.Push(page)
}

// failure offers the solution only after a hint has been tried.
func (t *Try) failure() *scenes.Page {
	s := t.Screen
	return scenes.NewDialog(s.Stage, text.T("Not this time"), func(f *ui.Form) {
		f.Text(t.guide.Fault(t.Referee.Finding()))
		f.Buttons(ui.Button{
			Label: text.T("Hint"), Detail: text.T("Go back, and see the next move"), Glyph: sprites.Hint, Do: s.Closing(t.clues.hint),
		})
		if t.Referee.Helped() {
			f.Buttons(t.clues.solutionButton())
		}
		f.Footer = []ui.Button{{Label: text.T("Retry"), Primary: true, Do: s.Closing(t.retry)}, t.LeaveButton()}
	})
}

// LeaveButton goes back to where the level was chosen.
func (t *Try) LeaveButton() ui.Button {
	if _, daily := t.Referee.Level().ID.Day(); daily {
		return ui.Button{Label: text.T("Calendar"), Glyph: sprites.Calendar, Do: t.Screen.leave}
	}
	return MapButton(t.Screen)
}

// MapButton leaves a screen for the map beneath it.
func MapButton(s *Screen) ui.Button {
	return ui.Button{Label: text.T("Map"), Glyph: sprites.Map, Do: s.leave}
}

func (t *Try) act(a action.Action) bool {
	switch {
	case a == action.Undo:
		t.undo()
	case a == action.Redo && t.Screen.Choosing():
		t.touched()
		t.Referee.Redo()
	case a == action.Hint:
		t.clues.hint()
	case a == action.NewDeal:
		t.retry()
	case a == action.Back && t.clues.solving:
		t.clues.takeOver()
	case a == action.Back:
		t.pause()
	default:
		return false
	}
	return true
}

func (t *Try) undo() {
	t.touched()
	t.Referee.Undo()
}

func (t *Try) retry() {
	t.touched()
	t.Referee.Retry()
}

func (t *Try) pause() {
	s := t.Screen
	s.Stage.Push(pages.Pause(s.Stage, s.game.Rules(), func() (string, [][]ui.Button) {
		rows := [][]ui.Button{{t.LeaveButton()}}
		if t.Referee.Helped() && t.canAsk() {
			rows = append(rows, []ui.Button{t.clues.solutionButton()})
		}
		return text.Facts(t.Referee.Level().Title(), t.guide.Brief("")), rows
	}))
}
