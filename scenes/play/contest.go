package play

import (
	"slices"

	"pyramids/internal/referee"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/play/table"
	"pyramids/sprites"
)

// Aide is what one of the two games adds to real play: its advice and its endings.
type Aide interface {
	// About names the game on the pause menu, and PauseRows is its own rows of buttons there.
	About() string
	PauseRows() [][]ui.Button
	Tools() []ui.Button
	Act(a action.Action) bool
	// Readings is the whole status line, given the game's own part.
	Readings(game []Reading) []Reading
	// Prompt is what to say in place of the table's own prompt, if anything.
	Prompt() Prompt
	Hint()
	// Changed follows each change of position, and Touched the player's picking up a piece or trying a move.
	Changed()
	Touched()
	Update(seconds float64)
	// EndingDelay is the time left for the last move to be seen before ShowEnding, at a win or a dead end.
	EndingDelay() Timer
	ShowEnding()
}

// Contest is the mode of a real game.
type Contest struct {
	plainMode
	Screen  *Screen
	Referee *referee.Play

	aide   Aide
	ending Timer
	// ended is the ending that the player knows of, so that drawing on at a dead end does not bring it up again.
	ended referee.Phase
}

// NewContest makes the screen for a real game.
func NewContest(stage *scenes.Stage, ref *referee.Play, game Game, newAide func(*Contest) Aide) *Screen {
	c := &Contest{Screen: newScreen(stage, ref.Referee, game), Referee: ref}
	c.Screen.mode = c
	c.aide = newAide(c)
	return c.Screen
}

func (c *Contest) changed()            { c.aide.Changed() }
func (c *Contest) touched()            { c.aide.Touched() }
func (c *Contest) readings() []Reading { return c.aide.Readings(c.Screen.game.Readings()) }

func (c *Contest) settled() {
	phase := c.Referee.Phase()
	switch {
	case phase != referee.Over && phase != referee.DeadEnd:
		c.ending = 0
	case phase != c.ended || c.ending > 0:
		c.ending = c.aide.EndingDelay()
	}
	c.ended = phase
	c.Ask()
}

// Ask puts up the note that the position calls for.
func (c *Contest) Ask() {
	prompt := c.aide.Prompt()
	if prompt.Words == "" || c.ending > 0 {
		prompt = Prompt{Words: c.Screen.table.Prompt()}
	}
	c.Screen.Note.Ask(prompt)
}

func (c *Contest) update(seconds float64) {
	c.aide.Update(seconds)
	if c.ending.Expires(seconds * c.Screen.Root.Pace) {
		c.Ask()
		c.aide.ShowEnding()
	}
}

func (c *Contest) tools(table.ToolRows) []ui.Button {
	tools := []ui.Button{menuButton(c.pause)}
	if c.Referee.Undoable() {
		tools = append(tools,
			ui.Button{ID: "undo", Label: text.T("Undo"), Glyph: sprites.Undo, Do: c.undo, Off: func() bool { return !c.Referee.CanUndo() }},
			ui.Button{ID: "redo", Label: text.T("Redo"), Glyph: sprites.Redo, Do: c.redo, Off: func() bool { return !c.canRedo() }})
	}
	advice := c.Screen.rulesButton()
	if c.Referee.People() > 0 {
		advice = ui.Button{ID: "hint", Label: text.T("Hint"), Glyph: sprites.Hint, Do: c.hint, Off: func() bool { return !c.Screen.Choosing() }}
	}
	return slices.Concat(tools, []ui.Button{advice}, c.aide.Tools(), c.Screen.game.Tools(), []ui.Button{pages.MuteButton(c.Screen.Stage)})
}

func (c *Contest) act(a action.Action) bool {
	if c.aide.Act(a) {
		return true
	}
	switch a {
	case action.Undo:
		c.undo()
	case action.Redo:
		c.redo()
	case action.Hint:
		c.hint()
	case action.Back:
		c.pause()
	default:
		return false
	}
	return true
}

func (c *Contest) undo() {
	if c.Referee.Secret() && c.Screen.Choosing() {
		c.Screen.Note.Refuse(text.T("With hidden hands there is no undo: it would give tiles away."))
		return
	}
	c.touched()
	c.Referee.Undo()
}

func (c *Contest) canRedo() bool { return c.Screen.Choosing() && c.Referee.CanRedo() }

func (c *Contest) redo() {
	if c.canRedo() {
		c.touched()
		c.Referee.Redo()
	}
}

func (c *Contest) hint() {
	if c.Screen.Choosing() {
		c.touched()
		c.aide.Hint()
	}
}

// Advise points at a move and says why. Advice that is shown is help.
func (c *Contest) Advise(advice table.Advice, words string, buttons ...ui.Button) {
	c.Referee.NoteHelp()
	c.Screen.table.Advise(advice)
	c.Screen.Note.Say(words, buttons...)
}

func (c *Contest) pause() {
	c.Screen.Stage.Push(pages.Pause(c.Screen.Stage, c.Screen.game.Rules(), func() (string, [][]ui.Button) {
		return c.aide.About(), append(c.aide.PauseRows(), []ui.Button{c.ShareButton()})
	}))
}

// ShareButton is off while the record would show hidden hands.
func (c *Contest) ShareButton() ui.Button {
	share := pages.ShareButton(c.Screen.Stage, c.Referee.Game())
	if c.Referee.Secret() && c.Referee.Phase() != referee.Over {
		share.Detail = text.T("Only at the end: it shows every hand")
		share.Off = func() bool { return true }
	}
	return share
}

// ExplainCount says why a finished game is not in the statistics as the player might expect, if it is not.
func (c *Contest) ExplainCount(f *ui.Form) {
	notes := c.Referee.Game().Noted()
	switch {
	case c.Referee.Visiting():
	case c.Referee.Repeat() && notes.Daily != "" && !notes.Borrowed:
		f.Aside(text.T("This date has a result at least as good already, so the statistics stay as they are."))
	case c.Referee.Repeat():
		f.Aside(text.T("This game had a result already, so the statistics stay as they are."))
	case notes.Borrowed:
		f.Aside(text.T("This game was begun elsewhere, so it counts as helped, and sets no best, streak or daily."))
	}
}
