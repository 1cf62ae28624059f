package server

import (
	"slices"
	"time"

	"pyramids/internal/online/database"
	"pyramids/internal/online/protocol"
	"pyramids/internal/online/tables"
)

const (
	retryAfter = time.Second
	// lingerTime keeps an empty room for as long as it matters who was last in it.
	lingerTime = tables.HeldUpAfter
)

// settle does what follows from a change, tells the followers, and sets the alarm for whatever is due next.
func (r *room) settle() {
	if r.closed || r.server.stopping.Err() != nil {
		return
	}
	now := time.Now()
	if !now.Before(r.retryAt) && r.load() == nil {
		r.keepAgreements()
	}
	r.shareCompany()
	if r.closed {
		return
	}
	if r.table != nil {
		r.tell()
		r.work(now)
	}
	if r.idle(now) {
		r.close()
	} else {
		r.setAlarm(now)
	}
}

// keepAgreements stores a claim or a rematch that all have agreed to. After a failure, the alarm tries again.
func (r *room) keepAgreements() {
	r.count()
	if r.company.Granted() != nil {
		r.grant()
	} else if r.company.WantsRematch(r.table) {
		r.rematch()
	}
}

func (r *room) grant() {
	_ = r.decide(func(*tables.Table, time.Time) (*tables.Entry, error) {
		r.count()
		return r.company.Granted(), nil
	})
}

func (r *room) rematch() {
	log, err := r.table.Sequel(&r.company, luck())
	if err == nil {
		err = r.leadOn(database.Creation{Change: database.Change{Entries: log}})
	}
	if err != nil {
		r.retryAt = time.Now().Add(retryAfter)
	}
}

// leadOn makes the group's next table first. Its token gives the same one again, if this table cannot be told of it.
func (r *room) leadOn(creation database.Creation) error {
	creation.Token = "after " + string(r.code)
	next, err := r.server.create(creation)
	if err != nil {
		return err
	}
	return r.decide(func(t *tables.Table, _ time.Time) (*tables.Entry, error) {
		if t.Next() != "" {
			return nil, nil
		}
		return &tables.Entry{Kind: tables.Rematched, Next: next}, nil
	})
}

// idle reports whether the room can leave memory. The sweep brings it back in time for its clock.
func (r *room) idle(now time.Time) bool {
	if len(r.followers) > 0 || r.working || r.shared != nil && r.shared.listed {
		return false
	}
	if r.table == nil {
		return true
	}
	duty, due := r.table.Due(r.company.Up)
	if r.table.Phase() == protocol.Over {
		return !due
	}
	return now.Sub(r.visited) >= lingerTime && (!due || duty.At.Sub(now) > 2*sweepEvery)
}

func (r *room) setAlarm(now time.Time) {
	times := []time.Time{r.retryAt}
	if len(r.followers) == 0 {
		times = append(times, r.visited.Add(lingerTime))
	}
	if r.table == nil {
		times = append(times, now.Add(retryAfter))
	} else {
		if duty, due := r.table.Due(r.company.Up); due {
			times = append(times, r.dueAt(duty))
		}
		if at, absent := r.table.HeldUpAt(&r.company); absent {
			times = append(times, at)
		}
	}
	times = slices.DeleteFunc(times, func(at time.Time) bool { return !at.After(now) })
	if len(times) == 0 {
		return
	}
	wait := time.Until(slices.MinFunc(times, time.Time.Compare))
	if r.alarm == nil {
		r.alarm = time.AfterFunc(wait, func() { r.server.run(func() { r.locked(r.settle) }) })
	} else {
		r.alarm.Reset(wait)
	}
}
