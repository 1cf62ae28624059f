package tables

import (
	"slices"
	"time"

	"pyramids/internal/online/protocol"
	"pyramids/internal/referee"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// Told is what one connection has been told of a table. The zero Told has been told nothing.
type Told struct {
	seat    rules.Seat
	phase   protocol.Phase
	steps   int
	n       int // the last that was sent
	seats   []protocol.Seat
	terms   *protocol.Terms
	heldUp  bool
	claim   *protocol.SeatClaim
	next    protocol.Code
	timeout time.Time
}

// Tell is the news that a visitor lacks, or nil if they lack none. It notes that they have been told.
func (t *Table) Tell(code protocol.Code, v Visitor, told *Told, c *Company, now time.Time) *protocol.News {
	before := *told
	if before.seat != v.Seat {
		before = Told{}
	}
	*told = Told{
		seat: v.Seat, phase: t.Phase(), steps: t.steps, n: before.n, seats: before.seats, terms: before.terms,
		heldUp: t.heldUp(c, now), claim: c.claimAsTold(v.Player), next: t.next,
	}
	if seats := t.appendSeats(make([]protocol.Seat, 0, flaming.MaxPlayers), c); !slices.Equal(seats, before.seats) {
		told.seats = slices.Clone(seats)
	}
	if terms := t.terms(v.Player, c); !sameTerms(&terms, before.terms) {
		told.terms = new(terms)
	}
	if duty, due := t.Due(c.Up); due && duty.Late {
		told.timeout = duty.At
	}
	if told.equals(&before) {
		return nil
	}
	news := &protocol.News{
		Topic: protocol.TableTopic, Table: code, Phase: told.phase, You: SeatOrNil(v.Seat), Moves: []string{},
		HeldUp: told.heldUp, Claim: told.claim, Next: told.next,
	}
	if !slices.Equal(told.seats, before.seats) {
		news.Seats = told.seats
	}
	if told.terms != before.terms {
		news.Terms = told.terms
	}
	if !told.timeout.IsZero() {
		news.TimeLeft = new(secondsUntil(told.timeout, now))
	}
	if before.phase == "" || before.phase == protocol.Lobby {
		before.n = referee.Untold
	}
	if t.contest != nil {
		t.contest.tell(news, v.Seat, before.n, now)
	}
	told.n = news.N
	return news
}

func (a *Told) equals(b *Told) bool {
	return a.steps == b.steps && a.seat == b.seat && a.phase == b.phase && a.heldUp == b.heldUp && a.next == b.next &&
		a.timeout.Equal(b.timeout) && slices.Equal(a.seats, b.seats) && a.terms == b.terms && sameClaim(a.claim, b.claim)
}

func sameTerms(a, b *protocol.Terms) bool {
	if a == nil || b == nil {
		return a == b
	}
	sameHost := a.Host == b.Host || a.Host != nil && b.Host != nil && *a.Host == *b.Host
	return a.Game == b.Game && a.Rules == b.Rules && a.Short == b.Short && a.Aids == b.Aids && a.Seconds == b.Seconds &&
		sameHost && a.Hosting == b.Hosting && a.Watchers == b.Watchers &&
		a.Series.Games == b.Series.Games && slices.Equal(a.Series.Wins, b.Series.Wins)
}

func sameClaim(a, b *protocol.SeatClaim) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Seat == b.Seat && a.Name == b.Name && a.Yours == b.Yours && slices.Equal(a.Agreed, b.Agreed)
}

// SeatOrNil is a seat as the protocol writes it.
func SeatOrNil(seat rules.Seat) *rules.Seat {
	if seat == rules.NoSeat {
		return nil
	}
	return &seat
}

func (t *Table) appendSeats(seats []protocol.Seat, c *Company) []protocol.Seat {
	for i, s := range t.founding.Seats {
		seat := protocol.Seat{
			Colour: t.players[i].Colour, Level: s.Level, Present: c.present[i] || s.Level != rules.Human, Free: s.free(),
			StandIn: s.StandIn, Rematch: c.offers[i], ClaimedBy: s.ClaimedBy,
		}
		if !s.free() {
			seat.Name = t.players[i].Name
		}
		seats = append(seats, seat)
	}
	return seats
}

func (t *Table) terms(p Player, c *Company) protocol.Terms {
	f := &t.founding
	return protocol.Terms{
		Game: f.Game, Rules: f.Rules, Short: f.Short, Aids: f.Aids, Seconds: f.Seconds, Tournament: f.Tournament, PartOf: f.PartOf,
		Host: SeatOrNil(t.SeatOf(f.Host)), Hosting: t.IsHost(p), Watchers: c.watchers, Series: t.series(),
	}
}

func (t *Table) series() protocol.Series {
	series := protocol.Series{Games: t.founding.Games, Wins: make([]int, len(t.founding.Seats))}
	for i, s := range t.founding.Seats {
		series.Wins[i] = s.Wins
	}
	if t.Phase() == protocol.Over {
		series.Games++
	}
	for i, place := range t.places {
		if place == 1 {
			series.Wins[i]++
		}
	}
	return series
}

func (c *Company) claimAsTold(to Player) *protocol.SeatClaim {
	if c.claim == nil {
		return nil
	}
	told := &protocol.SeatClaim{Seat: c.claim.Seat, Name: c.claim.Name, Agreed: []rules.Seat{}, Yours: c.claim.Player == to}
	for seat, agreed := range c.claim.Agreed {
		if agreed {
			told.Agreed = append(told.Agreed, rules.Seat(seat))
		}
	}
	return told
}
