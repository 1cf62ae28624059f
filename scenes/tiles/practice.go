package tiles

import (
	"slices"

	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play"
)

// practice is a finished game played on from an earlier position, over its review.
type practice struct{ localExtras }

// playOn opens a practice from the position on show, in either line.
func (r *review) playOn() {
	record := r.line.Record()
	record.Undone = nil
	record.Notes = rules.Notes{Seats: r.sparringSeats(), OpenHands: r.game.OpenHands, Short: r.game.Short, Helped: true}
	stage := r.table.screen.Stage
	game := local.Practise(stage.Store, reopen(record))
	t := sit(stage, game)
	t.screen.Detour = true
	stage.Push(t.screen.Contest(t, &practice{localExtras{extras{t}, game}}))
}

// sparringSeats gives the reviewed seat to a person, and those of people who are elsewhere to Adept.
func (r *review) sparringSeats() []rules.Player {
	seats := match.Seated(r.game.Seats, len(r.players()))
	for seat := range rules.Seat(len(seats)) {
		together := slices.Contains(r.here, seat) && slices.Contains(r.here, r.seat)
		if seat == r.seat {
			seats[seat].Level, seats[seat].HandedOver = rules.Human, false
		} else if isPerson(seats[seat]) && !together {
			seats[seat].Level = rules.Adept
		}
	}
	return seats
}

func (p *practice) backButton() ui.Button {
	screen := p.table.screen
	return ui.Button{Label: text.T("Back to the review"), Do: screen.Closing(screen.Stage.Pop)}
}

func (p *practice) Pause() (string, [][]ui.Button) {
	return text.T("This is practice: it is not saved, and changes no series or record."), [][]ui.Button{{p.backButton()}}
}

func (p *practice) Prompt() play.Prompt {
	prompt := p.prompt(p.ended)
	if prompt.Words == "" {
		return prompt
	}
	return play.Offer(prompt.Words, text.T("Review"), p.backButton().Do)
}

func (p *practice) Ending() (float64, func()) { return 0, p.showEnding }

func (p *practice) showEnding() {
	stage, winner := p.table.screen.Stage, p.table.players()[p.table.view().Winner()]
	page := scenes.NewDialog(stage, text.T("{player} wins!", winner.Name), func(f *ui.Form) {
		f.Text(text.T("This is practice: it is not saved, and changes no series or record."))
		back := p.backButton()
		back.Primary = true
		f.Footer = []ui.Button{back}
	})
	page.Interrupts()
	stage.Push(page)
}
