package games

import (
	"pyramids/audio"
	"pyramids/internal/referee"
	"pyramids/internal/text"
	"pyramids/rules/flaming/bot"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play"
)

// tilesAide is a real tile game's hints and notes.
type tilesAide struct {
	*tiles
	contest *play.Contest
	referee *referee.Play
	hint    play.HintSearch // while one is being looked for
	review  *bot.Review
}

func (t *tiles) aide(contest *play.Contest) play.Aide {
	return &tilesAide{tiles: t, contest: contest, referee: contest.Referee}
}

func (*tilesAide) Readings([]play.Reading) []play.Reading { return nil }
func (*tilesAide) Touched()                               {}
func (a *tilesAide) Changed()                             { a.hint, a.review = nil, nil }

func (a *tilesAide) over() bool { return a.referee.Phase() == referee.Over }

// About names the rules in play, and the deal once it can give nothing away.
func (a *tilesAide) About() string {
	options := a.match.Options
	facts := []string{text.N(options.Players, "{n} player", "{n} players")}
	if options.Curse {
		facts = append(facts, text.T("the Curse"))
	}
	if options.FireDie {
		facts = append(facts, text.T("the fire die"))
	}
	if a.match.Short {
		facts = append(facts, text.T("short game (a house option)"))
	}
	if a.match.Deal != 0 && (!a.referee.Secret() || a.over()) {
		facts = append(facts, text.T("deal {number}", text.Deal(a.match.Deal)))
	}
	return text.Facts(facts...)
}

func (a *tilesAide) Prompt() play.Prompt {
	if !a.over() {
		return play.Prompt{}
	}
	results := ui.Button{Label: text.T("Results"), Primary: true, Do: func() { a.stage.Push(a.resultsPage()) }}
	return play.Prompt{Words: text.T("{player} has won.", a.name(a.match.Now().Winner())), Buttons: []ui.Button{results}}
}

func (a *tilesAide) Hint() {
	a.hint = a.tiles.Hint()
	a.contest.Screen.Note.Say(text.T("Master is thinking…"))
}

func (a *tilesAide) Update(float64) {
	if a.hint != nil {
		a.stage.Work(a.stepHint)
	}
}

func (a *tilesAide) stepHint() bool {
	advice, words, found := a.hint()
	if found {
		a.hint = nil
		a.stage.Play(audio.Hint)
		a.contest.Advise(advice, words)
	}
	return found
}
