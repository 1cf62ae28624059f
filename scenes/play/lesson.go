package play

import (
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/referee"
	"pyramids/internal/text"
	"pyramids/scenes"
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
	screen  *Screen
	referee *referee.Lesson
	run     *lessons.Run
}

// NewLesson makes the screen for a lesson.
func NewLesson(stage *scenes.Stage, ref *referee.Lesson, game Game, run *lessons.Run) *Screen {
	s := newScreen(stage, ref.Referee, game)
	s.mode = &lesson{screen: s, referee: ref, run: run}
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
	return slices.Concat([]ui.Button{menuButton(l.pause), s.rulesButton()}, s.game.Tools(), []ui.Button{pages.MuteButton(s.Stage)})
}

func (l *lesson) readings() []Reading {
	return append([]Reading{{Label: text.T("Lesson"), Value: l.run.Place}}, l.screen.game.Readings()...)
}

func (l *lesson) changed() {
	if l.run.Reword != nil {
		l.run.Reword()
	}
}

func (l *lesson) settled() {
	s := l.screen
	played, _ := s.Game().Position()
	words, buttons := l.run.Say(played, s.Stage.Settings)
	s.Note.Ask(Prompt{Words: words, Buttons: buttons, Pinned: true})
	if l.referee.Phase() == referee.Over {
		s.Stage.Play(audio.King)
		s.focusOn(l.run.Onwards.ID)
		return
	}
	s.table.Advise(table.Advice{Move: l.referee.Asked(), Also: l.referee.Accepts})
}

func (l *lesson) act(a action.Action) bool {
	if a == action.Back {
		l.pause()
	}
	return a == action.Back
}

func (l *lesson) pause() {
	s := l.screen
	s.Stage.Push(pages.Pause(s.Stage, s.game.Rules(), func() (string, [][]ui.Button) { return l.run.Heading(), nil }))
}
