package tables

import (
	"slices"
	"time"

	"pyramids/internal/match"
	"pyramids/internal/online/protocol"
	"pyramids/internal/referee"
	"pyramids/rules"
)

// Told is what one connection has been told of a table. The zero Told has been told nothing.
type Told struct {
	seat    rules.Seat
	phase   protocol.Phase
	played  int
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
		seat: v.Seat, phase: t.Phase(), played: t.Played(), seats: t.seats(c), terms: t.terms(v.Player, c),
		heldUp: t.heldUp(c, now), claim: c.claimAsTold(v.Player), next: t.next,
	}
	if duty, due := t.Due(c.Up); due && duty.Late {
		told.timeout = duty.At
	}
	if told.equals(&before) {
		return nil
	}
	news := &protocol.News{
		Topic: protocol.TableTopic, Table: code, Phase: told.phase, You: SeatOrNil(v.Seat), N: told.played, Moves: []string{},
		HeldUp: told.heldUp, Claim: told.claim, Next: told.next,
	}
	if !slices.Equal(told.seats, before.seats) {
		news.Seats = told.seats
	}
	if !sameTerms(told.terms, before.terms) {
		news.Terms = told.terms
	}
	if !told.timeout.IsZero() {
		news.TimeLeft = new(max(0, told.timeout.Sub(now)).Round(time.Millisecond).Seconds())
	}
	if t.game != nil {
		t.tellGame(news, v.Seat, before)
	}
	return news
}

func (a *Told) equals(b *Told) bool {
	return a.played == b.played && a.seat == b.seat && a.phase == b.phase && a.heldUp == b.heldUp && a.next == b.next &&
		a.timeout.Equal(b.timeout) && slices.Equal(a.seats, b.seats) && sameTerms(a.terms, b.terms) && sameClaim(a.claim, b.claim)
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

// nameless leaves the players out of a game's views, since news has them in its seats.
type nameless struct{ match.Tiles }

func (g nameless) ViewAt(moves int, viewer rules.Seat) match.View {
	return match.View{Played: moves, Tiles: &match.TileView{View: g.After(moves).View(viewer)}}
}

func (t *Table) tellGame(news *protocol.News, seat rules.Seat, before Told) {
	known := before.played
	if before.phase == "" || before.phase == protocol.Lobby || known > t.Played() {
		known = referee.Untold
	}
	game := referee.New(nameless{match.Tiles{Game: t.game}}).Tell(seat, known)
	news.Moves, news.Position, news.Record = rules.Strings(t.game.Played()[max(known, 0):]), &game.View.Tiles.View, game.Record
	for _, events := range game.Events {
		news.Events = append(news.Events, events.Tiles)
	}
	if game.From != nil {
		news.From = &game.From.Tiles.View
	}
}

// SeatOrNil is a seat as the protocol writes it.
func SeatOrNil(seat rules.Seat) *rules.Seat {
	if seat == rules.NoSeat {
		return nil
	}
	return &seat
}

func (t *Table) seats(c *Company) []protocol.Seat {
	seats := make([]protocol.Seat, len(t.players))
	for i, s := range t.founding.Seats {
		seats[i] = protocol.Seat{
			Colour: s.Colour, Level: s.Level, Present: c.present[i] || s.Level != rules.Human, Free: s.free(),
			StandIn: s.StandIn, Rematch: c.offers[i], ClaimedBy: s.ClaimedBy,
		}
		if !s.free() {
			seats[i].Name = t.players[i].Name
		}
	}
	return seats
}

func (t *Table) terms(p Player, c *Company) *protocol.Terms {
	f := &t.founding
	return &protocol.Terms{
		Game: f.Game, Rules: f.Options, Short: f.Short, Aids: f.Aids, Seconds: f.Seconds,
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
		series.Wins[t.game.Now().Winner()]++
	}
	return series
}

func (c *Company) claimAsTold(to Player) *protocol.SeatClaim {
	if c.claim == nil {
		return nil
	}
	told := &protocol.SeatClaim{Seat: c.claim.seat, Name: c.claim.name, Agreed: []rules.Seat{}, Yours: c.claim.player == to}
	for seat, agreed := range c.claim.agreed {
		if agreed {
			told.Agreed = append(told.Agreed, rules.Seat(seat))
		}
	}
	return told
}
