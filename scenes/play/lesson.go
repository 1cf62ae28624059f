package play

import (
	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/referee"
	"pyramids/internal/seat"
	"pyramids/internal/text"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/lessons"
	"pyramids/scenes/pages"
	"pyramids/scenes/play/table"
)

// lesson is the mode of a tutorial: it has no clock, no undo and no result.
type lesson struct {
	plainMode
	screen   *Screen
	game     *local.Lesson
	run      *lessons.Run
	notAsked func(match.Move) string
}

// Lesson makes the screen that of a lesson. NotAsked says why it does not take a move that the rules allow.
func (s *Screen) Lesson(t Table, game *local.Lesson, run *lessons.Run, notAsked func(match.Move) string) *Screen {
	s.table, s.mode = t, &lesson{screen: s, game: game, run: run, notAsked: notAsked}
	return s
}

func (l *lesson) wants() table.Wants {
	return table.Wants{LongNotes: true, ByHand: true, Aside: l.title}
}

func (l *lesson) title(r geom.Rect) *graph.Node {
	return ui.Painted(r, func(c *graph.Canvas, box geom.Rect) {
		paintAside(c, box, text.T("Lesson {place}", l.run.Place), text.T(l.run.Title))
	})
}

func (l *lesson) tools(table.ToolRows) []ui.Button {
	s := l.screen
	return append([]ui.Button{menuButton(l.pause), s.rulesButton()}, s.table.Tools()...)
}

func (l *lesson) readings() []Reading {
	return append([]Reading{{Label: text.T("Lesson"), Value: l.run.Place}}, l.screen.table.Readings()...)
}

func (l *lesson) changed() {
	if l.run.Reword != nil {
		l.run.Reword()
	}
}

func (l *lesson) settled() {
	if l.game.Phase() == seat.Over {
		l.run.Finish(l.screen.Stage.Settings)
		l.screen.Stage.Play(audio.King)
	}
}

func (l *lesson) ask() {
	s := l.screen
	words, buttons := l.run.Say(l.game.Played())
	s.Note.Ask(Prompt{Words: words, Buttons: buttons, Pinned: true})
	if l.game.Phase() == seat.Over {
		s.Focus(s.chrome.WithID(l.run.Onwards.ID))
	} else {
		s.table.Advise(table.Advice{Move: l.game.Asked(), Also: l.game.Accepts})
	}
}

func (l *lesson) refusalWords(move match.Move, refusal referee.Refusal) string {
	if refusal.Reason == referee.NotAsked {
		return l.notAsked(move)
	}
	return l.plainMode.refusalWords(move, refusal)
}

func (l *lesson) act(a action.Action) bool {
	if a == action.Back {
		l.pause()
	}
	return a == action.Back
}

func (l *lesson) pause() {
	s := l.screen
	s.Stage.Push(pages.Pause(s.Stage, s.table.Rules(), func() (string, [][]ui.Button) { return l.run.Heading(), nil }))
}
