package tables

import (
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

func (g *tileGame) runClock(e Entry, mover rules.Seat, events []flaming.Event) {
	t := g.table
	s, show := t.seat(mover), showTime(events)
	switch {
	case e.Late && !g.turn.late:
		g.turn.late = true
		s.lateTurns++
		s.StandIn = s.lateTurns >= mostLateTurns
	case !e.Late && s.byHand():
		s.lateTurns = 0
		g.turn.shown = e.At // they have seen all that came before
	}
	backlog := max(0, g.turn.shown.Sub(e.At))
	shown := e.At.Add(min(backlog+show, longestShow))
	passed := slices.ContainsFunc(events, func(e flaming.Event) bool { return e.Kind == flaming.Passed })
	if passed || t.Actor() != mover {
		g.turn = t.newTurn(e.At, shown)
	} else {
		g.turn.shown, g.turn.deadline = shown, g.turn.deadline.Add(show)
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

// waits reports whether computers hold every seat. A tournament's game never waits, as others wait for it.
func (t *Table) waits() bool {
	return t.founding.PartOf == "" && !slices.ContainsFunc(t.founding.Seats, func(s Seat) bool { return s.byHand() })
}

// HeldUpAt is when a stand-in may be asked for, if an absent person is to move in a game with no clock.
func (t *Table) HeldUpAt(c *Company) (time.Time, bool) {
	actor := t.Actor()
	if actor == rules.NoSeat || t.allowed() > 0 || !t.seat(actor).byHand() || c.present[actor] {
		return time.Time{}, false
	}
	return latest(t.tiles().turn.began, c.Up, c.lastSeen[actor]).Add(HeldUpAfter), true
}

func (t *Table) heldUp(c *Company, now time.Time) bool {
	at, absent := t.HeldUpAt(c)
	return absent && !now.Before(at)
}

func (t *Table) expires() time.Time {
	if t.contest == nil {
		return t.created.Add(LobbyLife)
	}
	return t.moved.Add(GameLife)
}

func latest(times ...time.Time) time.Time   { return slices.MaxFunc(times, time.Time.Compare) }
func earliest(times ...time.Time) time.Time { return slices.MinFunc(times, time.Time.Compare) }

// secondsUntil is never below zero, and is exact to the millisecond.
func secondsUntil(then, now time.Time) float64 {
	return max(0, then.Sub(now)).Round(time.Millisecond).Seconds()
}
