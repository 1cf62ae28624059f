package play

import (
	"slices"

	"pyramids/internal/local"
	"pyramids/internal/seat"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/play/table"
	"pyramids/sprites"
)

// Extras is what one of the two games adds to its table in real play.
type Extras interface {
	// Pause is the game's own words and rows of buttons on the pause menu.
	Pause() (about string, rows [][]ui.Button)
	Tools() []ui.Button
	Act(a action.Action) bool
	// Readings is the whole status line.
	Readings() []Reading
	// Prompt is what to say in place of the table's own prompt, if anything.
	Prompt() Prompt
	Hint()
	Update(seconds float64)
	// Ending is what follows a win or a dead end, once the last move has been seen for so many seconds.
	Ending() (delay float64, show func())
}

// contest is the mode of a real game.
type contest struct {
	plainMode
	screen *Screen
	extras Extras

	ending     Timer
	showEnding func()
	// ended is the ending that the player knows of, so that drawing on at a dead end does not bring it up again.
	ended seat.Phase
}

// Contest makes the screen that of a real game.
func (s *Screen) Contest(t Table, extras Extras) *Screen {
	s.table, s.mode = t, &contest{screen: s, extras: extras}
	return s
}

func (c *contest) readings() []Reading { return c.extras.Readings() }

func (c *contest) settled() {
	phase := c.screen.seat.Phase()
	switch {
	case phase != seat.Over && phase != seat.DeadEnd:
		c.ending.Stop()
	case phase != c.ended || c.ending.Running():
		delay, show := c.extras.Ending()
		c.ending.Start(delay)
		c.showEnding = show
	}
	c.ended = phase
}

// SkipEnding is for a game that shows its ending before the screen would.
func (s *Screen) SkipEnding() {
	if c, ok := s.mode.(*contest); ok {
		c.ending.Stop()
		c.ask()
	}
}

func (c *contest) ask() {
	prompt := c.extras.Prompt()
	if prompt.Words == "" || c.ending.Running() {
		prompt = Prompt{Words: c.screen.table.Prompt()}
	}
	c.screen.Note.Ask(prompt)
}

func (c *contest) update(seconds float64) {
	c.extras.Update(seconds)
	covered := c.screen.Stage.Top().Core() != c.screen.Core()
	if !covered && c.ending.Expires(seconds*c.screen.Root.Pace) {
		c.ask()
		c.showEnding()
	}
}

func (c *contest) tools(rows table.ToolRows) []ui.Button {
	s, offers := c.screen, c.screen.seat.Offers()
	tools := []ui.Button{menuButton(c.pause)}
	if rows == table.Quiet {
		if host := s.Stage.Host; host.CanFullscreen() {
			tools = append(tools, ui.Button{ID: "fullscreen", Label: text.T("Full screen"), Glyph: sprites.Fullscreen, Do: host.ToggleFullscreen})
		}
		return append(tools, pages.MuteButton(s.Stage))
	}
	if offers.Undo != nil {
		tools = append(tools, s.undoButton())
	}
	advice := s.rulesButton()
	if offers.Help != nil {
		advice = hintButton(c.hint, s.Choosing)
	}
	rest := slices.Concat([]ui.Button{advice}, s.table.Tools(), c.extras.Tools())
	if offers.Undo != nil && len(tools)+len(rest) < MostTools {
		tools = append(tools, s.redoButton())
	}
	return append(tools, rest...)
}

func (c *contest) act(a action.Action) bool {
	switch s := c.screen; {
	case c.extras.Act(a):
	case a == action.Undo && s.secret() && s.Choosing():
		s.Note.Refuse(text.T("With hidden hands there is no undo: it would give tiles away."))
	case a == action.Undo:
		s.undo()
	case a == action.Redo:
		s.redo()
	case a == action.Hint:
		c.hint()
	case a == action.Back:
		c.pause()
	default:
		return false
	}
	return true
}

func (c *contest) hint() {
	if c.screen.Choosing() && c.screen.seat.Offers().Help != nil {
		c.screen.Touched()
		if !c.screen.HintAgain() {
			c.extras.Hint()
		}
	}
}

// Pause opens the screen's menu.
func (s *Screen) Pause() { s.mode.act(action.Back) }

func (c *contest) pause() {
	page := pages.Pause(c.screen.Stage, c.screen.table.Rules(), c.pauseRows)
	if c.screen.Live { // nothing is paused
		page.Title = text.T("Menu")
	}
	c.screen.Stage.Push(page)
}

// pauseRows adds Redo to the game's first row, if the toolbar has no room for it.
func (c *contest) pauseRows() (string, [][]ui.Button) {
	s := c.screen
	about, rows := c.extras.Pause()
	if redo := s.redoButton(); s.seat.Offers().Undo != nil && !slices.Contains(s.chrome.tools, redo.ID) {
		redo.Do = s.Closing(redo.Do)
		rows[0] = append(rows[0], redo)
	}
	return about, rows
}

// ShareButton is off while the record would show hidden hands.
func ShareButton(stage *scenes.Stage, shared func() (rules.Record, bool)) ui.Button {
	record, allowed := shared()
	share := pages.ShareButton(stage, record)
	if !allowed {
		share.Detail = text.T("Only at the end: it shows every hand")
		share.Off = func() bool { return true }
	}
	return share
}

// ExplainCount says why a finished game is not in the statistics as the player might expect, if it is not.
func ExplainCount(f *ui.Form, game *local.Play) {
	switch notes := game.Notes(); {
	case game.Visiting():
	case game.Repeat() && notes.Daily != "" && !notes.Borrowed:
		f.Aside(text.T("This date has a result at least as good already, so the statistics stay as they are."))
	case game.Repeat():
		f.Aside(text.T("This game had a result already, so the statistics stay as they are."))
	case notes.Borrowed:
		f.Aside(text.T("This game was begun elsewhere, so it counts as helped, and sets no best, streak or daily."))
	}
}
