// Package dynasty is a run of solitaire pyramids as a player meets it: its door, its table, its gifts and its ending.
package dynasty

import (
	"pyramids/internal/geom"
	"pyramids/internal/local"
	"pyramids/internal/share"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/dynasty"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/sprites"
)

const (
	mostUnfinished = 3
	mostBest       = 5
)

// Open goes to the mode's door.
func Open(stage *scenes.Stage) { stage.Push(newDoor(stage)) }

// door is where a run is chosen.
type door struct {
	*scenes.Page
	number  graph.Editor
	problem string
}

func newDoor(stage *scenes.Stage) *scenes.Page {
	d := &door{number: graph.Editor{Limit: 400}}
	d.number.Changed, d.number.Submit = func(string) { d.problem = "" }, d.playNumber
	d.Page = scenes.NewPage(stage, text.T("Dynasty"), d.fill)
	d.Corner = ui.Button{Label: text.T("Rules"), Glyph: sprites.Book, Do: pages.Opens(stage, rulesPage)}
	return d.Page
}

// show opens a run, with only the door beneath it.
func show(stage *scenes.Stage, run *local.Dynasty) { stage.Home(newDoor(stage), enter(stage, run)) }

func newRunButton(stage *scenes.Stage) ui.Button {
	return ui.Button{ID: "new", Label: text.T("New run"), Primary: true, Do: func() {
		show(stage, local.StartRun(stage.Store, local.RandomRun(stage.Store)))
	}}
}

func (d *door) fill(f *ui.Form) {
	runs := local.AllRuns(d.Stage.Store)
	unfinished, best := runs.Unfinished(), runs.Best()
	d.addSkyline(f, runs.Records())
	f.Footer = []ui.Button{newRunButton(d.Stage)}
	for i, run := range unfinished[:min(len(unfinished), mostUnfinished)] {
		resume := d.runButton(run, sprites.Play, func() { show(d.Stage, local.OpenRun(d.Stage.Store, run)) })
		if i == 0 {
			f.Footer[0].Primary = false
			f.Footer = append([]ui.Button{{Label: text.T("Continue"), Primary: true, Do: resume.Do}}, f.Footer...)
		}
		if run.Number != local.WeeklyRun(d.Stage.Host.Now()) || run.Practice {
			f.Buttons(resume)
		}
	}
	f.Buttons(d.weeklyButton(runs))
	if len(best) == 0 {
		addRules(f)
	} else {
		f.Heading(text.T("Best runs"))
	}
	for _, run := range best[:min(len(best), mostBest)] {
		f.Buttons(d.runButton(run, sprites.Crown, func() { showResults(d.Stage, run) }))
	}
	d.addNumber(f)
}

// addSkyline shows the most pyramids that any run has cleared, and the next, still to be built.
func (d *door) addSkyline(f *ui.Form, most local.Records) {
	height := geom.Clamp(d.Stage.Size().Y*0.15, 56, 120)
	f.Paint(height, func(c *graph.Canvas, box geom.Rect) {
		c.Frame(sprites.Well, box, sprites.White)
		line := skyline{built: most.Cleared, unbuilt: max(1, 5-most.Cleared)}
		line.paint(c, box.Inset(ui.Pad, ui.Gap), settled)
	})
	if most.Score == 0 {
		f.Text(text.T("One pyramid after another, and one score. How long can you last?"))
		return
	}
	f.Figures(Bests(most)...)
}

// Bests is the figures that the door and the statistics show.
func Bests(most local.Records) []ui.Figure {
	return []ui.Figure{
		{Label: text.T("Best score"), Value: text.Number(most.Score)},
		{Label: text.T("Most pyramids"), Value: text.Number(most.Cleared)},
		{Label: text.T("Longest chain"), Value: text.Number(most.Chain)},
	}
}

func (d *door) runButton(run local.Run, glyph sprites.Glyph, do func()) ui.Button {
	label := text.Facts(points(run.Score), pyramids(run.Cleared))
	if !run.Over {
		label = text.Facts(text.T("Continue"), points(run.Score))
	}
	began := run.Began().In(d.Stage.Host.Now().Location())
	return ui.Button{Label: label, Detail: text.Facts(runName(d.Stage, run.Number), text.Day(began)), Glyph: glyph, Do: do}
}

func (d *door) weeklyButton(runs local.Runs) ui.Button {
	number := local.WeeklyRun(d.Stage.Host.Now())
	b := ui.Button{
		Label: text.T("This week's run"), Detail: text.T("The same for everyone. Only your first try counts."),
		Glyph: sprites.Calendar, Do: func() { d.choose(number) },
	}
	switch tries := runs.Of(number); {
	case len(tries) > 0 && tries[0].Over:
		b.Detail, b.Glyph = text.Join(firstTry(tries[0]), text.T("The next is on Monday.")), sprites.Check
	case len(tries) > 0:
		b.Detail, b.Glyph = text.Facts(text.T("Continue"), points(tries[0].Score)), sprites.Play
	}
	return b
}

func (d *door) addNumber(f *ui.Form) {
	f.Heading(text.T("Play by number"))
	row, label := f.Row(ui.Touch+4), text.T("Play")
	button := row.CutRight(ui.Strong.Width(label)+2*ui.Pad, ui.Gap)
	f.Add(ui.Field(row, text.T("Run number"), text.T("Run number"), &d.number))
	f.Add(ui.Button{Label: label, Do: d.playNumber}.Node(button))
	f.Problem(d.problem)
}

// playNumber takes a challenge's code or link too, as that is where a player would paste one.
func (d *door) playNumber() {
	typed := []byte(d.number.Text())
	if _, found, _ := share.FindChallenge(typed); found {
		d.Stage.Receive(typed)
		return
	}
	number, err := dynasty.ParseNumber(d.number.Text())
	if err == nil {
		d.choose(number)
		return
	}
	d.problem = ui.Sentence(text.Cause(err))
	if len(typed) == 0 {
		d.problem = text.T("Type a run's number first.")
	}
	d.RefuseField(&d.number, d.problem)
}

// choose plays a number, but first says so if that would only be practice.
func (d *door) choose(number dynasty.Number) {
	if tries := local.AllRuns(d.Stage.Store).Of(number); len(tries) > 0 && len(tries.Unfinished()) == 0 {
		d.Stage.Push(offerPage(d.Stage, share.Challenge{Run: number}))
		return
	}
	show(d.Stage, local.StartRun(d.Stage.Store, number))
}

// Challenged shows a challenge over the door, and gives that page. Nothing is stored until the player accepts.
func Challenged(stage *scenes.Stage, challenge share.Challenge) scenes.Scene {
	page := offerPage(stage, challenge)
	stage.Home(newDoor(stage), page)
	return page
}

func offerPage(stage *scenes.Stage, challenge share.Challenge) *scenes.Page {
	title := runName(stage, challenge.Run)
	if challenge.Score > 0 {
		title = text.T("A challenge!")
	}
	accept := func() {
		run := local.StartRun(stage.Store, challenge.Run)
		run.Challenge(challenge.Score)
		show(stage, run)
	}
	return scenes.NewDialog(stage, title, func(f *ui.Form) {
		runs := local.AllRuns(stage.Store)
		if challenge.Score > 0 {
			addTarget(f, challenge.Score)
			f.Text(text.Facts(text.T("Dynasty"), runName(stage, challenge.Run)))
		}
		f.Footer = []ui.Button{{Label: text.T("a challenge|Accept"), Primary: true, Do: accept}}
		tries := runs.Of(challenge.Run)
		if len(tries) == 0 || !tries[0].Over {
			f.Aside(text.T("You get the same pyramids and the same gifts to choose from."))
			return
		}
		f.Text(text.Join(firstTry(tries[0]), text.T("Another try is practice, and sets no record.")))
		f.Footer[0].Label = text.T("Practise")
		f.Footer = append(f.Footer, ui.Button{Label: text.T("Results"), Do: func() { showResults(stage, tries[0]) }})
	})
}

func addTarget(f *ui.Form, score int) {
	label, value := text.T("Score to beat"), text.Number(score)
	f.Words = append(f.Words, text.Stated(label, value))
	f.Paint(96, func(c *graph.Canvas, box geom.Rect) {
		c.Frame(sprites.Well, box, sprites.White)
		c.Light(box.Centre(), box.W*0.7, sprites.Gold.Fade(0.2))
		box = box.Inset(ui.Gap, ui.Gap)
		c.Text(label, box.CutTop(22, 0), ui.Strong.At(graph.Centre))
		c.Text(value, box, ui.Strong.Sized(48).In(sprites.Gold).At(graph.Centre))
	})
}

func addRules(f *ui.Form) {
	f.Legend(sprites.Gold, sprites.Crown, text.T("Clear a pyramid to go on. Each is harder, and its points are multiplied by its number."))
	f.Legend(sprites.Amber, sprites.Flame, text.T("Removals with no draw between them make a chain: the second is worth double, the third triple."))
	f.Legend(sprites.Turquoise, sprites.Restart, text.T("Redeals come from your purse, and each pyramid adds one. A pyramid may take three, but one is always enough."))
	f.Legend(sprites.Violet, sprites.Ankh, text.T("After each pyramid, choose a gift. There are no hints, and undos come only as a gift."))
}

func rulesPage(stage *scenes.Stage) *scenes.Page {
	page := scenes.NewDialog(stage, text.T("Dynasty"), func(f *ui.Form) {
		addRules(f)
		f.Heading(text.T("Gifts"))
		for _, gift := range dynasty.Gifts() {
			f.Entry(wordGift(gift))
		}
		f.Footer = []ui.Button{{Label: text.T("Solitaire rules"), Do: pages.Opens(stage, pages.VariantRules(solitaire.Arcade.Options()))}}
	})
	page.Width = 620
	return page
}

func points(score int) string   { return text.N(score, "{n} point", "{n} points") }
func pyramids(count int) string { return text.N(count, "{n} pyramid", "{n} pyramids") }

func firstTry(run local.Run) string {
	return text.N(run.Score, "Your first try scored {n} point.", "Your first try scored {n} points.")
}

func runName(stage *scenes.Stage, number dynasty.Number) string {
	if number == local.WeeklyRun(stage.Host.Now()) {
		return text.T("This week's run")
	}
	return text.T("Run {number}", text.Number(int(number)))
}
