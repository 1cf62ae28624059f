package tileboard

import (
	"strings"

	"pyramids/internal/match"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes"
	"pyramids/scenes/pages"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

// about names the rules in play, and the deal once it can give nothing away.
func (b *Board) about() string {
	parts := []string{ui.Count(len(b.seats), "player")}
	if b.game.Options.Curse {
		parts = append(parts, "the Curse")
	}
	if b.game.Options.FireDie {
		parts = append(parts, "the fire die")
	}
	if b.game.Deal != 0 && (!b.secret() || b.phase == finished) {
		parts = append(parts, "deal "+b.game.Deal.String())
	}
	return strings.Join(parts, " · ")
}

func (b *Board) pause() {
	var extra [][]ui.Button
	if b.lesson == nil && b.humans() > 0 && b.game.Now().Winner() == rules.NoSeat {
		extra = append(extra, []ui.Button{{Label: "Hand a seat to a computer", Glyph: sprites.Computer, Do: b.showSeats}})
	}
	if b.lesson == nil {
		share := pages.ShareButton(b.Stage, b.game)
		if b.secret() && b.phase != finished {
			share.Detail, share.Off = "Only at the end: it shows every hand", func() bool { return true }
		}
		extra = append(extra, []ui.Button{share})
	}
	b.Stage.Push(pages.Pause(b.Stage, b.about(), pages.FlamingRules, extra...))
}

func (b *Board) headline() string { return b.seats[b.view.Winner()].Name + " wins!" }

func (b *Board) resultsPage() *scenes.Page {
	page := scenes.NewDialog(b.Stage, b.headline(), b.results)
	page.Width = 680
	return page
}

func (b *Board) celebrate() {
	b.tally = b.game.Tally()
	b.Stage.Push(pages.Celebrate(b.resultsPage()))
}

func (b *Board) resultsButton() ui.Button {
	return ui.Button{Label: "Results", Primary: true, Do: func() { b.Stage.Push(b.resultsPage()) }}
}

// rematch moves everyone up a seat, since seat 0 always starts.
func (b *Board) rematch() {
	next := flaming.NewGame(match.RandomDeal(), b.game.Options)
	next.OpenHands = b.game.OpenHands
	for i := range b.seats {
		next.Seats = append(next.Seats, b.seats[(i+1)%len(b.seats)].Player)
	}
	b.Stage.Replace(b, New(b.Stage, next))
}
