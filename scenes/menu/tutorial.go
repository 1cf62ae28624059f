package menu

import (
	"slices"

	"pyramids/internal/journey"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/games"
	"pyramids/scenes/journeymap"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/lessons"
	"pyramids/scenes/pages"
	"pyramids/scenes/tiles"
	"pyramids/sprites"
)

// course is one game's lessons, and the way into a real game after them.
type course struct {
	lessons []lessons.Lesson
	game    rules.GameName
	play    func()
}

func (m *Menu) tilesCourse() course { return course{lessons.Flaming, rules.Flaming, m.playFlaming} }
func (m *Menu) cardsCourse() course {
	return course{lessons.Solitaire, rules.Solitaire, m.playSolitaire}
}

// Welcome offers the tutorial, on the first visit only.
func (m *Menu) Welcome() {
	if m.Stage.Settings.Welcomed {
		return
	}
	m.Stage.Settings.Welcomed = true
	m.Stage.Push(scenes.NewDialog(m.Stage, text.T("Welcome"), func(f *ui.Form) {
		f.Text(text.T("New to either game? Learn it by playing. The lessons are always under Tutorial on the menu."))
		f.Buttons(ui.Button{Label: text.T("Learn Flaming Pyramids"), Detail: text.T("Nine short lessons"), Glyph: sprites.Flame, Primary: true, Do: func() { m.teach(m.tilesCourse(), 0) }})
		f.Buttons(ui.Button{Label: text.T("Learn Pyramid Solitaire"), Detail: text.T("Four short lessons"), Glyph: sprites.Cards, Do: func() { m.teach(m.cardsCourse(), 0) }})
		f.Buttons(ui.Button{Label: text.T("Not now"), Do: m.Stage.Pop})
	}))
}

func (m *Menu) showLessons() {
	m.Stage.Home(scenes.NewPage(m.Stage, text.T("Tutorial"), func(f *ui.Form) {
		f.Heading(text.T("Flaming Pyramids"))
		f.Buttons(m.rulesButton(text.T("Flaming Pyramids rules"), pages.FlamingRules))
		listLessons(f, append(m.courseButtons(m.tilesCourse()), m.lessonButton(lessons.Die, func() { tiles.TeachDie(m.Stage) })))
		f.Heading(text.T("Pyramid Solitaire"))
		f.Buttons(m.rulesButton(text.T("Solitaire rules"), pages.SolitaireRules))
		listLessons(f, m.courseButtons(m.cardsCourse()))
	}))
}

func (m *Menu) rulesButton(name string, page pages.Maker) ui.Button {
	return ui.Button{Label: text.T("Rules"), Name: name, Glyph: sprites.Book, Do: pages.Opens(m.Stage, page)}
}

// lessonButton is ticked if its lesson is learnt.
func (m *Menu) lessonButton(l lessons.Lesson, teach func()) ui.Button {
	b := ui.Button{Label: text.T(l.Title), Do: teach}
	if l.Learnt(m.Stage.Settings) {
		b.Glyph, b.Name = sprites.Check, text.T("{lesson}, learnt", b.Label)
	}
	return b
}

// courseButtons lights the lesson to resume at.
func (m *Menu) courseButtons(c course) (buttons []ui.Button) {
	next := slices.IndexFunc(c.lessons, func(l lessons.Lesson) bool { return !l.Learnt(m.Stage.Settings) })
	for i, l := range c.lessons {
		b := m.lessonButton(l, func() { m.teach(c, i) })
		b.Primary = i == next
		buttons = append(buttons, b)
	}
	return buttons
}

func listLessons(f *ui.Form, buttons []ui.Button) {
	columns := 2
	if f.Narrow() {
		columns = 1
	}
	rows := float64((len(buttons) + columns - 1) / columns)
	f.Add(ui.Buttons(f.Row(rows*(ui.Touch+6)-6), columns, 6, buttons...))
}

// graduate leads from the last lesson into the journey, if that has a level of the game left.
func (m *Menu) graduate(c course) {
	level, found := journey.Progress(m.Stage.Store.Progress()).Next(c.game, "")
	m.Stage.Push(pages.Celebrate(scenes.NewDialog(m.Stage, text.T("Ready to play!"), func(f *ui.Form) {
		f.Text(text.T("That was the last lesson. In a real game, Hint is there whenever you are unsure."))
		playWhole := func() {
			m.Stage.Home()
			c.play()
		}
		play := ui.Button{Label: text.T("Play"), Primary: !found, Do: playWhole}
		f.Footer = []ui.Button{play, pages.MainMenuButton(m.Stage)}
		if found {
			f.Text(text.T("The journey up the Nile goes on from here, with short levels that teach the rest."))
			play.Label = text.T("Play a whole game")
			f.Buttons(play)
			f.Footer[0] = ui.Button{Label: text.T("On to the journey"), Primary: true, Do: func() { m.Stage.Home(journeymap.New(m.Stage), games.Level(m.Stage, level)) }}
		}
	})))
}

func (m *Menu) teach(c course, i int) {
	run := &lessons.Run{Lesson: c.lessons[i]}
	run.Reword = func() {
		run.Place = text.T("{at} of {count}", text.Number(i+1), text.Number(len(c.lessons)))
		run.Onwards = ui.Button{ID: "onwards", Label: text.T("Next"), Primary: true, Do: func() { m.teach(c, i+1) }}
		if i == len(c.lessons)-1 {
			run.Onwards.Label, run.Onwards.Do = text.T("Finish"), func() { m.graduate(c) }
		}
	}
	run.Reword()
	m.Stage.Home(games.Lesson(m.Stage, run))
}
