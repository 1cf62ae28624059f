package menu

import (
	"fmt"
	"slices"

	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
	"pyramids/scenes"
	"pyramids/scenes/cardtable"
	"pyramids/scenes/lessons"
	"pyramids/scenes/pages"
	"pyramids/scenes/tileboard"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

// Welcome offers the tutorial, on the first visit only.
func (m *Menu) Welcome() {
	if m.Stage.Settings.Welcomed {
		return
	}
	m.Stage.Settings.Welcomed = true
	m.Stage.Push(scenes.NewDialog(m.Stage, "Welcome", func(f *ui.Form) {
		f.Text("New to either game? Learn it by playing. The lessons are always under Tutorial on the menu.")
		f.Buttons(ui.Button{Label: "Learn Flaming Pyramids", Detail: "Ten short lessons", Glyph: sprites.Flame, Primary: true, Do: func() { m.teach(lessons.Flaming, 0) }})
		f.Buttons(ui.Button{Label: "Learn Pyramid Solitaire", Detail: "Four short lessons", Glyph: sprites.Cards, Do: func() { m.teach(lessons.Solitaire, 0) }})
		f.Buttons(ui.Button{Label: "Not now", Do: m.Stage.Pop})
	}))
}

func (m *Menu) showLessons() {
	m.Stage.Home(scenes.NewPage(m.Stage, "Tutorial", func(f *ui.Form) {
		f.Heading("Flaming Pyramids")
		m.listCourse(f, lessons.Flaming)
		f.Heading("Pyramid Solitaire")
		m.listCourse(f, lessons.Solitaire)
	}))
}

// listCourse ticks what is learnt, and lights the lesson to resume at.
func (m *Menu) listCourse(f *ui.Form, course []lessons.Lesson) {
	next := slices.IndexFunc(course, func(l lessons.Lesson) bool { return !l.Learnt(m.Stage.Settings) })
	var buttons []ui.Button
	for i, l := range course {
		b := ui.Button{Label: l.Title, Primary: i == next, Do: func() { m.teach(course, i) }}
		if l.Learnt(m.Stage.Settings) {
			b.Glyph, b.Name = sprites.Check, l.Title+", learnt"
		}
		buttons = append(buttons, b)
	}
	columns := 2
	if f.Narrow() {
		columns = 1
	}
	rows := float64((len(buttons) + columns - 1) / columns)
	f.Add(ui.Buttons(f.Row(rows*(ui.Touch+6)-6), columns, 6, buttons...))
}

func (m *Menu) teach(course []lessons.Lesson, i int) {
	run := &lessons.Run{Lesson: course[i], Onwards: ui.Button{Label: "Next", Primary: true, Do: func() { m.teach(course, i+1) }}}
	run.Place = fmt.Sprintf("%d of %d", i+1, len(course))
	last := func(setUp func()) {
		if i == len(course)-1 {
			run.Onwards = ui.Button{Label: "Finish", Primary: true, Do: func() { m.graduate(setUp) }}
		}
	}
	switch game := run.Game().(type) {
	case *flaming.Game:
		last(m.setUpFlaming)
		m.Stage.Home(tileboard.NewLesson(m.Stage, game, run))
	case *solitaire.Game:
		last(m.setUpSolitaire)
		m.Stage.Home(cardtable.NewLesson(m.Stage, game, run))
	}
}

func (m *Menu) graduate(setUp func()) {
	m.Stage.Push(pages.Celebrate(scenes.NewDialog(m.Stage, "Ready to play!", func(f *ui.Form) {
		f.Text("That was the last lesson. In a real game, Hint is there whenever you are unsure.")
		f.Footer = []ui.Button{
			{Label: "Play", Primary: true, Do: func() { m.Stage.Home(); setUp() }},
			{Label: "Main menu", Do: func() { m.Stage.Home() }},
		}
	})))
}
