package play

import (
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/seat"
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
	// Miss explains the try, which has failed.
	Miss(finding match.Finding) Miss
	// Advice is a move as something to do.
	Advice(move match.Move) string
	// ThirdStar says what earns it.
	ThirdStar() string
	// EndingDelay is the seconds left for the last move to be seen.
	EndingDelay() float64
}

// Miss is why a try failed. A Study that gives a better move must note the help.
type Miss struct {
	// Words and Marks go on the try's own table.
	Words string
	Marks []table.Mark
	// Study makes the screen that shows more, with the given button as its Onward.
	Study func(onward ui.Button) scenes.Scene
	// Refutation is set if the goal is not yet plainly lost. Then the Study opens by itself.
	Refutation *Refutation
}

// Refutation is where a failed try ends up, once its Study has played the rest.
type Refutation struct {
	View    match.View
	Recent  []match.Events
	Finding match.Finding
	Marks   []table.Mark
}

// try is the mode of a level: a card challenge or a tile puzzle.
type try struct {
	plainMode
	screen *Screen
	game   *local.Try
	guide  Guide
	open   func(*scenes.Stage, journey.Level) scenes.Scene
	ending Timer
	shown  match.Finding // that of the position which the table has caught up with
	held   match.Move    // that of a hint for which moves are being taken back

	// refuted is what the study has shown. The table takes it up once that closes, so that no tile is left in mid-air.
	refuted  *Refutation
	studying bool

	thirdStarWaits bool // as the table last settled, since asking reads the store
}

// Try makes the screen that of a level. Open makes the screen for another level of the same game.
func (s *Screen) Try(t Table, game *local.Try, guide Guide, open func(*scenes.Stage, journey.Level) scenes.Scene) *Screen {
	mode := &try{screen: s, game: game, guide: guide, open: open}
	s.table, s.mode, s.Stretch, s.chrome.preface = t, mode, game.Level().Stretch, mode.paintTerms
	return s
}

func (t *try) wants() table.Wants { return table.Wants{ByHand: true, Aside: t.aside} }

func (t *try) readings() []Reading {
	return append(t.guide.Readings(t.shown), t.screen.table.Readings()...)
}

// aside stands in for the status line on a table that has none.
func (t *try) aside(r geom.Rect) *graph.Node {
	return ui.Painted(r, func(c *graph.Canvas, box geom.Rect) {
		if reading := t.readings()[0]; !t.paintTerms(c, box) {
			paintAside(c, box, reading.Label, reading.Value)
		}
	})
}

func (t *try) tools(table.ToolRows) []ui.Button {
	s := t.screen
	retry := ui.Button{ID: "retry", Label: text.T("Retry"), Glyph: sprites.Restart, Do: t.retry, Off: func() bool { return !s.canUndo() }}
	own := []ui.Button{menuButton(t.pause), s.undoButton(), retry, hintButton(t.hint, t.canAsk)}
	return slices.Concat(own, s.table.Tools())
}

func (t *try) canAsk() bool {
	return t.screen.Choosing() || t.screen.progress == settled && t.game.Phase() == seat.Failed
}

func (t *try) changed() {
	t.held, t.refuted = nil, nil
	t.ending.Stop()
}

func (t *try) settled() {
	t.thirdStarWaits = t.game.ThirdStarWaits()
	t.announceTerms()
	if phase := t.game.Phase(); phase == seat.Over || phase == seat.Failed {
		t.ending.Start(t.guide.EndingDelay())
	}
}

func (t *try) ask() {
	switch phase, note := t.game.Phase(), t.screen.Note; {
	case t.ending.Running(): // the last caption stays up
	case t.held != nil:
		t.point(t.held)
	case phase == seat.Over && t.game.WatchedDaily():
		note.Ask(Offer(ui.Sentence(text.T("That is how it is done")), text.T("Play it yourself"), t.reopen))
	case phase == seat.Over:
		note.Ask(Offer(text.T("Solved!"), text.T("Results"), func() { t.screen.Stage.Push(t.starsPage()) }))
	case phase == seat.Failed:
		t.explain(t.guide.Miss(t.game.Finding()))
	default:
		note.Ask(Prompt{Words: t.guide.Brief(t.screen.table.Prompt())})
	}
}

func (t *try) update(seconds float64) {
	stage := t.screen.Stage
	if t.game.Phase() == seat.Judging {
		stage.Work(t.game.Judge)
		stage.Redraw()
	}
	if t.refuted != nil {
		t.showRefuted()
	} else if t.game.Phase() != seat.Judging && !t.screen.table.Busy() && t.shown != t.game.Finding() {
		t.shown = t.game.Finding()
		stage.Redraw()
	}
	if t.ending.Expires(seconds * t.screen.Root.Pace) {
		t.ask()
		t.showEnding()
	}
}

func (t *try) showRefuted() {
	if !t.studying {
		return
	}
	s, end := t.screen, t.refuted
	t.studying, t.shown = false, end.Finding
	s.table.Jump(end.View, end.Recent)
	s.table.Advise(table.Advice{Marks: end.Marks})
	s.offer(seat.Failed)
}

func (t *try) showEnding() {
	if t.game.Phase() == seat.Failed {
		t.screen.Stage.Play(audio.Loss)
		if miss := t.guide.Miss(t.game.Finding()); miss.Refutation != nil {
			t.study(miss)
		}
		return
	}
	page, sound := t.starsPage(), audio.Fanfare
	if t.game.WatchedDaily() {
		page, sound = WatchedPage(t.screen.Stage, t.reopen, func() []ui.Button { return []ui.Button{t.leaveButton()} }), audio.Hint
	}
	page.Interrupts()
	t.screen.Stage.Play(sound)
	t.screen.Stage.Push(page)
}

func (t *try) reopen() { t.screen.Stage.Replace(t.screen, t.open(t.screen.Stage, t.game.Level())) }

// explain leaves Retry and Hint to the toolbar.
func (t *try) explain(miss Miss) {
	t.screen.table.Advise(table.Advice{Marks: miss.Marks})
	t.screen.Note.Ask(Offer(miss.Words, text.T("Show why"), func() { t.study(miss) }))
}

func (t *try) study(miss Miss) {
	retry := ui.Button{Label: text.T("Retry"), Glyph: sprites.Restart, Primary: true, Do: t.screen.Closing(t.retry)}
	t.refuted, t.studying = miss.Refutation, true
	t.screen.Stage.Push(miss.Study(retry))
}

// leaveButton goes back to where the level was chosen.
func (t *try) leaveButton() ui.Button {
	if _, daily := t.game.Level().ID.Day(); daily {
		return ui.Button{Label: text.T("Calendar"), Glyph: sprites.Calendar, Do: t.screen.leave}
	}
	return MapButton(t.screen)
}

// MapButton leaves a screen for the map beneath it.
func MapButton(s *Screen) ui.Button {
	return ui.Button{Label: text.T("Map"), Glyph: sprites.Map, Do: s.leave}
}

func (t *try) act(a action.Action) bool {
	switch a {
	case action.Undo:
		t.screen.undo()
	case action.Redo:
		t.screen.redo()
	case action.Hint:
		t.hint()
	case action.NewDeal:
		t.retry()
	case action.Back:
		t.pause()
	default:
		return false
	}
	return true
}

func (t *try) retry() {
	t.screen.Touched()
	t.game.Retry()
}

func (t *try) pause() {
	s := t.screen
	s.Stage.Push(pages.Pause(s.Stage, s.table.Rules(), func() (string, [][]ui.Button) {
		rows := [][]ui.Button{{t.leaveButton()}}
		if t.game.Helped() && t.canAsk() {
			rows = append(rows, []ui.Button{t.solutionButton()})
		}
		return text.Facts(t.game.Level().Title(), t.guide.Brief("")), rows
	}))
}
