package tiles

import (
	"pyramids/internal/local"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play"
)

// practice is a finished game played on from an earlier position, over the page of its results.
type practice struct{ localExtras }

// playOn opens a practice in place of the review.
func (e *ending) playOn(moves int) {
	record := e.game.Record()
	record.Moves, record.Undone = record.Moves[:moves], nil
	record.Notes = rules.Notes{Seats: e.game.Seats, OpenHands: e.game.OpenHands, Short: e.game.Short, Helped: true}
	if e.online != nil {
		record.Seats = e.online.sparringSeats(e.game.Seats)
	}
	game := local.Practise(e.stage.Store, reopen(record))
	t := sit(e.stage, game)
	e.stage.Replace(e.stage.Top(), t.screen.Contest(t, &practice{localExtras{extras{t}, game}}))
}

func (p *practice) backButton() ui.Button {
	screen := p.table.screen
	return ui.Button{Label: text.T("Back to the results"), Do: screen.Closing(screen.Stage.Pop)}
}

func (p *practice) Pause() (string, [][]ui.Button) {
	return text.T("This is practice: it is not saved, and changes no series or record."), [][]ui.Button{{p.backButton()}}
}

func (p *practice) Prompt() play.Prompt {
	prompt := p.prompt(p.ended)
	if prompt.Words == "" {
		return prompt
	}
	return play.Offer(prompt.Words, text.T("Results"), p.backButton().Do)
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
