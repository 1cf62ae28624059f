package tables

import (
	"cmp"
	"slices"
	"time"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

const (
	// HeldUpAfter is how long an absent player may keep a game with no clock waiting.
	HeldUpAfter = 2 * time.Minute
	// LobbyLife runs from a table's making, and GameLife from its last move.
	LobbyLife = 7 * 24 * time.Hour
	GameLife  = 60 * 24 * time.Hour

	mostLateTurns = 2
	// longestGrace is the time to come back after the server has been away.
	longestGrace = 30 * time.Second

	// These are generous guesses at how long a screen takes to show things.
	dealingTime = 3 * time.Second
	moveTime    = 1500 * time.Millisecond
	mayhemTime  = 2 * time.Second
	longestShow = time.Minute
)

// turn is the clock of whoever must move.
type turn struct {
	began    time.Time
	shown    time.Time // when screens will have caught up
	deadline time.Time
	late     bool // the clock has begun to finish it
}

func (t *Table) allowed() time.Duration { return time.Duration(t.founding.Seconds) * time.Second }

func (t *Table) newTurn(began, shown time.Time) turn {
	return turn{began: began, shown: shown, deadline: shown.Add(t.allowed())}
}

func (t *Table) runClock(e Entry, mover rules.Seat, events []flaming.Event) {
	s, show := t.seat(mover), showTime(events)
	switch {
	case e.Late && !t.turn.late:
		t.turn.late = true
		s.lateTurns++
		s.StandIn = s.lateTurns >= mostLateTurns
	case !e.Late && s.byHand():
		s.lateTurns = 0
		t.turn.shown = e.At // they have seen all that came before
	}
	backlog := max(0, t.turn.shown.Sub(e.At))
	shown := e.At.Add(min(backlog+show, longestShow))
	passed := slices.ContainsFunc(events, func(e flaming.Event) bool { return e.Kind == flaming.Passed })
	if passed || t.Actor() != mover {
		t.turn = t.newTurn(e.At, shown)
	} else {
		t.turn.shown, t.turn.deadline = shown, t.turn.deadline.Add(show)
	}
}

func showTime(events []flaming.Event) time.Duration {
	show := moveTime
	for _, e := range events {
		if e.Kind != flaming.Played && e.Kind != flaming.Drew && e.Kind != flaming.Passed {
			show += mayhemTime
		}
	}
	return show
}

// Duty is a move that the server must make.
type Duty struct {
	At    time.Time
	Level rules.Level
	// Late is true if it is made because a person's time has run out.
	Late bool
}

// Due is the next move that no person will make, if there is one. The server has been working since up.
func (t *Table) Due(up time.Time) (Duty, bool) {
	actor := t.Actor()
	if actor == rules.NoSeat || t.Played() == rules.MaxMoves || t.waits() {
		return Duty{}, false
	}
	switch s := t.seat(actor); {
	case !s.byHand():
		return Duty{At: t.changed, Level: cmp.Or(s.Level, rules.Adept)}, true
	case t.turn.late:
		return Duty{At: t.changed, Level: rules.Adept, Late: true}, true
	default:
		at := latest(t.turn.deadline, up.Add(min(t.allowed(), longestGrace)))
		return Duty{At: at, Level: rules.Adept, Late: true}, t.allowed() > 0
	}
}

// waits reports whether computers hold every seat.
func (t *Table) waits() bool {
	return !slices.ContainsFunc(t.founding.Seats, func(s Seat) bool { return s.byHand() })
}

// ActorsView is all that a computer may choose its move from.
func (t *Table) ActorsView() flaming.View { return t.game.Now().View(t.Actor()) }

// HeldUpAt is when a stand-in may be asked for, if an absent person is to move in a game with no clock.
func (t *Table) HeldUpAt(c *Company) (time.Time, bool) {
	actor := t.Actor()
	if actor == rules.NoSeat || t.allowed() > 0 || !t.seat(actor).byHand() || c.present[actor] {
		return time.Time{}, false
	}
	return latest(t.turn.began, c.Up, c.lastSeen[actor]).Add(HeldUpAfter), true
}

func (t *Table) heldUp(c *Company, now time.Time) bool {
	at, absent := t.HeldUpAt(c)
	return absent && !now.Before(at)
}

func (t *Table) expires() time.Time {
	if t.game == nil {
		return t.created.Add(LobbyLife)
	}
	return t.moved.Add(GameLife)
}

func latest(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }
