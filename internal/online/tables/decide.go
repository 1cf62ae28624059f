package tables

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"pyramids/internal/online/protocol"
	"pyramids/rules"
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
	ErrNoMove    = Refuse(protocol.Bad, "That is not a move as records of this game write it.")
	ErrNotSeated = Refuse(protocol.Forbidden, "You have no seat at this table.")

	errNotHost    = Refuse(protocol.Forbidden, "Only the host can do that.")
	errNoSeat     = Refuse(protocol.Bad, "The table has no such seat.")
	errNoPerson   = Refuse(protocol.Bad, "A table needs a person.")
	errNotStarted = Refuse(protocol.Waiting, "The game has not started.")
	errNotOver    = Refuse(protocol.Waiting, "The game is not over.")
	errStale      = Refuse(protocol.Stale, "The game has moved on.")
	errStarted    = Refuse(protocol.Stale, "The game has started.")
)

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
	case t.contest != nil:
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

// Start waits for every seat to be taken, unless it is early: then it does without the free ones, if enough remain.
func (t *Table) Start(p Player, early bool, luck *rand.Rand) (*Entry, error) {
	f := t.founding
	f.closeFreeSeats()
	switch least, _ := f.room(); {
	case !t.IsHost(p):
		return nil, errNotHost
	case t.contest != nil:
		return nil, nil
	case !early && t.firstFree() != rules.NoSeat, len(f.Seats) < least, people(f.Seats) == 0:
		return nil, Refuse(protocol.Waiting, "A seat is still empty.")
	default:
		return f.deal(luck)
	}
}

// Move is a person's move, as records write it, chosen when n had been made.
func (t *Table) Move(p Player, n int, written string, now time.Time, luck *rand.Rand) (*Entry, error) {
	switch seat := t.SeatOf(p); {
	case seat == rules.NoSeat:
		return nil, ErrNotSeated
	case t.contest == nil:
		return nil, errNotStarted
	default:
		return t.contest.move(seat, n, written, now, luck)
	}
}

func (t *Table) StandIn(p Player, seat rules.Seat, c *Company, now time.Time) (*Entry, error) {
	switch {
	case !t.has(seat):
		return nil, errNoSeat
	case t.SeatOf(p) == rules.NoSeat:
		return nil, ErrNotSeated
	case t.contest == nil:
		return nil, errNotStarted
	case t.seat(seat).StandIn:
		return nil, nil
	case seat != t.Actor() || !t.heldUp(c, now):
		return nil, Refuse(protocol.Illegal, "That seat has not held the game up.")
	default:
		return &Entry{Kind: StoodIn, Seat: seat}, nil
	}
}
