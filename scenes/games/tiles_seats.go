package games

import (
	"slices"

	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// Tools offers to hide a hand that has come up for the wrong person.
func (a *tilesAide) Tools() []ui.Button {
	if !a.referee.Secret() {
		return nil
	}
	return []ui.Button{{
		ID: "hide", Label: text.T("Hide"), Name: text.T("Hide the hand"), Glyph: sprites.Person,
		Do: a.hideHand, Off: func() bool { return !a.contest.Screen.Choosing() },
	}}
}

func (a *tilesAide) Act(act action.Action) bool {
	if act == action.HideHand {
		a.hideHand()
	}
	return act == action.HideHand
}

func (a *tilesAide) hideHand() {
	if a.contest.Screen.Choosing() {
		a.referee.HideHand()
	}
}

func (a *tilesAide) PauseRows() (rows [][]ui.Button) {
	if a.over() {
		return nil
	}
	if a.referee.People() > 0 {
		rows = append(rows, []ui.Button{{Label: text.T("Hand a seat to a computer"), Glyph: sprites.Computer, Do: a.showSeats}})
	}
	if slices.ContainsFunc(a.match.Players(), func(p rules.Player) bool { return p.HandedOver }) {
		rows = append(rows, []ui.Button{{Label: text.T("Take a seat back"), Glyph: sprites.Person, Do: a.showHandedSeats}})
	}
	return rows
}

// showSeats lets a player who is leaving hand their seat to a computer.
func (a *tilesAide) showSeats() {
	page := scenes.NewDialog(a.stage, text.T("Leave a seat"), func(f *ui.Form) {
		f.Aside(text.T("A computer plays the seat, in any rematch too, until it is taken back from the pause menu."))
		for seat, p := range a.match.Players() {
			if p.Level != rules.Human {
				continue
			}
			f.Styled(p.Name, ui.Strong.In(ui.PlayerColours[p.Colour].Colour))
			var buttons []ui.Button
			for _, level := range rules.Computers() {
				buttons = append(buttons, ui.Button{
					Label: text.Level(level), Name: text.T("{level} for {player}", text.Level(level), p.Name),
					Do: a.reseat(seat, level, text.T("{level} now plays for {player}.", text.Level(level), p.Name)),
				})
			}
			for row := range slices.Chunk(buttons, 3) {
				f.Buttons(row...)
			}
		}
	})
	page.First = scenes.CloseID
	a.stage.Push(page)
}

func (a *tilesAide) showHandedSeats() {
	page := scenes.NewDialog(a.stage, text.T("Take a seat back"), func(f *ui.Form) {
		f.Aside(text.T("If the computer has moved for it, the game counts as helped."))
		for seat, p := range a.match.Players() {
			if p.HandedOver {
				f.Buttons(ui.Button{
					Label: text.T("Seat {number}: {player}", text.Number(seat+1), p.Name), Glyph: sprites.Person,
					Do: a.reseat(seat, rules.Human, text.T("Seat {number} is a person's again.", text.Number(seat+1))),
				})
			}
		}
	})
	page.First = scenes.CloseID
	a.stage.Push(page)
}

func (a *tilesAide) reseat(seat int, level rules.Level, news string) func() {
	return a.contest.Screen.Closing(func() {
		a.referee.Reseat(rules.Seat(seat), level)
		a.stage.Toast(news)
	})
}
