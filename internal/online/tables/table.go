package tables

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"pyramids/internal/match"
	"pyramids/internal/online/protocol"
	"pyramids/rules"
)

// Table is what its log adds up to. The zero Table has had no entry. Only Apply changes it.
type Table struct {
	founding Founding // with the host and the seats as they are now
	seq      int
	created  time.Time
	changed  time.Time
	players  []rules.Player // the seats, with names that differ
	leavers  []Player
	passes   []pass
	next     protocol.Code

	contest contest // nil in the lobby
	steps   int     // counts whatever may have changed the contest's news
	moved   time.Time
	// places is each seat's as the contest ended, and result what a tournament makes of that.
	places, result []int
	reported       bool
}

type pass struct {
	hash  string
	maker Player
	until time.Time
}

// livePasses is how many of a player's latest passes work.
const livePasses = 4

// Fold is the table that a log describes.
func Fold(log []Entry) (*Table, error) {
	t := &Table{}
	for _, e := range log {
		if err := t.Apply(e); err != nil {
			return nil, err
		}
	}
	return t, nil
}

// ErrDamaged is for an entry that cannot be read, or does not follow from those before. It quotes nothing, since that might be a hand.
var ErrDamaged = errors.New("the log is damaged")

// Apply adds one entry. After an error, the table is of no further use.
func (t *Table) Apply(e Entry) error {
	if !t.fits(e) || !t.apply(e) {
		return fmt.Errorf("entry %d of a table: %w", t.seq+1, ErrDamaged)
	}
	t.seq++
	t.changed = e.At
	if !e.IsMove() {
		t.nameSeats()
	}
	if t.places == nil && t.contest != nil && t.contest.over() {
		t.places = t.contest.places()
		t.result = t.forfeited()
	}
	return nil
}

func (t *Table) fits(e Entry) bool {
	if t.seq == 0 || e.Kind == Created {
		return t.seq == 0 && e.Kind == Created && e.Founding != nil
	}
	return t.has(e.Seat) || e.Kind == Left && e.Seat == rules.NoSeat
}

func (t *Table) apply(e Entry) bool {
	switch e.Kind {
	case Created:
		t.founding, t.created = *e.Founding, e.At
		t.founding.Seats = slices.Clone(t.founding.Seats)
	case Joined:
		t.seat(e.Seat).Name, t.seat(e.Seat).Owners = e.Name, []Player{e.Player}
		t.welcome(e)
	case Returned:
		if s := t.seat(e.Seat); slices.Contains(s.Owners, e.Player) {
			t.dropClaimants(s, e.Player)
		}
		t.welcome(e)
	case Left:
		t.leave(e)
	case Removed:
		t.founding.Barred = slices.Concat(t.founding.Barred, t.seat(e.Seat).Owners, t.seat(e.Seat).Claimants)
		t.empty(e.Seat)
	case Filled:
		t.seat(e.Seat).Level = e.Level
	case Started:
		t.moved = e.At
		return t.start(e)
	case StoodIn:
		t.seat(e.Seat).StandIn = true
	case Invited:
		t.invite(e)
	case Shared:
		t.share(e)
	case Claimed:
		s := t.seat(e.Seat)
		t.dropClaimants(s, e.Player)
		s.Claimants, s.ClaimedBy = []Player{e.Player}, e.Name
		t.welcome(e)
	case Rematched:
		t.next = e.Next
	case Reported:
		t.reported = true
	default:
		t.moved = e.At
		t.steps++
		return t.contest != nil && t.contest.apply(e)
	}
	return true
}

// welcome puts a seat in its person's hands.
func (t *Table) welcome(e Entry) {
	s := t.seat(e.Seat)
	if t.Actor() == e.Seat && t.waits() {
		t.tiles().turn = t.newTurn(e.At, e.At)
	}
	if s.Left {
		t.steps++
	}
	s.Left, s.StandIn, s.lateTurns = false, false, 0
	if t.founding.Host == "" && t.founding.PartOf == "" {
		t.founding.Host = e.Player
	}
}

func (t *Table) dropClaimants(s *Seat, heir Player) {
	if slices.Contains(s.Claimants, t.founding.Host) {
		t.founding.Host = heir
	}
	s.Claimants, s.ClaimedBy = nil, ""
}

func (t *Table) empty(seat rules.Seat) { *t.seat(seat) = Seat{Colour: t.seat(seat).Colour} }

func (t *Table) leave(e Entry) {
	wasHost := t.IsHost(e.Player)
	if !slices.Contains(t.leavers, e.Player) {
		t.leavers = append(t.leavers, e.Player)
	}
	switch {
	case e.Seat == rules.NoSeat:
	case t.contest == nil:
		t.empty(e.Seat)
	default:
		t.seat(e.Seat).Left = true
		t.contest.depart(e.Seat)
		t.steps++
	}
	if wasHost {
		t.founding.Host = t.firstStaying()
	}
}

func (t *Table) firstStaying() Player {
	for _, s := range t.founding.Seats {
		if s.staying() {
			return s.Owners[0]
		}
	}
	return ""
}

func (t *Table) invite(e Entry) {
	var kept []pass
	own := 0
	for _, p := range slices.Concat([]pass{{e.Pass, e.Player, e.At.Add(protocol.PassLife)}}, t.passes) {
		if p.maker == e.Player {
			own++
		}
		if p.until.After(e.At) && (p.maker != e.Player || own <= livePasses) {
			kept = append(kept, p)
		}
	}
	t.passes = kept
}

// share gives a device the same hold on a seat as the maker of its pass has.
func (t *Table) share(e Entry) {
	s := t.seat(e.Seat)
	if slices.Contains(s.Owners, t.makerOf(e.Pass, e.At)) {
		s.Owners = append(slices.Clip(s.Owners), e.Player)
	} else {
		s.Claimants = append(slices.Clip(s.Claimants), e.Player)
	}
	t.passes = slices.DeleteFunc(t.passes, func(p pass) bool { return p.hash == e.Pass })
	t.welcome(e)
}

// makerOf is empty unless the pass still works.
func (t *Table) makerOf(hash string, now time.Time) Player {
	for _, p := range t.passes {
		if p.hash == hash && now.Before(p.until) {
			return p.maker
		}
	}
	return ""
}

func (t *Table) nameSeats() {
	players := make([]rules.Player, len(t.founding.Seats))
	for i, s := range t.founding.Seats {
		players[i] = rules.Player{Name: s.Name, Colour: s.Colour, Level: s.Level}
	}
	t.players = match.Named(players, len(players))
}

func (t *Table) has(seat rules.Seat) bool   { return seat >= 0 && int(seat) < len(t.founding.Seats) }
func (t *Table) seat(seat rules.Seat) *Seat { return &t.founding.Seats[seat] }

// Seq is how many entries the table has had.
func (t *Table) Seq() int { return t.seq }

func (t *Table) Phase() protocol.Phase {
	switch {
	case t.contest == nil:
		return protocol.Lobby
	case t.places == nil:
		return protocol.Playing
	default:
		return protocol.Over
	}
}

// Played is how many moves have been made.
func (t *Table) Played() int {
	if t.contest == nil {
		return 0
	}
	return t.contest.played()
}

// SeatOf is a player's seat, or NoSeat.
func (t *Table) SeatOf(p Player) rules.Seat {
	return rules.Seat(slices.IndexFunc(t.founding.Seats, func(s Seat) bool {
		return slices.Contains(s.Owners, p) || slices.Contains(s.Claimants, p)
	}))
}

// IsHost is true on each of the host's devices.
func (t *Table) IsHost(p Player) bool {
	seat := t.SeatOf(p)
	return p == t.founding.Host || seat != rules.NoSeat && seat == t.SeatOf(t.founding.Host)
}

// Knows reports whether a player has a seat or is the host, and so cannot be guessing at the table's code.
func (t *Table) Knows(p Player) bool { return p == t.founding.Host || t.SeatOf(p) != rules.NoSeat }

// Bars reports whether the host has removed a player.
func (t *Table) Bars(p Player) bool { return slices.Contains(t.founding.Barred, p) }
