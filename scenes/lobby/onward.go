package lobby

import (
	"cmp"
	"slices"
	"time"

	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
)

// This file takes a visit from table to table: on to the group's next, and between a tournament and its games.

// gathering is the table that guests are invited to: the open one, or the tournament that it is part of.
func (v *visit) gathering() *client.Table { return cmp.Or(v.tournament, v.table) }

// follow goes to another table of the same group. The scene stays up until there is one to take its place.
func (v *visit) follow(code protocol.Code) {
	switch {
	case code == v.table.Code:
	case v.tournament != nil && code == v.tournament.Code:
		v.depart()
		v.table, v.tournament = v.tournament, nil
	case v.meetingAt(code) != nil:
		v.openGame(code)
	default:
		v.depart()
		v.closeTournament()
		v.Table, v.Pass, v.following, v.named, v.claim = code, "", true, true, claim{}
		if v.purpose == toWatch {
			v.enter(toWatch)
		} else {
			v.enter(toPlay)
		}
	}
}

// depart keeps the table that the scene shows open, until that scene has gone.
func (v *visit) depart() {
	if v.departed == nil {
		v.departed = v.table
	} else if v.table != v.tournament {
		v.table.Close()
	}
	v.place, v.warned, v.playedAt = nil, false, time.Time{}
	v.stage.Redraw()
}

// arrive shows the table that was followed to, as soon as there is something to show.
func (v *visit) arrive() {
	left, due := v.departed, v.due()
	if left == nil || due == connecting && v.session.State() == client.Online {
		return
	}
	if v.departed = nil; left != v.table && left != v.tournament {
		left.Close()
	}
	v.show(due)
}

func (v *visit) closeTournament() {
	if v.tournament != nil {
		v.tournament.Close()
		v.tournament = nil
	}
}

// progress is nil except at a tournament that has started, or at one of its games.
func (v *visit) progress() *protocol.Progress {
	if table := v.gathering(); table != nil && table.News() != nil {
		return table.News().Progress
	}
	return nil
}

func (v *visit) meetingAt(code protocol.Code) *protocol.Meeting {
	if progress := v.progress(); progress != nil {
		for _, round := range progress.Rounds {
			if i := slices.IndexFunc(round.Games, func(m protocol.Meeting) bool { return m.Table == code }); i >= 0 {
				return &round.Games[i]
			}
		}
	}
	return nil
}

// awaits reports whether a game of the tournament is the player's, and is being played.
func (v *visit) awaits(m protocol.Meeting) bool {
	you := v.gathering().News().You
	return you != nil && m.Table != "" && m.Places == nil && slices.Contains(m.Seats, *you)
}

// openGame keeps the tournament open, so that the player stays present there and hears of the next round.
func (v *visit) openGame(code protocol.Code) {
	own := v.awaits(*v.meetingAt(code))
	v.tournament = v.gathering()
	v.depart()
	if own {
		v.table, v.called = v.session.Join(code, ""), code
	} else {
		v.table = v.session.Watch(code)
	}
}

// findTournament is for a player who has come straight to one of its games.
func (v *visit) findTournament(game *protocol.News) {
	v.Table, v.called = game.PartOf, v.table.Code
	if game.You != nil && game.Phase != protocol.Over { // joining would enter someone again who has withdrawn since
		v.tournament = v.session.Join(v.Table, "")
	} else {
		v.tournament = v.session.Watch(v.Table)
	}
}

// followRounds takes the player to each of their games once, as it begins.
func (v *visit) followRounds() {
	progress := v.progress()
	if progress == nil || len(progress.Rounds) == 0 {
		return
	}
	games := progress.Rounds[len(progress.Rounds)-1].Games
	if i := slices.IndexFunc(games, v.awaits); i >= 0 && games[i].Table != v.called {
		v.follow(games[i].Table)
	}
}

// endingTime is for a game's last chain and its ending, before the standings come back.
const endingTime = 10 * time.Second

// returnToStandings leaves a player at their ending for as long as the rest of the round takes.
func (v *visit) returnToStandings(now time.Time) {
	if v.tournament == nil || v.progress() == nil || v.news() == nil || v.departed != nil {
		return
	}
	if v.news().Phase != protocol.Over {
		v.playedAt = now
		return
	}
	waiting := v.news().You != nil && v.tournament.News().Phase == protocol.Playing && v.progress().StartsIn == nil
	ended := !v.playedAt.IsZero() && now.Sub(v.playedAt) > endingTime // one that was over when it was opened stays open
	if v.tournament.News().Next != "" || ended && !waiting {
		v.follow(v.tournament.Code)
	}
}
