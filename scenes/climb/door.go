// Package climb is the Climb as a player meets it: its door, what stands around its puzzles, and its ending.
package climb

import (
	"slices"

	"pyramids/internal/climb"
	"pyramids/internal/geom"
	"pyramids/internal/local"
	"pyramids/internal/ondemand"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/sprites"
)

const mostRecent = 4

// door is where a climb is begun or continued. It stays beneath the climb.
type door struct {
	*scenes.Page
	pool  *climb.Pool
	state ondemand.State
	wish  func() // what the player asked for before the puzzles had come
}

// Open goes to the mode's door.
func Open(stage *scenes.Stage) {
	d := &door{}
	climb.Puzzles.Retry()
	d.pool, d.state = climb.Puzzles.Get()
	d.Page = scenes.NewPage(stage, text.T("The Climb"), d.fill)
	d.Corner = ui.Button{Label: text.T("Rules"), Glyph: sprites.Book, Do: pages.Opens(stage, rulesPage)}
	d.Tick = d.awaitPuzzles
	stage.Push(d.Page)
}

func (d *door) awaitPuzzles() {
	was := d.state
	if d.pool, d.state = climb.Puzzles.Get(); d.state != was {
		d.Refresh()
	}
	d.grantWish()
}

// withPuzzles is what a button does: at once, or as soon as the puzzles have come.
func (d *door) withPuzzles(do func()) func() {
	return func() {
		d.wish = do
		d.grantWish()
	}
}

func (d *door) grantWish() {
	if wish := d.wish; wish != nil && d.state == ondemand.Ready {
		d.wish = nil
		wish()
	}
}

// show puts a scene straight over the door.
func (d *door) show(scene scenes.Scene) {
	d.Stage.Return(d.Page)
	d.Stage.Push(scene)
}

func (d *door) enter() { d.goOn(local.EnterClimb(d.Stage.Store, d.pool)) }

func (d *door) fill(f *ui.Form) {
	logs, best := local.AllClimbs(d.Stage.Store), local.BestHeights(d.Stage.Store)
	current, unfinished := logs.Unfinished()
	ended := slices.DeleteFunc(logs, func(l local.ClimbLog) bool { return !l.Ended() })
	enter := ui.Button{ID: "enter", Label: text.T("Begin the climb"), Primary: true, Do: d.withPuzzles(d.enter)}
	standing := best.Height
	if unfinished {
		standing = current.Height()
		enter.Label = text.Facts(text.T("Continue"), heightWords(current.Height()))
	}
	switch {
	case d.state == ondemand.Failed:
		f.Problem(text.T("The puzzles could not be fetched. Check your connection, and try again."))
		enter.Label, enter.Do = text.T("Try again"), climb.Puzzles.Retry
	case d.wish != nil:
		f.Aside(text.T("Fetching the puzzles…"))
	}
	f.Footer = []ui.Button{enter}
	d.addPyramid(f, standing, best.Height)
	if len(ended) == 0 || best.Height == 0 { // a row of noughts would tell nothing
		addRules(f)
	} else {
		f.Figures(append(Bests(best), ui.Figure{Label: text.T("Climbs"), Value: text.Number(len(ended))})...)
	}
	if len(ended) > 0 {
		f.Heading(text.T("Recent climbs"))
	}
	for _, log := range ended[:min(len(ended), mostRecent)] {
		f.Buttons(d.recentButton(log, best.Height))
	}
}

// Bests is the figures that the door and the statistics show.
func Bests(best local.Heights) []ui.Figure {
	return []ui.Figure{
		{Label: text.T("Best height"), Value: text.Number(best.Height)},
		{Label: text.T("Highest with no miss"), Value: text.Number(best.Clean)},
	}
}

func (d *door) addPyramid(f *ui.Form, height, best int) {
	f.Paint(geom.Clamp(d.Stage.Size().Y*0.2, 72, 170), func(c *graph.Canvas, box geom.Rect) {
		c.Frame(sprites.Well, box, sprites.White)
		c.Light(box.Centre(), box.H*1.6, sprites.Amber.Fade(0.25))
		paintWhole(c, box.Inset(ui.Pad, ui.Gap), climber{d.Stage.Settings.Person(), sprites.Calm, float64(height)}, height, best)
	})
}

func (d *door) recentButton(log local.ClimbLog, best int) ui.Button {
	began := log.Journal().Began().In(d.Stage.Host.Now().Location())
	b := ui.Button{
		Label: heightWords(log.Height()), Detail: text.Facts(placeAt(log.Height()), text.Day(began)), Glyph: sprites.Chart,
		Do: d.withPuzzles(func() { d.ending(log).Resume() }),
	}
	if log.Height() == best && best > 0 {
		b.Glyph = sprites.Crown
	}
	return b
}

func addRules(f *ui.Form) {
	f.Legend(sprites.Gold, sprites.Crown, text.T("Each tile puzzle that you solve takes you one step higher. They grow ever harder."))
	f.Legend(lifeColour, sprites.Ankh, text.T("You have one try at each, with no hint or undo. The third miss ends the climb."))
	f.Legend(sprites.Turquoise, sprites.Last, text.T("You may skip one puzzle. There is no clock."))
}

func rulesPage(stage *scenes.Stage) *scenes.Page {
	page := scenes.NewDialog(stage, text.T("The Climb"), func(f *ui.Form) {
		addRules(f)
		f.Footer = []ui.Button{{Label: text.T("Flaming Pyramids rules"), Do: pages.Opens(stage, pages.FlamingRules)}}
	})
	page.Width = 620
	return page
}

func heightWords(height int) string { return text.T("Height {number}", text.Number(height)) }
