package tables

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"pyramids/internal/online/protocol"
	"pyramids/internal/referee"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// Each decision here gives the entry to add, or a Refusal, or neither if what is asked for is so already.
// Whoever adds the entry sets its time.

// MostDevices is how many keys can share a seat.
const MostDevices = 16

// Refusal is a protocol.Failure as an error.
type Refusal struct{ Failure protocol.Failure }

func (r Refusal) Error() string { return r.Failure.Message }

// Refuse makes a Refusal.
func Refuse(problem protocol.Problem, message string) error {
	return Refusal{protocol.Failure{Error: problem, Message: message}}
}

// OverLimit refuses more than so many of something.
func OverLimit(limit int, of string) error {
	return Refusal{protocol.Failure{Error: protocol.OverLimit, Limit: limit, Message: fmt.Sprintf("The limit is %d %s.", limit, of)}}
}

var (
	ErrBarred    = Refuse(protocol.Forbidden, "The host has removed you from this table.")
	ErrNotSeated = Refuse(protocol.Forbidden, "You have no seat at this table.")

	errNotHost    = Refuse(protocol.Forbidden, "Only the host can do that.")
	errNoSeat     = Refuse(protocol.Bad, "The table has no such seat.")
	errNoPerson   = Refuse(protocol.Bad, "A table needs a person.")
	errNotStarted = Refuse(protocol.Waiting, "The game has not started.")
	errStarted    = Refuse(protocol.Stale, "The game has started.")
)

// Found checks a host's choices.
func Found(setup protocol.Setup, host Player) (*Founding, error) {
	f := &Founding{
		Game: setup.Game, Options: flaming.DefaultOptions(), Short: setup.Short,
		Aids: cmp.Or(setup.Aids, rules.AllAids), Seconds: setup.Seconds, Host: host,
	}
	f.Options.Players = len(setup.Seats)
	if err := cmp.Or(f.Options.Check(), rules.Decode(setup.Rules, &f.Options)); err != nil {
		return nil, Refuse(protocol.Bad, "The seats or the rules are wrong: "+err.Error())
	}
	for i, occupant := range setup.Seats {
		level, err := rules.ParseLevel(string(occupant))
		if err != nil {
			return nil, Refuse(protocol.Bad, `A seat is "human" or a level.`)
		}
		f.Seats = append(f.Seats, Seat{Colour: i, Level: level})
	}
	switch {
	case f.Game != rules.Flaming:
		return nil, Refuse(protocol.Bad, `The game must be "flaming".`)
	case f.Options.Players != len(f.Seats):
		return nil, Refuse(protocol.Bad, "The rules are for another number of players.")
	case f.Seconds != 0 && (f.Seconds < protocol.LeastSeconds || f.Seconds > protocol.MostSeconds):
		return nil, Refuse(protocol.Bad, fmt.Sprintf("A turn lasts %d to %d seconds, or 0 for no clock.", protocol.LeastSeconds, protocol.MostSeconds))
	case f.Aids != rules.AllAids && f.Aids != rules.MarksOnly && f.Aids != rules.NoAids:
		return nil, Refuse(protocol.Bad, `The aids are "all", "marks" or "none".`)
	case people(f.Seats) == 0:
		return nil, errNoPerson
	}
	return f, nil
}

func people(seats []Seat) (count int) {
	for _, s := range seats {
		if s.Level == rules.Human {
			count++
		}
	}
	return count
}

func (t *Table) firstFree() rules.Seat {
	return rules.Seat(slices.IndexFunc(t.founding.Seats, func(s Seat) bool { return s.free() }))
}

// Join returns a player to their seat, or gives them that of their pass, or else the lowest free one.
func (t *Table) Join(p Player, name, pass string, now time.Time) (*Entry, error) {
	switch own, free := t.SeatOf(p), t.firstFree(); {
	case t.Bars(p):
		return nil, ErrBarred
	case own != rules.NoSeat:
		if s := t.seat(own); s.StandIn || s.Left || t.Retakes(p) {
			return &Entry{Kind: Returned, Player: p, Seat: own}, nil
		}
		return nil, nil
	case pass != "":
		return t.usePass(p, Hash(pass), now)
	case free == rules.NoSeat:
		return nil, Refuse(protocol.Full, "No seat is free.")
	default:
		return &Entry{Kind: Joined, Player: p, Name: name, Seat: free}, nil
	}
}

// Retakes reports whether a player's joining would take their seat back from a claimant.
func (t *Table) Retakes(p Player) bool {
	seat := t.SeatOf(p)
	return seat != rules.NoSeat && len(t.seat(seat).Claimants) > 0 && slices.Contains(t.seat(seat).Owners, p)
}

func (t *Table) usePass(p Player, hash string, now time.Time) (*Entry, error) {
	seat := t.SeatOf(t.makerOf(hash, now))
	if seat == rules.NoSeat {
		return nil, Refuse(protocol.Forbidden, "The pass has been used, or is too old.")
	}
	if s := t.seat(seat); len(s.Owners)+len(s.Claimants) >= MostDevices {
		return nil, OverLimit(MostDevices, "devices for a seat")
	}
	return &Entry{Kind: Shared, Player: p, Seat: seat, Pass: hash}, nil
}

// Invite makes a pass work.
func (t *Table) Invite(p Player, pass string) (*Entry, error) {
	if t.SeatOf(p) == rules.NoSeat {
		return nil, ErrNotSeated
	}
	return &Entry{Kind: Invited, Player: p, Pass: Hash(pass)}, nil
}

func (t *Table) Leave(p Player) (*Entry, error) {
	switch seat := t.SeatOf(p); {
	case seat != rules.NoSeat && t.seat(seat).Left:
		return nil, nil
	case t.Knows(p):
		return &Entry{Kind: Left, Player: p, Seat: seat}, nil
	case slices.Contains(t.leavers, p):
		return nil, nil
	default:
		return nil, ErrNotSeated
	}
}

func (t *Table) mayArrange(p Player, seat rules.Seat) error {
	switch {
	case !t.has(seat):
		return errNoSeat
	case !t.IsHost(p):
		return errNotHost
	case t.game != nil:
		return errStarted
	default:
		return nil
	}
}

// Remove names its person, so that one which is sent again does not bar the next to sit there.
func (t *Table) Remove(p Player, name string, seat rules.Seat) (*Entry, error) {
	if err := t.mayArrange(p, seat); err != nil || !t.seat(seat).taken() {
		return nil, err
	}
	if seat == t.SeatOf(p) {
		return nil, Refuse(protocol.Forbidden, "That is your own seat: leave instead.")
	}
	if t.players[seat].Name != name {
		return nil, Refuse(protocol.Stale, "The seat's player is not the one that you named.")
	}
	return &Entry{Kind: Removed, Seat: seat}, nil
}

func (t *Table) Fill(p Player, seat rules.Seat, level rules.Level) (*Entry, error) {
	if err := t.mayArrange(p, seat); err != nil || t.seat(seat).Level == level {
		return nil, err
	}
	switch s := t.seat(seat); {
	case s.taken():
		return nil, Refuse(protocol.Full, "Someone has that seat.")
	case s.free() && people(t.founding.Seats) == 1:
		return nil, errNoPerson
	default:
		return &Entry{Kind: Filled, Seat: seat, Level: level}, nil
	}
}

func (t *Table) Start(p Player, luck *rand.Rand) (*Entry, error) {
	switch {
	case !t.IsHost(p):
		return nil, errNotHost
	case t.game != nil:
		return nil, nil
	case t.firstFree() != rules.NoSeat:
		return nil, Refuse(protocol.Waiting, "A seat is still empty.")
	default:
		return t.deal(luck), nil
	}
}

func (t *Table) deal(luck *rand.Rand) *Entry {
	tiles := slices.Clone(flaming.AllTiles())
	luck.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
	return &Entry{Kind: Started, Start: flaming.StartWith(tiles, t.founding.Options, t.founding.Short).Start}
}

// Move is a person's move, chosen when n had been made.
func (t *Table) Move(p Player, n int, move flaming.Move, luck *rand.Rand) (*Entry, error) {
	seat := t.SeatOf(p)
	switch {
	case seat == rules.NoSeat:
		return nil, ErrNotSeated
	case t.game == nil:
		return nil, errNotStarted
	case n < t.Played() && t.game.Played()[n] == move && t.game.After(n).Actor() == seat:
		return nil, nil
	}
	refusal, _ := errors.AsType[referee.Refusal](t.referee().Check(seat, n, move))
	switch {
	case refusal.Reason == referee.Stale:
		return nil, Refuse(protocol.Stale, "The game has moved on.")
	case refusal.Reason == referee.Turn:
		return nil, Refuse(protocol.Turn, "It is not your move.")
	case t.Actor() == seat && t.seat(seat).StandIn:
		return nil, Refuse(protocol.Turn, "A computer is standing in for you: join again.")
	case refusal.Reason == referee.TooLong:
		return nil, Refuse(protocol.Illegal, "The game has as many moves as a record can hold.")
	case refusal.Reason != "":
		return nil, Refuse(protocol.Illegal, t.game.Now().Object(move).Err().Error())
	default:
		return t.Moving(move, false, luck), nil
	}
}

// Moving is the entry for a legal move, with the rolls that it needs.
func (t *Table) Moving(move flaming.Move, late bool, luck *rand.Rand) *Entry {
	roll := func() flaming.Face { return flaming.Die[luck.IntN(len(flaming.Die))] }
	return &Entry{Kind: Moved, Move: move, Rolls: t.game.Now().Rolls(move, roll), Late: late}
}

func (t *Table) StandIn(p Player, seat rules.Seat, c *Company, now time.Time) (*Entry, error) {
	switch {
	case !t.has(seat):
		return nil, errNoSeat
	case t.SeatOf(p) == rules.NoSeat:
		return nil, ErrNotSeated
	case t.game == nil:
		return nil, errNotStarted
	case t.seat(seat).StandIn:
		return nil, nil
	case seat != t.Actor() || !t.heldUp(c, now):
		return nil, Refuse(protocol.Illegal, "That seat has not held the game up.")
	default:
		return &Entry{Kind: StoodIn, Seat: seat}, nil
	}
}

// Sequel is the log that the rematch begins with. Everyone moves up a seat, so that the first move passes on.
func (t *Table) Sequel(c *Company, luck *rand.Rand) []Entry {
	f, series := t.founding, t.series()
	f.Games, f.Seats = series.Games, nil
	for i, s := range t.founding.Seats {
		s.Wins, s.StandIn, s.lateTurns = series.Wins[i], s.Left || s.StandIn && !c.offers[i], 0
		f.Seats = append(f.Seats, s)
	}
	f.Seats = append(f.Seats[1:], f.Seats[0])
	return []Entry{{Kind: Created, Founding: &f}, *t.deal(luck)}
}
