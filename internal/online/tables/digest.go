package tables

import (
	"slices"
	"time"

	"pyramids/internal/online/protocol"
	"pyramids/rules"
)

// Digest is what is stored beside a log, so that tables can be listed, woken and deleted without reading it.
type Digest struct {
	Seq  int
	Game rules.GameName
	// Tournament is true for one, and PartOf names it at its games.
	Tournament bool
	PartOf     protocol.Code
	Phase      protocol.Phase
	Actor      rules.Seat
	Played     int
	Changed    time.Time
	Due        time.Time // zero if nothing is
	Expires    time.Time
	// Roster is nil if the last entry cannot have changed it.
	Roster *Roster
}

// Roster is who a table belongs to.
type Roster struct {
	Seats []protocol.Seat
	// Members leaves out those who have left. A host may have NoSeat.
	Members map[Player]rules.Seat
}

// Digest sums the table up, just after an entry.
func (t *Table) Digest(last Entry) Digest {
	d := Digest{
		Seq: t.seq, Game: t.founding.Game, Tournament: t.IsTournament(), PartOf: t.founding.PartOf,
		Phase: t.Phase(), Actor: t.Actor(), Played: t.Played(), Changed: t.changed, Expires: t.expires(),
	}
	if duty, due := t.Due(time.Time{}); due {
		d.Due = duty.At
	}
	if !last.IsMove() || last.Late {
		d.Roster = t.roster()
	}
	return d
}

func (t *Table) roster() *Roster {
	r := &Roster{Seats: t.appendSeats(nil, &Company{}), Members: map[Player]rules.Seat{}}
	if t.founding.Host != "" {
		r.Members[t.founding.Host] = rules.NoSeat
	}
	for i, s := range t.founding.Seats {
		if s.staying() {
			for _, p := range slices.Concat(s.Owners, s.Claimants) {
				r.Members[p] = rules.Seat(i)
			}
		}
	}
	return r
}
