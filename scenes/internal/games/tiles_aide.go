package games

import (
	"pyramids/audio"
	"pyramids/internal/referee"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
	"pyramids/scenes/internal/play"
	"pyramids/scenes/internal/table"
	"pyramids/scenes/ui"
)

// tilesAide is a real tile game's hints and notes.
type tilesAide struct {
	*tiles
	contest *play.Contest
	referee *referee.Play
	hint    *bot.Search // Master's, while it is thinking
}

func (t *tiles) aide(contest *play.Contest) play.Aide {
	return &tilesAide{tiles: t, contest: contest, referee: contest.Referee}
}

func (*tilesAide) Readings([]play.Reading) []play.Reading { return nil }
func (*tilesAide) Touched()                               {}
func (a *tilesAide) Changed()                             { a.hint = nil }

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
	if a.match.Deal != 0 && (!a.referee.Secret() || a.over()) {
		facts = append(facts, text.T("deal {number}", a.match.Deal.String()))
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
	now := a.match.Now()
	a.hint = bot.NewSearch(now.View(now.Actor()), rules.Master)
	a.contest.Screen.Note.Say(text.T("Master is thinking…"))
}

func (a *tilesAide) Update(float64) {
	if a.hint == nil {
		return
	}
	var move flaming.Move
	found := a.stage.Work(func() (chosen bool) {
		move, chosen = a.hint.Step()
		return chosen
	})
	if found {
		a.stage.Play(audio.Hint)
		a.contest.Advise(table.Advice{Move: move}, text.Join(a.suggestion(move), text.T(reasons[a.hint.Motive()])))
		a.hint = nil
	}
}

var reasons = map[bot.Motive]string{
	bot.Wins:      text.Later("It wins the game."),
	bot.Curses:    text.Later("The Curse hands the tiles to another player."),
	bot.Traps:     text.Later("It is safe, and the next player may well have no safe move."),
	bot.Sheds:     text.Later("It costs nothing now, and would be hard to place later."),
	bot.Stands:    text.Later("It is safe, and keeps your best tiles."),
	bot.LeastHarm: text.Later("It looks the least costly."),
	bot.Sacrifice: text.Later("It risks tiles now, but wins more often."),
}

func (a *tilesAide) suggestion(m flaming.Move) string {
	switch {
	case m.Fall == flaming.Left:
		return text.T("Master would let it fall left.")
	case m.Fall == flaming.Right:
		return text.T("Master would let it fall right.")
	case m.Cell.Row == 0:
		return text.T("Master would put {tile} on the ground.", text.Tile(m.Tile))
	default:
		view := a.match.Now().View(rules.NoSeat)
		beneath := view.Board().Beneath(m.Cell)
		return text.T("Master would put {tile} on {left} and {right}.", text.Tile(m.Tile), text.Tile(beneath[0].Tile), text.Tile(beneath[1].Tile))
	}
}
