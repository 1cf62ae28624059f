package games

import (
	"slices"

	"pyramids/internal/journey"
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

// SeriesScore is a series in one line, with the leader first.
func SeriesScore(players []rules.Player, series stats.Series) string {
	players = slices.Clone(players)
	slices.SortStableFunc(players, func(x, y rules.Player) int { return series.Wins[y.Colour] - series.Wins[x.Colour] })
	var scores []string
	for _, p := range players {
		scores = append(scores, text.T("{player} {wins}", p.Name, text.Number(series.Wins[p.Colour])))
	}
	return text.N(series.Games, "Series after {n} game: {scores}.", "Series after {n} games: {scores}.", text.Series(scores))
}

// rivalNews gives a lone person their record against the strongest rival at the table.
// It returns another rival to try next, or rules.Human if there is none.
func (a *tilesAide) rivalNews(f *ui.Form, results []stats.Result) rules.Level {
	rank := -1
	for _, p := range a.match.Players() {
		rank = max(rank, slices.Index(rules.Computers(), p.Level))
	}
	if rank < 0 || a.referee.People() != 1 {
		return rules.Human
	}
	level := rules.Computers()[rank]
	record := stats.Rivalries(results)[level]
	if a.winner().Level == rules.Human && record.Won == 1 && !a.match.Helped && !a.match.Borrowed && !a.referee.Repeat() {
		newsRow(f, text.T("Your first win against {rival}!", text.Rival(level)))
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
func (a *tilesAide) rematch() {
	seats := match.Seated(a.match.Seats, a.match.Options.Players)
	for i, named := range match.Named(seats, len(seats)) {
		seats[i].Colour = named.Colour
		if named.Level == rules.Human {
			seats[i].Name = named.Name
		}
	}
	next := match.DealTiles(match.RandomDeal(), a.match.Options, a.match.Short)
	next.Seats, next.OpenHands, next.Series = slices.Concat(seats[1:], seats[:1]), a.match.OpenHands, a.match.SeriesID()
	next.Journey = a.match.Journey
	a.stage.Replace(a.contest.Screen, Start(a.stage, next))
}

// challenge starts a duel between the one person and a rival, and has the set-up remember that rival.
func (a *tilesAide) challenge(level rules.Level) {
	options, players := a.match.Options, match.Named(a.match.Seats, a.match.Options.Players)
	options.Players = 2
	person := players[slices.IndexFunc(players, func(p rules.Player) bool { return p.Level == rules.Human })]
	next := match.DealTiles(match.RandomDeal(), options, a.match.Short)
	next.Seats = duelSeats(person, level)
	if second := &a.stage.Settings.Seats[1]; second.Level != rules.Human {
		second.Level = level
	}
	a.stage.Replace(a.contest.Screen, Start(a.stage, next))
}

// Match is the screen for the duel that ends a stretch: an unfinished one, or else a new one.
func Match(stage *scenes.Stage, stretch int) scenes.Scene {
	id := string(journey.MatchID(stretch))
	if screen, ok := resume(stage, func(save store.Save) bool { return save.Record.Journey == id }); ok {
		return screen
	}
	duel := flaming.NewGame(match.RandomDeal(), flaming.DefaultOptions())
	duel.Seats = duelSeats(firstPerson(stage), journey.Rival(stretch))
	duel.Journey = id
	return Start(stage, duel)
}

// duelSeats puts a person first, and a rival in the next colour.
func duelSeats(person rules.Player, rival rules.Level) []rules.Player {
	return []rules.Player{person, {Colour: (person.Colour + 1) % flaming.MaxPlayers, Level: rival}}
}
