package play

import (
	"slices"

	"pyramids/audio"
	"pyramids/internal/climb"
	"pyramids/internal/geom"
	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/referee"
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

// Ascent is the climb that a puzzle is part of.
type Ascent interface {
	// Gauge shows the height and the lives, with the goal's progress.
	Gauge(r geom.Rect, progress func() string) *graph.Node
	// Standing says what the gauge shows of the climb.
	Standing() string
	// LoseLife follows a miss, once the table has shown the move.
	LoseLife()
	// OnwardLabel names the way on from a miss.
	OnwardLabel() string
	// Onward leaves the puzzle for whatever comes next.
	Onward()
	GiveUp()
}

// pitch is the mode of one of a climb's puzzles.
type pitch struct {
	plainMode
	screen *Screen
	game   *local.ClimbTry
	guide  Guide
	ascent Ascent
	shown  match.Finding // that of the position which the table has caught up with
	begun  bool
	fallen bool
	onward Timer
}

// Climb makes the screen that of a climb's puzzle.
func (s *Screen) Climb(t Table, game *local.ClimbTry, guide Guide, ascent Ascent) *Screen {
	s.table, s.mode = t, &pitch{screen: s, game: game, guide: guide, ascent: ascent}
	return s
}

func (p *pitch) wants() table.Wants {
	gauge := func(r geom.Rect) *graph.Node {
		return p.ascent.Gauge(r, func() string { return p.readings()[0].Value })
	}
	return table.Wants{ByHand: true, Aside: gauge}
}

func (p *pitch) readings() []Reading {
	return []Reading{{Label: text.T("The Climb"), Value: p.guide.Readings(p.shown)[0].Value}}
}

func (p *pitch) standing() string { return p.ascent.Standing() }

func (p *pitch) tools(table.ToolRows) []ui.Button {
	own := ui.Button{
		ID: "skip", Label: text.T("Skip"), Name: text.T("Skip this puzzle"), Glyph: sprites.Last, Wary: table.ImpatientGap,
		Do: p.skip, Off: func() bool { return !p.game.CanSkip() },
	}
	if p.game.Phase() == seat.Failed {
		own = ui.Button{ID: "solution", Label: text.T("Solution"), Glyph: sprites.Hint, Do: p.study}
	}
	return slices.Concat([]ui.Button{menuButton(p.pause), own}, p.screen.table.Tools())
}

func (p *pitch) skip() {
	p.game.Skip()
	if p.game.Outcome() == climb.Skipped {
		p.screen.Stage.Play(audio.Whoosh)
		p.ascent.Onward()
	}
}

func (p *pitch) study() {
	onward := ui.Button{Label: p.ascent.OnwardLabel(), Glyph: sprites.Play, Primary: true, Do: p.ascent.Onward}
	p.screen.Stage.Push(p.guide.Miss(p.game.Finding()).Study(onward))
}

func (p *pitch) settled() {
	const solvedPause = 0.45
	if !p.begun {
		p.begun = true
		p.screen.Stage.Announce(p.ascent.Standing())
	}
	if p.game.Phase() == seat.Over {
		p.screen.Stage.Play(audio.Pair)
		p.onward.Start(solvedPause)
	}
}

func (p *pitch) ask() {
	switch s := p.screen; p.game.Phase() {
	case seat.Over:
		s.Note.Ask(Prompt{Words: text.T("Solved!")})
	case seat.Failed:
		miss := p.guide.Miss(p.game.Finding())
		s.table.Advise(table.Advice{Marks: miss.Marks})
		onward := ui.Button{ID: "onward", Label: p.ascent.OnwardLabel(), Primary: true, Do: p.ascent.Onward}
		s.Note.Ask(Prompt{Words: miss.Words, Buttons: []ui.Button{onward}})
		s.Focus(s.chrome.WithID(onward.ID))
	default:
		s.Note.Ask(Prompt{Words: p.guide.Brief(s.table.Prompt())})
	}
}

func (p *pitch) update(seconds float64) {
	s := p.screen
	switch {
	case p.game.Overtaken():
		s.tell(seat.FollowedMoves)
		p.ascent.Onward()
	case p.game.Phase() == seat.Judging:
		s.Stage.Work(p.game.Judge)
		s.Stage.Redraw()
	case p.onward.Expires(seconds * s.Stage.Settings.Speed):
		p.ascent.Onward()
	case !s.table.Busy():
		p.catchUp()
	}
}

// catchUp shows a verdict no sooner than the move that led to it.
func (p *pitch) catchUp() {
	const missPause = 1.2 // for the lost life to be seen
	// A verdict comes with the count that the replies will reach, which the table has yet to show.
	foreseen := p.game.Outcome() != "" && p.game.Phase() == seat.Waiting
	if p.shown != p.game.Finding() && !foreseen {
		p.shown = p.game.Finding()
		p.screen.Stage.Redraw()
	}
	if p.game.Outcome() == climb.Missed && !p.fallen {
		p.fallen = true
		p.ascent.LoseLife()
		if refuting := p.screen.computer; refuting != nil {
			refuting.pause += missPause
			p.screen.Note.Caption(text.T("A miss. Here is why."))
		}
	}
}

func (p *pitch) refusalWords(move match.Move, refusal referee.Refusal) string {
	if refusal.Reason == referee.OutOfReach {
		return text.T("Each puzzle has only one try.")
	}
	return p.plainMode.refusalWords(move, refusal)
}

func (p *pitch) act(a action.Action) bool {
	switch {
	case a == action.Back:
		p.pause()
	case a == action.Hint && p.game.Phase() == seat.Failed:
		p.study()
	case a == action.Hint || a == action.Undo:
		p.screen.Note.Refuse(text.T("The Climb has no hint and no undo."))
	default:
		return false
	}
	return true
}

func (p *pitch) pause() {
	s := p.screen
	ask := func() {
		scenes.Confirm(s.Stage, text.T("Give up this climb?"), text.T("It ends here, and its height counts."), text.T("Give it up"), p.ascent.GiveUp)
	}
	s.Stage.Push(pages.Pause(s.Stage, s.table.Rules(), func() (string, [][]ui.Button) {
		giveUp := ui.Button{Label: text.T("End the climb"), Glyph: sprites.Close, Do: ask}
		return text.Join(p.ascent.Standing(), p.guide.Brief("")), [][]ui.Button{{giveUp}}
	}))
}
