package client

import (
	"slices"

	"pyramids/internal/match"
	"pyramids/internal/online/protocol"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// mostTables is as many of a player's tables as are kept from one answer.
const mostTables = 100

// Players is a table's seats as a record has them, each with a name and a colour of its own.
func Players(seats []protocol.Seat) []rules.Player {
	players := make([]rules.Player, len(seats))
	for i, s := range seats {
		players[i] = rules.Player{Name: s.Name, Colour: s.Colour, Level: s.Level}
	}
	return match.Named(players, len(players))
}

// fitSeats bounds and cleans the names, which are a stranger's text.
func fitSeats(seats []protocol.Seat) bool {
	if len(seats) < flaming.MinPlayers || len(seats) > protocol.MostEntrants {
		return false
	}
	for i, p := range Players(seats) {
		seats[i].Name, seats[i].Colour = p.Name, p.Colour
		seats[i].ClaimedBy = match.CleanName(seats[i].ClaimedBy)
	}
	return true
}

func within(seats []protocol.Seat, places ...*rules.Seat) bool {
	return !slices.ContainsFunc(places, func(p *rules.Seat) bool { return p != nil && (*p < 0 || int(*p) >= len(seats)) })
}

func fitSummaries(tables []protocol.Summary) []protocol.Summary {
	return slices.DeleteFunc(tables[:min(len(tables), mostTables)], func(t protocol.Summary) bool {
		return t.Table == "" || !fitSeats(t.Seats) || !within(t.Seats, t.You, t.Actor)
	})
}

// fitNews reports whether news agrees with itself. Whether its moves follow the rules is for the seat to check.
func fitNews(news *protocol.News) bool {
	if news.Terms == nil || !fitSeats(news.Seats) || !within(news.Seats, news.You, news.Host) || !fitTerms(news.Terms, len(news.Seats)) {
		return false
	}
	if claim := news.Claim; claim != nil {
		claim.Name = match.CleanName(claim.Name)
		if !within(news.Seats, &claim.Seat) {
			return false
		}
	}
	if len(news.Series.Wins) != len(news.Seats) {
		news.Series = protocol.Series{Wins: make([]int, len(news.Seats))}
	}
	if news.Aids != rules.MarksOnly && news.Aids != rules.NoAids {
		news.Aids = rules.AllAids
	}
	if news.Phase == protocol.Lobby || news.Game != rules.Solitaire || news.Tournament.TableSize > 0 {
		news.Race = nil
	}
	if news.Phase == protocol.Lobby {
		return true
	}
	view, over := news.Position, news.Phase == protocol.Over
	if !over && news.Phase != protocol.Playing {
		return false
	}
	if news.Tournament.TableSize > 0 {
		return fitProgress(news)
	}
	if news.Game == rules.Solitaire {
		return fitRace(news)
	}
	return view != nil && view.Options() == news.Rules.Tiles &&
		view.Seat == news.Own() && over == (view.Winner() != rules.NoSeat) && news.N >= len(news.Events) && news.N <= rules.MaxMoves
}

// sameGame reports whether later news is of the same game. Only an early start changes the number of players.
func sameGame(before, after *protocol.News) bool {
	was := before.Rules
	if before.Phase == protocol.Lobby || after.Phase == protocol.Lobby {
		was.Tiles.Players = after.Rules.Tiles.Players
	} else if len(before.Seats) != len(after.Seats) {
		return false
	}
	return was == after.Rules && before.Game == after.Game && before.Tournament == after.Tournament
}

// fitTerms reports whether the rules are those of the game, and are for so many seats.
func fitTerms(terms *protocol.Terms, seats int) bool {
	size, most := seats, protocol.MostRacers
	if terms.Tournament != (protocol.Format{}) {
		size, most = terms.Tournament.TableSize, protocol.MostTableSize
	}
	if terms.Game == rules.Solitaire {
		return size >= protocol.LeastRacers && size <= most && terms.Rules.Cards.Check() == nil
	}
	return size >= flaming.MinPlayers && size <= min(most, flaming.MaxPlayers) && size == terms.Rules.Tiles.Players
}
