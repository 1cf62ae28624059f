package client

import (
	"slices"

	"pyramids/internal/match"
	"pyramids/internal/online/protocol"
	"pyramids/internal/seat"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// race keeps one seat's solitaire in step with the server's.
type race struct {
	table *Table
	seat  *seat.Race
	deal  rules.Deal
	own   rules.Seat
	// stored is the moves that the server has told of. The seat may be ahead of them.
	stored []solitaire.Move
}

// Race is the place at a race, a watcher's too. It is nil at any other table, and until the race has started.
func (t *Table) Race() *seat.Race {
	if t.race == nil {
		return nil
	}
	return t.race.seat
}

// StartsIn is the seconds that remain of a race's countdown, as of the last Tick.
func (t *Table) StartsIn() float64 {
	if t.race == nil || t.news.Phase != protocol.Playing {
		return 0
	}
	return max(0, t.news.Race.StartsIn-t.Session.now.Sub(t.heardAt).Seconds())
}

// Leader is the racer who would win if time were up now, or rules.NoSeat while nobody has scored.
func Leader(racers []protocol.Racer) rules.Seat {
	leader, best := rules.NoSeat, protocol.Racer{}
	for i, r := range racers {
		if r.Status == protocol.Cleared {
			return rules.Seat(i)
		}
		if r.Score > best.Score || r.Score == best.Score && r.Seconds < best.Seconds {
			leader, best = rules.Seat(i), r
		}
	}
	return leader
}

func (t *Table) followRace(news *protocol.News) error {
	r := t.race
	if r == nil || r.deal != news.Race.Deal || r.own != news.Own() {
		r = &race{table: t, deal: news.Race.Deal, own: news.Own()}
		r.seat = seat.NewRace(r, r.deal, news.Rules.Cards)
	}
	stored, err := r.extended(news)
	if err != nil {
		return err
	}
	// News may be older than the answer to a move, but a connection's first cannot be.
	racing := r.own != rules.NoSeat && news.Phase == protocol.Playing && news.Race.Racers[r.own].Status == protocol.Racing
	ahead := racing && r.seat.Leads(stored) && (!t.entered || slices.ContainsFunc(t.Session.pending, t.isMove))
	if !ahead {
		if err := r.seat.Follow(stored); err != nil {
			return err
		}
		t.dropMoves()
	}
	t.race, r.stored = r, stored
	r.Poll()
	return nil
}

// extended is the stored moves with those of some news.
func (r *race) extended(news *protocol.News) ([]solitaire.Move, error) {
	known := news.N - len(news.Moves)
	if known < 0 || known > len(r.stored) {
		return nil, errNonsense
	}
	moves := slices.Clone(r.stored[:known])
	for _, written := range news.Moves {
		move, err := solitaire.ParseMove(written)
		if err != nil {
			return nil, err
		}
		moves = append(moves, move)
	}
	return moves, nil
}

func (t *Table) isMove(q *question) bool { return q.Do == protocol.Move && q.Table == t.Code }
func (t *Table) dropMoves()              { t.Session.pending = slices.DeleteFunc(t.Session.pending, t.isMove) }

// Send does not wait for the last move's answer. A refusal takes back every move that the server has not told of.
func (r *race) Send(played int, move match.Move) {
	request := protocol.Request{Do: protocol.Move, Table: r.table.Code, N: &played, Move: move.String()}
	r.table.Session.ask(&question{Request: request, streamed: true, answer: func(reply protocol.Reply) {
		if reply.Error != "" {
			r.table.dropMoves()
			_ = r.seat.Follow(r.stored) // they have been played here before
		}
	}})
}

// Poll opens and closes the game as the clock runs.
func (r *race) Poll() {
	t := r.table
	if t.race != r {
		return
	}
	switch left, timed := t.TimeLeft(); {
	case t.news.Phase == protocol.Over:
		r.seat.Allow(seat.Over)
	case r.own == rules.NoSeat:
		r.seat.Allow(seat.Watching)
	case t.StartsIn() > 0, timed && left == 0, t.news.Race.Racers[r.own].Status != protocol.Racing:
		r.seat.Allow(seat.Waiting)
	default:
		r.seat.Allow(seat.ToMove)
	}
}

// fitRace bounds all that is shown of a race.
func fitRace(news *protocol.News) bool {
	const longestCountdown, highestScore = 60, 99_999
	race := news.Race
	if race == nil || race.Deal < 1 || race.Deal > rules.MaxDeal || len(race.Racers) != len(news.Seats) || race.StartsIn > longestCountdown {
		return false
	}
	places, over := len(news.Rules.Cards.Variant.Layout().Places), news.Phase == protocol.Over
	statuses := []protocol.RacerStatus{protocol.Racing, protocol.Stuck, protocol.Retired, protocol.Cleared}
	for _, r := range race.Racers {
		fit := between(r.N, 0, rules.MaxMoves) && between(r.Score, 0, highestScore) && between(r.Cards, 0, solitaire.DeckSize) &&
			between(r.Seconds, 0, 2*protocol.MostSeconds) && slices.Contains(statuses, r.Status) &&
			(!over || between(r.Place, 1, len(race.Racers))) && len(r.Left) <= places &&
			!slices.ContainsFunc(r.Left, func(place int) bool { return !between(place, 0, places-1) })
		if !fit {
			return false
		}
	}
	return between(news.N, 0, rules.MaxMoves)
}

func between[T int | float64](value, least, most T) bool { return value >= least && value <= most }
