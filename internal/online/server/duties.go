package server

import (
	"fmt"
	"time"

	"pyramids/internal/online/database"
	"pyramids/internal/online/protocol"
	"pyramids/internal/online/tables"
)

// work begins the table's duty, if it is time. Each is done on a goroutine of its own, and ends by settling the room.
func (r *room) work(now time.Time) {
	duty, due := r.table.Due(r.company.Up)
	if !due || r.working || r.dueAt(duty).After(now) || r.retryAt.After(now) {
		return
	}
	r.working = true
	switch duty.Task {
	case tables.Think:
		r.think(duty.Level)
	case tables.Advance:
		go r.server.run(func() { r.finish(r.advance) })
	case tables.Open:
		go r.server.run(func() { r.finish(r.openRound) })
	case tables.Report:
		tournament, places := r.table.Result()
		go r.server.run(func() { r.report(tournament, places) })
	}
}

// finish does the part of a duty that needs the table's lock. After a failure, the alarm tries again.
func (r *room) finish(last func() error) {
	r.locked(func() {
		r.working = false
		if last() != nil {
			r.retryAt = time.Now().Add(retryAfter)
		}
		r.settle()
	})
}

func (r *room) advance() error {
	return r.decide(func(t *tables.Table, now time.Time) (*tables.Entry, error) { return t.Advance(now, luck()), nil })
}

// openRound makes the round's tables first. Their tokens give the same ones to another try, or to another server.
func (r *room) openRound() error {
	if err := r.catchUp(); err != nil {
		return err
	}
	if duty, due := r.table.Due(r.company.Up); !due || duty.Task != tables.Open || duty.At.After(time.Now()) {
		return nil
	}
	round, logs, err := r.table.RoundLogs(r.code, luck())
	codes := make([]protocol.Code, len(logs))
	for i := 0; i < len(logs) && err == nil; i++ {
		token := fmt.Sprintf("game %d of round %d of %s", i+1, round, r.code)
		codes[i], err = r.server.create(database.Creation{Change: database.Change{Entries: logs[i]}, Token: token})
	}
	if err != nil {
		return err
	}
	for _, code := range codes { // or their computers and clocks would wait for the sweep
		go r.server.run(func() { r.server.wake(code) })
	}
	return r.decide(func(t *tables.Table, _ time.Time) (*tables.Entry, error) { return t.Opening(round, codes), nil })
}

// report tells the tournament first, which takes a result only once. Until the game's own log says so, the duty stays due.
func (r *room) report(tournament protocol.Code, places []int) {
	err := r.server.visit(tournament, func(whole *room) error {
		return whole.decide(func(t *tables.Table, _ time.Time) (*tables.Entry, error) { return t.Score(r.code, places) })
	})
	r.finish(func() error {
		if err != nil && !noSuchTable(err) {
			return err
		}
		return r.decide(func(t *tables.Table, _ time.Time) (*tables.Entry, error) { return t.Reporting(), nil })
	})
}
