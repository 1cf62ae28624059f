package client

import (
	"slices"

	"pyramids/internal/online/protocol"
	"pyramids/rules"
	"pyramids/rules/tournament"
)

// Bounds on what a stranger's server may say of a tournament. Ours stays well within them.
const (
	mostRounds    = protocol.MostEntrants
	mostTieBreak  = 4 * mostRounds * mostRounds
	mostCountdown = 999 // seconds
)

// fitProgress reports whether a started tournament's rounds and standings are those of its entrants.
func fitProgress(news *protocol.News) bool {
	p := news.Progress
	if p == nil || len(p.Rounds) == 0 || len(p.Rounds) > mostRounds || p.Length > mostRounds {
		return false
	}
	p.Length = max(p.Length, len(p.Rounds))
	unfit := func(round protocol.Round) bool { return !fitRound(round, news) }
	return !slices.ContainsFunc(p.Rounds, unfit) && fitStandings(p.Standings, len(news.Seats))
}

func fitRound(round protocol.Round, news *protocol.News) bool {
	named := slices.Clone(round.Byes)
	for _, game := range round.Games {
		size := len(game.Seats)
		if size < protocol.LeastTableSize || size > news.Tournament.TableSize || game.Table == news.Table {
			return false
		}
		outside := func(place int) bool { return place < 1 || place > size }
		if game.Places != nil && len(game.Places) != size || slices.ContainsFunc(game.Places, outside) {
			return false
		}
		named = append(named, game.Seats...)
	}
	return onceEach(named, len(news.Seats))
}

func fitStandings(lines []protocol.Standing, entrants int) bool {
	var named []rules.Seat
	for i, line := range lines {
		if line.Place != i+1 && (i == 0 || line.Place != lines[i-1].Place) {
			return false
		}
		figures := []float64{line.Points, line.Opposition, line.Conquests, line.Direct}
		if slices.Min(figures) < 0 || slices.Max(figures) > mostTieBreak || line.Points > mostRounds {
			return false
		}
		named = append(named, line.Seat)
	}
	return len(lines) == entrants && onceEach(named, entrants)
}

// onceEach reports whether the seats are all entrants', and all different.
func onceEach(seats []rules.Seat, entrants int) bool {
	seen := make([]bool, entrants)
	for _, seat := range seats {
		if seat < 0 || int(seat) >= entrants || seen[seat] {
			return false
		}
		seen[seat] = true
	}
	return true
}

// RoundStartsIn is the seconds until a tournament's next round, as of the last Tick, if it has been drawn and has not begun.
func (t *Table) RoundStartsIn() (seconds float64, waiting bool) {
	if t.news == nil || t.news.Progress == nil || t.news.Progress.StartsIn == nil {
		return 0, false
	}
	return max(0, min(*t.news.Progress.StartsIn, mostCountdown)-t.Session.now.Sub(t.heardAt).Seconds()), true
}

// Climbs is how many places each entrant of a started tournament rose in the last round that ended, by seat.
// After the first, nobody has moved.
func (t *Table) Climbs() []int {
	before := tournament.Tournament{Entrants: len(t.news.Seats), TableSize: t.news.Tournament.TableSize}
	for _, round := range t.news.Progress.Rounds {
		ended := tournament.Round{Byes: round.Byes}
		for _, game := range round.Games {
			ended.Games = append(ended.Games, tournament.Game{Seats: game.Seats, Places: game.Places})
		}
		before.Rounds = append(before.Rounds, ended)
	}
	if !before.RoundOver() {
		before.Rounds = before.Rounds[:len(before.Rounds)-1]
	}
	climbs := make([]int, before.Entrants)
	if len(before.Rounds) < 2 {
		return climbs
	}
	before.Rounds = before.Rounds[:len(before.Rounds)-1]
	for _, line := range before.Standings() {
		climbs[line.Seat] = line.Place
	}
	for _, line := range t.news.Progress.Standings {
		climbs[line.Seat] -= line.Place
	}
	return climbs
}
