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

func (e *extras) dayRows(f *ui.Form) {
	if day, daily := e.game.Day(); daily {
		pages.AddDayNews(e.stage, f, day)
	}
}

// cornerButton copies the result of a daily deal, as sharing its moves would spoil it.
func (e *extras) cornerButton() ui.Button {
	if day, daily := e.game.Day(); daily {
		return pages.CopyDayButton(e.stage, day)
	}
	return play.ShareButton(e.stage, e.game.Shared)
}
