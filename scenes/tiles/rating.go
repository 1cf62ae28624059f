package tiles

import (
	"slices"
	"strconv"

	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/ceremony"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/sprites"
)

// RatingWords names a rating. Like a year, it is written without grouping.
func RatingWords(points int) string { return text.T("Rating {points}", strconv.Itoa(points)) }

// RatingOf is a person's rating in words.
func RatingOf(p *stats.Person) string {
	if len(p.History) == 0 {
		return text.T("No rating yet")
	}
	return RatingWords(p.Rating().Points)
}

// Signed is a change of rating.
func Signed(change int) string {
	if change < 0 {
		return "−" + strconv.Itoa(-change)
	}
	return "+" + strconv.Itoa(change)
}

// ratingNews is what a rated game has done to each of its people.
func (e *ending) ratingNews() (lines ceremony.Lines) {
	if e.here.Void() {
		lines.Add(sprites.Lock, text.T("This game was given up or played differently elsewhere, so it is rated as a loss."))
	}
	for _, p := range e.persons() {
		i := slices.IndexFunc(p.History, func(step stats.Step) bool { return step.Game == e.game.ID })
		if i < 0 {
			continue
		}
		points := strconv.Itoa(p.History[i].Points)
		words := text.T("{player} is now rated {points} ({change})", pages.NameOf(p), points, Signed(p.History[i].Change))
		if i == 0 {
			words = text.T("First rating for {player}: {points}", pages.NameOf(p), points)
		}
		lines.Add(sprites.Chart, words)
	}
	return lines
}

// giveUpButton takes the place of handing a seat over, which a rated game does not allow.
func (e *localExtras) giveUpButton() ui.Button {
	stage := e.table.screen.Stage
	giveUp := func() {
		e.game.GiveUp()
		stage.Home()
		var ratings []string
		for _, p := range stage.Store.Roster().At(e.table.view().Players) {
			ratings = append(ratings, text.Stated(pages.NameOf(p), RatingOf(p)))
		}
		stage.Toast(text.Join(ratings...))
	}
	return ui.Button{Label: text.T("Give it up"), Do: func() {
		scenes.Confirm(stage, text.T("Rated game"), text.T("Giving it up counts as a loss."), text.T("Give it up"), giveUp)
	}}
}
