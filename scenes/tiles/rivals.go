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
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
)

// rivalNews gives a lone person their record against the strongest rival at the table.
// It returns another rival to try next, or rules.Human if there is none.
func (e *ending) rivalNews(f *ui.Form, results []stats.Result) rules.Level {
	rank := -1
	for _, p := range e.players() {
		rank = max(rank, slices.Index(rules.Computers(), p.Level))
	}
	if rank < 0 || len(e.people()) != 1 || e.online != nil {
		return rules.Human
	}
	level := rules.Computers()[rank]
	record := stats.Rivalries(results)[level]
	if e.winner().Level == rules.Human && record.Won == 1 && !e.game.Helped && !e.game.Borrowed && !e.here.Repeat() {
		f.News(text.T("Your first win against {rival}!", text.Rival(level)))
	} else if record.Played > 0 {
		f.Styled(text.T("Against {rival}: {record}", text.Rival(level), RivalRecord(record)), ui.Small.At(graph.Centre))
	}
	if next := stats.NextRival(results); next != level && record.Played > 0 {
		return next
	}
	return rules.Human
}

// RivalRecord is the people's record against a rival, in a few words.
func RivalRecord(r stats.Rivalry) string {
	record := text.T("won {won} of {played}", text.Number(r.Won+r.Helped), text.Number(r.Played))
	if r.Helped > 0 {
		return text.T("{record} ({helped} with help)", record, text.Number(r.Helped))
	}
	return record
}

// rematch moves everyone up a seat, since seat 0 always starts. A person keeps the name of their first seat.
func (e *ending) rematch() {
	seats := match.Seated(e.game.Seats, e.game.Options.Players)
	for i, named := range match.Named(seats, len(seats)) {
		seats[i].Colour = named.Colour
		if named.Level == rules.Human {
			seats[i].Name = named.Name
		}
	}
	next := match.DealTiles(match.RandomDeal(), e.game.Options, e.game.Short)
	next.Seats, next.OpenHands, next.Series = slices.Concat(seats[1:], seats[:1]), e.game.OpenHands, match.Tiles{Game: e.game}.SeriesID()
	next.Journey = e.game.Journey
	e.stage.Replace(e.screen, Start(e.stage, next))
}

// challenge starts a duel between the one person and a rival, and has the set-up remember that rival.
func (e *ending) challenge(level rules.Level) {
	options, players := e.game.Options, match.Named(e.game.Seats, e.game.Options.Players)
	options.Players = 2
	person := players[slices.IndexFunc(players, isPerson)]
	next := match.DealTiles(match.RandomDeal(), options, e.game.Short)
	next.Seats = duelSeats(person, level)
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
