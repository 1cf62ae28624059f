package cards

import (
	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/store"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
	"pyramids/scenes"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// shuffling is the moment, usually one frame, in which a deal is found.
type shuffling struct {
	scenes.Base
	search func() (next scenes.Scene)
	waited float64
}

// Shuffling repeats a small step of a search until that gives a scene, which takes its place.
func Shuffling(stage *scenes.Stage, search func() (next scenes.Scene)) scenes.Scene {
	return &shuffling{Base: scenes.NewBase(stage), search: search}
}

// dealing is the search for a winnable deal.
type dealing struct {
	stage   *scenes.Stage
	dealer  *solver.Dealer
	options solitaire.Options
	notes   rules.Notes
}

// quietSeconds is how long a search shows nothing, so that a quick one does not flash its words.
const quietSeconds = 0.4

// Deal starts a new game: a winnable one of a grade, or any at all for rules.Ungraded.
func Deal(stage *scenes.Stage, o solitaire.Options, grade rules.Grade) scenes.Scene {
	if grade == rules.Ungraded {
		return Start(stage, solitaire.NewGame(match.RandomDeal(), o))
	}
	dealer := solver.NewDealer(match.RandomDeal(), o, grade)
	return Shuffling(stage, dealing{stage: stage, dealer: dealer, options: o, notes: rules.Notes{Grade: grade}}.step)
}

// Daily goes on with a date's deal if it is under way, and otherwise starts it. No other game is touched.
func Daily(stage *scenes.Stage, day journey.Day) scenes.Scene {
	if game, ok := local.ResumeLatest(stage.Store, rules.Solitaire, func(save store.Save) bool { return IsDaily(save, day) }); ok {
		return Play(stage, game)
	}
	return Shuffling(stage, dealing{stage: stage, dealer: DailyDealer(day), options: solitaire.DefaultOptions(), notes: rules.Notes{Daily: day.String()}}.step)
}

// IsDaily reports whether a save is the player's own try at a date's deal.
func IsDaily(save store.Save, day journey.Day) bool {
	return save.Record.Daily == day.String() && !save.Record.Borrowed
}

// DailyDealer looks for a date's deal.
func DailyDealer(day journey.Day) *solver.Dealer {
	year, month, date := day.Time().Date()
	return solver.NewDailyDealer(year, int(month), date)
}

func (d *shuffling) Layout(size geom.Vec) {
	d.Root.Clear()
	words := text.T("Shuffling…")
	plate := geom.Around(size.Mul(0.5), geom.V(ui.Display.Width(words)+3*ui.Pad, 56))
	d.Root.Add(ui.Painted(plate, func(c *graph.Canvas, box geom.Rect) {
		c.Box(box, box.H/2, sprites.Night.Fade(0.75)) // gold alone is lost on a bright sky
		c.Text(words, box, ui.Display.At(graph.Centre))
	}))
}

func (d *shuffling) Update(dt float64) {
	d.waited += dt
	d.Root.Hidden = d.waited < quietSeconds
	d.Stage.Redraw()
	var next scenes.Scene
	found := d.Stage.Work(func() bool {
		next = d.search()
		return next != nil
	})
	if found {
		d.Stage.Replace(d, next)
	}
}

func (d dealing) step() scenes.Scene {
	switch deal, found := d.dealer.Step(); {
	case found:
		game := solitaire.NewGame(deal, d.options)
		game.Notes = d.notes
		return Start(d.stage, game)
	case d.dealer.Exhausted():
		return d.noDealPage()
	default:
		return nil
	}
}

func (d dealing) noDealPage() *scenes.Page {
	var page *scenes.Page
	deal := func(grade rules.Grade) func() {
		return func() { d.stage.Replace(page, Deal(d.stage, d.options, grade)) }
	}
	page = scenes.NewDialog(d.stage, text.T("No deal found"), func(f *ui.Form) {
		f.Text(text.T("The search found no deal of that grade under these rules. They are very rare, if there are any."))
		f.Aside(text.Facts(text.Rules(d.options), text.Grade(d.notes.Grade)))
		f.Footer = []ui.Button{
			{Label: text.T("Look again"), Primary: true, Do: deal(d.notes.Grade)},
			{Label: text.T("Any deal"), Do: deal(rules.Ungraded)},
		}
	})
	return page
}

// Key lets the player leave a long search.
func (d *shuffling) Key(k input.Key) bool {
	if k.Action() == action.Back {
		d.Stage.Pop()
	}
	return true
}

func (e *extras) askNewDeal() {
	if !e.game.UnderWay() {
		e.newDeal()
		return
	}
	question := text.T("It is not finished, and its moves will be gone.")
	switch atStake := e.game.AtStake(); {
	case atStake && e.game.Notes().Cleared:
		question = text.T("You keep the bronze medal, but it will not count as a win.")
	case atStake:
		question = text.T("It is not finished, so it will count as a loss.")
	}
	scenes.Confirm(e.stage, text.T("Give up this game?"), question, text.T("New deal"), e.newDeal)
}

// newDeal keeps the game's rules, unless they were the daily deal's and not the player's choice.
func (e *extras) newDeal() {
	options := e.view().Options
	if e.game.Notes().Daily != "" {
		options = e.stage.Settings.Solitaire
	}
	e.game.GiveUp()
	e.stage.Replace(e.screen, Deal(e.stage, options, e.stage.Settings.Grade))
}
