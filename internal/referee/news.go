package referee

import (
	"pyramids/internal/match"
	"pyramids/rules"
)

// recentMoves is as many as a table's log has room for.
const recentMoves = 100

// News brings one seat, or a watcher, up to date. Until the game is over, none of it depends on what they cannot know.
type News struct {
	// Events is those of the latest moves that they had not been told of, oldest first.
	Events []match.Events `json:"events"`
	// From is the view before the first of those, unless they have it already.
	From   *match.View   `json:"from,omitempty"`
	View   match.View    `json:"view"`
	Record *rules.Record `json:"record,omitempty"`
}

// Untold stands for the count of moves that a newcomer has been told of: not even the start.
const Untold = -1

// Tell is the news for a seat, or for rules.NoSeat, that has been told of so many moves.
func (r Referee) Tell(seat rules.Seat, told int) News {
	played := r.Played()
	first := max(min(told, played), played-recentMoves, 0)
	news := News{Events: r.eventsFrom(first, seat), View: r.View(seat)}
	if first != told {
		news.From = new(r.game.ViewAt(first, seat))
	}
	if record, over := r.Record(); over {
		news.Record = &record
	}
	return news
}

// View is the game as a seat knows it.
func (r Referee) View(seat rules.Seat) match.View { return r.game.ViewAt(r.Played(), seat) }

// Latest is what the last move did, as a seat saw it.
func (r Referee) Latest(seat rules.Seat) match.Events { return r.game.Seen(r.Played()-1, seat) }

// Recent is what everyone saw of the latest moves.
func (r Referee) Recent() []match.Events {
	return r.eventsFrom(max(0, r.Played()-recentMoves), rules.NoSeat)
}

func (r Referee) eventsFrom(first int, seat rules.Seat) []match.Events {
	events := []match.Events{}
	for index := first; index < r.Played(); index++ {
		events = append(events, r.game.Seen(index, seat))
	}
	return events
}

// Record is the whole game, once it is over.
func (r Referee) Record() (rules.Record, bool) {
	if !r.Over() {
		return rules.Record{}, false
	}
	return r.game.Record(), true
}
