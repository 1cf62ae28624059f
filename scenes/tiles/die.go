package tiles

import (
	"pyramids/internal/local"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/lessons"
	"pyramids/scenes/play"
	"pyramids/sprites"
)

// TeachDie opens the die's lesson, which ends back at the scene that is on top now.
func TeachDie(stage *scenes.Stage) {
	from, run := stage.Top(), &lessons.Run{Lesson: lessons.Die}
	finish := func() {
		stage.Return(from)
		if game, atTable := from.(*play.Screen); atTable {
			game.Ask() // its note still offers the lesson
		}
	}
	run.Reword = func() {
		run.Place = text.T("{at} of {count}", text.Number(1), text.Number(1))
		run.Onwards = ui.Button{ID: "onwards", Label: text.T("Finish"), Primary: true, Do: finish}
	}
	run.Reword()
	stage.Push(Lesson(stage, local.Teach(run.Game(), run.Skip, run.FreeEnd), run))
}

func dieLessonButton(stage *scenes.Stage) ui.Button {
	return ui.Button{Label: text.T("Learn the die"), Do: func() { TeachDie(stage) }}
}

// AddDieSwitch adds the option, and once it is on, its lesson for whoever has not had that.
func AddDieSwitch(stage *scenes.Stage, f *ui.Form, on *bool) {
	f.Toggle(text.T("Fire die"), text.T("A roll decides what each fire does."), on)
	if *on && !lessons.Die.Learnt(stage.Settings) {
		b := dieLessonButton(stage)
		b.Detail, b.Glyph = text.T("One short lesson"), sprites.School
		f.Words = append(f.Words, ui.Spoken(ui.Sentence(b.Detail), []ui.Button{b}))
		f.Buttons(b)
	}
}

// meetDie has the lesson offered for one round, at the player's first game with the die.
func (t *Table) meetDie() {
	if s, view := t.screen.Stage.Settings, t.view(); view.Options().FireDie && !s.MetDie {
		s.MetDie, t.dieOfferEnds = true, view.Turns()+len(view.Players)
	}
}

// withDieLesson adds the offer to a prompt. It is no dialog, as the others at the table may be waiting.
func (t *Table) withDieLesson(p play.Prompt) play.Prompt {
	stage := t.screen.Stage
	if t.view().Turns() >= t.dieOfferEnds || len(p.Buttons) > 0 || lessons.Die.Learnt(stage.Settings) {
		return p
	}
	if p.Words == "" {
		p.Words = t.Prompt()
	}
	if p.Words != "" {
		p.Buttons = []ui.Button{dieLessonButton(stage)}
	}
	return p
}
