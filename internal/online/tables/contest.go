package tables

import (
	"math/rand/v2"
	"time"

	"pyramids/internal/online/protocol"
	"pyramids/rules"
)

// contest is what a table's seats play once it has started: a tile game, a race or a tournament.
type contest interface {
	// apply takes an entry that is not about the seats, and reports whether it follows.
	apply(e Entry) bool
	// depart follows a person's leaving.
	depart(seat rules.Seat)
	over() bool
	// places is each seat's, from 1, once it is over.
	places() []int
	// played counts the moves of every seat.
	played() int
	// move decides on a person's move, as records write it, which they chose when n had been made.
	move(seat rules.Seat, n int, written string, now time.Time, luck *rand.Rand) (*Entry, error)
	// due is the next thing that no person will do. The server has been working since up.
	due(up time.Time) (Duty, bool)
	// tell adds the game to a seat's news. They have been told of so many moves, or referee.Untold.
	tell(news *protocol.News, seat rules.Seat, told int, now time.Time)
}

// Task is a kind of Duty.
type Task uint8

const (
	// Think is a computer's move at a tile game, from ActorsView.
	Think Task = iota
	// Advance is the entry that the table's method of that name gives.
	Advance
	// Open makes the tables of a tournament's round, from RoundLogs.
	Open
	// Report tells a tournament of the Result of one of its games.
	Report
)

// Duty is something that the server must do at a table.
type Duty struct {
	At    time.Time
	Task  Task
	Level rules.Level
	// Late is true if a move is made because a person's time has run out.
	Late bool
}

// Due is the next Duty, if there is one. The server has been working since up.
func (t *Table) Due(up time.Time) (Duty, bool) {
	switch t.Phase() {
	case protocol.Playing:
		return t.contest.due(up)
	case protocol.Over:
		return Duty{At: t.changed, Task: Report}, t.founding.PartOf != "" && !t.reported
	default:
		return Duty{}, false
	}
}

// Advance is the entry for a Duty of that Task, if one is due: a computer's move in a race, its end, or a round's draw.
func (t *Table) Advance(now time.Time, luck *rand.Rand) *Entry {
	if duty, due := t.Due(time.Time{}); !due || duty.Task != Advance || duty.At.After(now) {
		return nil
	}
	if r, racing := t.contest.(*raceGame); racing {
		return r.advance(luck)
	}
	return t.contest.(*tournamentRun).draw(luck)
}

func (t *Table) start(e Entry) bool {
	if t.contest != nil {
		return false
	}
	t.founding.closeFreeSeats()
	t.nameSeats()
	started := true
	switch {
	case t.IsTournament():
		t.contest = &tournamentRun{table: t}
	case t.founding.Game == rules.Solitaire:
		t.contest, started = startRace(t, e)
	default:
		t.contest, started = startTiles(t, e)
	}
	return started
}

// deal is the entry that starts a table.
func (f *Founding) deal(luck *rand.Rand) (*Entry, error) {
	switch {
	case f.isTournament():
		return &Entry{Kind: Started}, nil
	case f.Game == rules.Solitaire:
		return dealRace(f.Rules.Cards, luck)
	default:
		return dealTiles(f, luck), nil
	}
}
