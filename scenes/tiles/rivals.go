package tiles

import (
	"slices"

	"pyramids/internal/journey"
	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes"
	"pyramids/scenes/ceremony"
	"pyramids/sprites"
)

// strongestRival is the computer of the highest level, leaving out any that plays for a person.
func (ps players) strongestRival() (rival rules.Player, found bool) {
	for _, level := range slices.Backward(rules.Computers()) {
		if i := slices.IndexFunc(ps, func(p rules.Player) bool { return p.Level == level && !p.HandedOver }); i >= 0 {
			return ps[i], true
		}
	}
	return rules.Player{}, false
}

func quote(speaker rules.Player, words string) string {
	return text.T("{player}: “{words}”", speaker.Name, words)
}

// greeting is what the strongest rival says while a seat is choosing its first tile, and otherwise nothing.
func (t *Table) greeting(to rules.Seat) string {
	view := t.view()
	rival, found := t.players().strongestRival()
	if !found || view.IsFalling() || view.Turns() != int(to) || view.Actor() != to || !t.screen.Choosing() {
		return ""
	}
	return quote(rival, text.RivalVoice(rival.Level).Greeting)
}

// lastWord has a rival who won gloat, or else the strongest concede. They speak only to people.
func (e *ending) lastWord() (line ceremony.Line, said bool) {
	rival, found := e.players().strongestRival()
	winner := e.winner()
	switch {
	case !found || winner.HandedOver || !slices.ContainsFunc(e.players(), rules.Player.IsPerson):
		return line, false
	case winner.IsPerson():
		return ceremony.Line{Words: quote(rival, text.RivalVoice(rival.Level).Concession), Speaker: &rival}, true
	default:
		return ceremony.Line{Words: quote(winner, text.RivalVoice(winner.Level).Gloat), Speaker: &winner}, true
	}
}

// rivalry is a lone person's record against the strongest rival at the table. It is empty in any other game.
func (e *ending) rivalry() (rules.Level, stats.Score) {
	rival, found := e.players().strongestRival()
	if !found || len(e.people()) != 1 {
		return rules.Human, stats.Score{}
	}
	return rival.Level, e.persons()[0].Against[rival.Level]
}

func (e *ending) rivalNews() (line ceremony.Line, told bool) {
	switch level, record := e.rivalry(); {
	case record.Played == 0:
		return line, false
	case e.winner().IsPerson() && record.Won == 1 && !e.game.Helped && !e.game.Borrowed && !e.here.Repeat():
		return ceremony.Line{Words: text.T("Your first win against {rival}!", text.Rival(level)), Glyph: sprites.Crown}, true
	default:
		return ceremony.Line{Words: text.T("Against {rival}: {record}", text.Rival(level), RivalRecord(record)), Glyph: sprites.Chart}, true
	}
}

// nextRival is a stronger one to try after a win, or a weaker after a loss, or rules.Human if there is none.
func (e *ending) nextRival() rules.Level {
	level, record := e.rivalry()
	if record.Played == 0 {
		return rules.Human
	}
	next := e.persons()[0].NextRival()
	if stronger := stats.Anchor(next) > stats.Anchor(level); next == level || stronger != e.winner().IsPerson() {
		return rules.Human
	}
	return next
}

// RivalRecord is a person's record against a rival, in a few words.
func RivalRecord(r stats.Score) string {
	record := text.T("won {won} of {played}", text.Number(r.Won+r.Helped), text.Number(r.Played))
	if r.Helped > 0 {
		return text.T("{record} ({helped} with help)", record, text.Number(r.Helped))
	}
	return record
}

func (e *ending) rematch() {
	e.stage.Replace(e.screen, Start(e.stage, match.Tiles{Game: e.game}.Rematch()))
}

// challenge starts a duel between the one person and a rival, and has the set-up remember that rival.
func (e *ending) challenge(level rules.Level) {
	options, players := e.game.Options, match.Named(e.game.Seats, e.game.Options.Players)
	options.Players = 2
	person := players[rules.FirstPerson(e.players())]
	next := match.DealTiles(match.RandomDeal(), options, e.game.Short)
	next.Seats, next.Rated = duelSeats(person, level), e.game.Rated
	if second := &e.stage.Settings.Seats[1]; second.Level != rules.Human {
		second.Level = level
	}
	e.stage.Replace(e.screen, Start(e.stage, next))
}

// Match is the screen for the duel that ends a stretch: an unfinished one, or else a new one.
func Match(stage *scenes.Stage, stretch int) scenes.Scene {
	id := string(journey.MatchID(stretch))
	if game, ok := local.ResumeLatest(stage.Store, rules.Flaming, func(save store.Save) bool { return save.Record.Journey == id }); ok {
		return Play(stage, game)
	}
	duel := flaming.NewGame(match.RandomDeal(), flaming.DefaultOptions())
	duel.Seats = duelSeats(stage.Settings.Person(), journey.Rival(stretch))
	duel.Journey = id
	return Start(stage, duel)
}

// duelSeats puts a person first, and a rival in the next colour.
func duelSeats(person rules.Player, rival rules.Level) []rules.Player {
	return []rules.Player{person, {Colour: (person.Colour + 1) % flaming.MaxPlayers, Level: rival}}
}
