// Package daily is the calendar of daily deals and puzzles.
package daily

import (
	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/internal/store"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

type calendar struct {
	scenes.Base
	today, chosen journey.Day
	month         journey.Month // the one in view

	habit      journey.Habit
	unfinished []store.Save
	deal       *deal // the chosen day's
	away       bool  // another window had the focus, and may have played
	introduced bool  // the calendar has been read out since it last came to the top
}

// New makes the calendar, with today chosen.
func New(stage *scenes.Stage) scenes.Scene {
	c := &calendar{Base: scenes.NewBase(stage), today: journey.DayOf(stage.Host.Now())}
	c.turnTo(c.today)
	stage.Store.RelistResults()
	return c
}

func (c *calendar) turnTo(day journey.Day) {
	c.chosen, c.month, c.deal = day, day.Month(), newDeal(day)
}

// ChosenDay lets a game know that it was opened from the calendar.
func (c *calendar) ChosenDay() journey.Day { return c.chosen }

func (c *calendar) choose(day journey.Day) {
	if day != c.chosen {
		c.turnTo(day)
	}
	c.month = day.Month()
	c.build()
	c.Focus(c.Root.WithID(c.nextToPlay()))
	c.Stage.Announce(c.dayWords())
}

func (c *calendar) turnMonth(months journey.Month) {
	c.month = min(c.month+months, c.today.Month())
	c.build()
	c.Stage.Announce(c.monthWords())
}

func (c *calendar) Layout(geom.Vec) {
	c.followClock()
	c.habit, c.unfinished = journey.HabitOf(c.Stage.Store), c.Stage.Store.Games()
	c.build()
	if !c.introduced && c.Stage.Top() == scenes.Scene(c) {
		c.introduced = true
		c.Focus(c.Root.WithID(c.nextToPlay()))
		c.Stage.Announce(text.T("{title} — {contents}", text.T("Daily"), text.Join(c.streakWords(), c.dayWords(), c.monthWords())))
	}
}

// Suspend is called when another scene covers the calendar.
func (c *calendar) Suspend() { c.introduced = false }

// followClock moves on at midnight, or back with the clock. A day that the player chose stays, unless it is now to come.
func (c *calendar) followClock() (moved bool) {
	before := c.today
	c.today = journey.DayOf(c.Stage.Host.Now())
	if c.today == before {
		return false
	}
	if c.chosen == before || c.chosen > c.today {
		c.turnTo(c.today)
	}
	c.month, c.introduced = min(c.month, c.today.Month()), false
	return true
}

func (c *calendar) Update(float64) {
	returned := c.away && !c.Stage.Away
	c.away = c.Stage.Away
	if c.followClock() || returned {
		c.Layout(c.Stage.Size())
	}
	if !c.deal.graded() && c.Stage.Work(c.deal.step) {
		c.Stage.Redraw()
		c.Stage.Announce(c.deal.spoken())
	}
}

func (c *calendar) Key(k input.Key) bool {
	switch k.Action() {
	case action.Back:
		c.Stage.Pop()
	case action.PageUp, action.ToStart:
		c.turnMonth(-1)
	case action.PageDown, action.ToEnd:
		c.turnMonth(1)
	default:
		return false
	}
	return true
}

func (c *calendar) build() {
	plan := planFor(c.Stage.Size())
	c.Root.Clear()
	c.addBanner(plan.banner)
	c.addDay(plan.day, plan.pad)
	c.addMonth(plan.month, plan.pad)
	c.Root.Add(ui.Button{ID: scenes.CloseID, Name: text.T("Close"), Glyph: sprites.ArrowLeft, Do: c.Stage.Pop}.Node(plan.back))
	c.Stage.Redraw()
}
