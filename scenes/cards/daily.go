package cards

import (
	"slices"

	"pyramids/internal/journey"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/play"
	"pyramids/scenes/tiles"
)

// calendar is the scene from which the dailies are opened.
type calendar interface{ ChosenDay() journey.Day }

// leaveDailyButton goes back to the calendar, or to the menu if the game was continued from there.
func leaveDailyButton(stage *scenes.Stage) ui.Button {
	for _, scene := range slices.Backward(stage.Scenes()) {
		if _, ok := scene.(calendar); ok {
			return ui.Button{Label: text.T("Calendar"), Do: func() { stage.Return(scene) }}
		}
	}
	return pages.MainMenuButton(stage)
}

// dailyButtons lead on to the day's puzzle, if that is still to be solved. A deal that is not won stays saved.
func (e *extras) dailyButtons(day journey.Day) []ui.Button {
	leave := leaveDailyButton(e.stage)
	switch {
	case !e.won() && !e.game.Notes().Cleared:
		return []ui.Button{{Label: text.T("Start again"), Primary: true, Do: e.game.Restart}, leave}
	case journey.HabitOf(e.stage.Store).Stars(day) == 0:
		puzzle := func() { e.stage.Replace(e.screen, tiles.Level(e.stage, journey.Daily(day))) }
		return []ui.Button{{Label: text.T("The puzzle"), Name: text.T("On to the day's puzzle"), Primary: true, Do: puzzle}, leave}
	default:
		leave.Primary = true
		return []ui.Button{leave}
	}
}

// dayRows say what a daily deal has done for the streak and the month.
func (e *extras) dayRows(f *ui.Form) {
	day, daily := e.game.Day()
	if !daily {
		return
	}
	habit, today := journey.HabitOf(e.stage.Store), journey.DayOf(e.stage.Host.Now())
	switch streak := habit.Streak(today); {
	case !habit.OnTime(day):
		f.Aside(text.T("It counts towards the month's badge, but is too late for the streak."))
	case day < today-1: // the streak has not changed
	case streak == 1:
		f.News(text.T("A streak has begun."))
	case streak >= habit.BestStreak(today):
		f.News(text.N(streak, "{n} day in a row: your best.", "{n} days in a row: your best."))
	default:
		f.News(text.N(streak, "{n} day in a row.", "{n} days in a row."))
	}
	if habit.Full(day.Month()) {
		f.News(text.T("{month} is complete!", text.Month(day.Time())))
	}
}

// cornerButton copies the result of a daily deal, as sharing its moves would spoil it.
func (e *extras) cornerButton() ui.Button {
	if day, daily := e.game.Day(); daily {
		return pages.CopyDayButton(e.stage, day)
	}
	return play.ShareButton(e.stage, e.game.Shared)
}
