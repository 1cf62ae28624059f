package tiles

import (
	"slices"

	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes/ceremony"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play"
	"pyramids/sprites"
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
		} else if seats[seat].IsPerson() && !together {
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
	ended := p.ended()
	ceremony.New(ended.stage, func() ceremony.Outcome {
		o := ended.outcome()
		o.News = slices.Insert(o.News, 0, ceremony.Line{Words: text.T("This is practice: it is not saved, and changes no series or record."), Glyph: sprites.School})
		o.Main, o.Second, o.Lesser = p.backButton(), ui.Button{}, nil
		o.Main.Primary = true
		return o
	}).Begin()
}
