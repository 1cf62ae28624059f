package tiles

import (
	"slices"

	"pyramids/internal/local"
	"pyramids/internal/seat"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play"
	"pyramids/sprites"
)

// localExtras adds what only a game on this device has: passing the screen, and handing seats to computers.
type localExtras struct {
	extras
	game *local.Play
}

// Prompt has a rival greet the first person to move, but not again in a series, where a rated game says that it is.
func (e *localExtras) Prompt() play.Prompt {
	prompt := e.table.withDieLesson(e.prompt(e.ended))
	first := rules.FirstPerson(e.table.players())
	if greeting := e.table.greeting(first); greeting != "" && prompt.Words == "" && e.game.Notes().Series == "" {
		prompt.Words = text.Join(greeting, e.table.Prompt())
	}
	if e.game.Rated() && e.table.view().Turns() == int(first) && e.game.Phase() == seat.ToMove && prompt.Words == "" {
		prompt.Words = text.Join(ui.Sentence(text.T("Rated game")), e.table.Prompt())
	}
	return prompt
}

// Ending needs no delay, as the board has shown the last move to its end.
func (e *localExtras) Ending() (float64, func()) { return 0, func() { e.ended().ceremony().Begin() } }

func (e *localExtras) ended() *ending {
	ended := newEnding(e.table)
	ended.here = e.game
	return ended
}

// Tools offers to hide a hand that has come up for the wrong person.
func (e *localExtras) Tools() []ui.Button {
	if e.game.Offers().Passing == nil {
		return nil
	}
	return []ui.Button{{
		ID: "hide", Label: text.T("Hide"), Name: text.T("Hide the hand"), Glyph: sprites.Person,
		Do: e.hideHand, Off: func() bool { return !e.table.screen.Choosing() },
	}}
}

func (e *localExtras) Act(a action.Action) bool {
	switch {
	case a == action.HideHand:
		e.hideHand()
	case e.game.Rated() && (a == action.Undo || a == action.Hint):
		e.table.screen.Note.Refuse(text.T("A rated game has no hint or undo."))
	default:
		return false
	}
	return true
}

func (e *localExtras) hideHand() {
	if e.table.screen.Choosing() {
		e.game.HideHand()
	}
}

func (e *localExtras) Pause() (string, [][]ui.Button) {
	share := play.ShareButton(e.table.screen.Stage, e.game.Shared)
	facts := about(e.table.view(), e.game.Deal())
	if e.game.Rated() {
		facts = text.Facts(text.T("Rated game"), facts)
	}
	return facts, append(e.seatRows(), []ui.Button{share})
}

func (e *localExtras) seatRows() (rows [][]ui.Button) {
	if e.game.Phase() == seat.Over {
		return nil
	}
	if e.game.Rated() {
		return [][]ui.Button{{e.giveUpButton()}}
	}
	if e.game.People() > 0 {
		rows = append(rows, []ui.Button{{Label: text.T("Hand a seat to a computer"), Glyph: sprites.Computer, Do: e.showSeats}})
	}
	if slices.ContainsFunc(e.table.players(), func(p rules.Player) bool { return p.HandedOver }) {
		rows = append(rows, []ui.Button{{Label: text.T("Take a seat back"), Glyph: sprites.Person, Do: e.showHandedSeats}})
	}
	return rows
}

// showSeats lets a player who is leaving hand their seat to a computer.
func (e *localExtras) showSeats() {
	page := scenes.NewDialog(e.table.screen.Stage, text.T("Leave a seat"), func(f *ui.Form) {
		f.Aside(text.T("A computer plays the seat, in any rematch too, until it is taken back from the pause menu."))
		for place, p := range e.table.players() {
			if p.Level != rules.Human {
				continue
			}
			f.Styled(p.Name, ui.Strong.In(ui.PlayerColours[p.Colour].Colour))
			var buttons []ui.Button
			for _, level := range rules.Computers() {
				buttons = append(buttons, ui.Button{
					Label: text.Level(level), Name: text.T("{level} for {player}", text.Level(level), p.Name),
					Do: e.reseat(place, level, text.T("{level} now plays for {player}.", text.Level(level), p.Name)),
				})
			}
			for row := range slices.Chunk(buttons, 3) {
				f.Buttons(row...)
			}
		}
	})
	page.First = scenes.CloseID
	e.table.screen.Stage.Push(page)
}

func (e *localExtras) showHandedSeats() {
	page := scenes.NewDialog(e.table.screen.Stage, text.T("Take a seat back"), func(f *ui.Form) {
		f.Aside(text.T("If the computer has moved for it, the game counts as helped."))
		for place, p := range e.table.players() {
			if p.HandedOver {
				f.Buttons(ui.Button{
					Label: text.T("Seat {number}: {player}", text.Number(place+1), p.Name), Glyph: sprites.Person,
					Do: e.reseat(place, rules.Human, text.T("Seat {number} is a person's again.", text.Number(place+1))),
				})
			}
		}
	})
	page.First = scenes.CloseID
	e.table.screen.Stage.Push(page)
}

func (e *localExtras) reseat(place int, level rules.Level, news string) func() {
	return e.table.screen.Closing(func() {
		e.game.Reseat(rules.Seat(place), level)
		e.table.screen.Stage.Toast(news)
	})
}
