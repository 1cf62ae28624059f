package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"time"

	"pyramids/internal/online/database"
	"pyramids/internal/online/protocol"
	"pyramids/internal/online/tables"
	"pyramids/rules"
)

const (
	// deferTime is how long a due move is left to the server that stored the last entry, so that only one thinks.
	deferTime     = 2 * time.Second
	keptReactions = 20
)

// gathering is a table's company on every server. It is stored whole, and the database decides between two changes.
type gathering struct {
	Company   tables.CompanyNote                     `json:"company"`
	Visitors  map[database.ServerID][]tables.Visitor `json:"visitors,omitempty"`
	Reacted   int                                    `json:"reacted,omitempty"`
	Reactions []reaction                             `json:"reactions,omitempty"` // the last of them
}

type reaction struct {
	Seat     rules.Seat        `json:"seat"`
	Reaction protocol.Reaction `json:"reaction"`
}

// sharing is what a room knows of its table on other servers.
type sharing struct {
	gathering
	version int
	stored  []byte // the gathering at that version
	shown   int    // how many reactions the followers have had
	defers  bool
	listed  bool // the stored gathering may have visitors of this server
}

// forget has the gathering read again, since the one in memory may not have been stored.
func (s *sharing) forget() { s.version = -1 }

func (r *room) known() database.Version {
	return database.Version{Log: r.table.Seq(), Company: r.shared.version}
}

// nudge has the room catch up soon. It never waits.
func (r *room) nudge() {
	if r.nudged.Swap(true) {
		return
	}
	go r.server.run(func() {
		r.locked(func() {
			r.nudged.Store(false)
			_ = r.catchUp() // a failure has been logged, and the alarm tries again
			r.settle()
		})
	})
}

// catchUp loads the table, with all that other servers have stored.
func (r *room) catchUp() error {
	if r.table == nil || r.shared == nil {
		return r.load()
	}
	update, err := r.server.cluster.Since(r.code, r.known())
	if noSuchTable(err) || err == nil && update.Version.Log < r.table.Seq() { // deleted, or restored from a backup
		r.table = nil
		return r.load()
	}
	if err == nil {
		err = r.adopt(update)
	}
	if err != nil {
		return r.unread(err)
	}
	r.version.Store(&update.Version)
	return nil
}

func (r *room) adopt(update database.Update) error {
	for _, e := range update.Entries {
		if err := r.table.Apply(e); err != nil {
			return err
		}
		r.shared.defers = true
	}
	r.seatClaimants(update.Entries...)
	if s := r.shared; update.Version.Company != s.version {
		s.gathering, s.version, s.stored = readGathering(update.Company), update.Version.Company, update.Company
		r.company = s.Company.Company()
		unseen := min(max(s.Reacted-s.shown, 0), len(s.Reactions))
		for _, one := range s.Reactions[len(s.Reactions)-unseen:] {
			r.showReaction(one.Seat, one.Reaction, nil)
		}
		s.shown = s.Reacted
	}
	r.count()
	return nil
}

// readGathering takes one that cannot be read for empty, since each server then adds its visitors again.
func readGathering(stored []byte) (g gathering) {
	if json.Unmarshal(stored, &g) != nil {
		g = gathering{}
	}
	if g.Visitors == nil {
		g.Visitors = map[database.ServerID][]tables.Visitor{}
	}
	return g
}

// everyone notes this server's visitors, and gives those of all the servers that are alive.
func (r *room) everyone(here []tables.Visitor) (all []tables.Visitor) {
	if r.shared == nil {
		return here
	}
	c, visitors := r.server.cluster, r.shared.Visitors
	visitors[c.id] = here
	maps.DeleteFunc(visitors, func(id database.ServerID, there []tables.Visitor) bool { return len(there) == 0 || !c.lives(id) })
	for _, there := range visitors {
		for _, v := range there {
			if r.table.Bars(v.Player) { // their server may not have said yet that they are gone
				continue
			}
			if v.Seat != rules.NoSeat {
				v.Seat = r.table.SeatOf(v.Player)
			}
			all = append(all, v)
		}
	}
	return all
}

// amend makes a change to the company, again if another server has changed it meanwhile.
func (r *room) amend(change func() error) error {
	if r.shared == nil {
		return change()
	}
	for range mostConflicts {
		r.count()
		if err := change(); err != nil {
			return err
		}
		if err := r.storeGathering(); !errors.Is(err, database.ErrConflict) {
			return err
		}
		r.shared.forget()
		if err := r.catchUp(); err != nil {
			return err
		}
	}
	r.nudge() // to store who is here, at least
	return database.ErrConflict
}

func (r *room) storeGathering() error {
	s := r.shared
	s.Company = r.company.Note()
	if len(s.Visitors) == 0 {
		s.Reactions = nil
	}
	written := rules.Encode(s.gathering)
	attended := len(r.followers) > 0
	s.listed = s.listed || attended
	if bytes.Equal(written, s.stored) {
		s.listed = attended
		return nil
	}
	err := r.server.cluster.SetCompany(r.code, s.version+1, written)
	if err == nil {
		s.version, s.stored, s.shown, s.listed = s.version+1, written, s.Reacted, attended
		r.announce(false)
	} else if !errors.Is(err, database.ErrConflict) {
		r.fail(err)
	}
	return err
}

// shareCompany tells the other servers who is here.
func (r *room) shareCompany() {
	if r.shared != nil && r.table != nil && !r.closed {
		_ = r.amend(func() error { return nil }) // it is tried again
	}
}

// passOn gives a reaction to the other servers.
func (r *room) passOn(seat rules.Seat, sent protocol.Reaction) error {
	return r.amend(func() error {
		if s := r.shared; s != nil {
			s.Reacted++
			s.Reactions = append(s.Reactions[max(0, len(s.Reactions)+1-keptReactions):], reaction{seat, sent})
		}
		return nil
	})
}

// announce follows the storing of an entry, or of the gathering.
func (r *room) announce(entry bool) {
	if r.shared != nil {
		r.shared.defers = r.shared.defers && !entry
		r.version.Store(new(r.known()))
		r.server.cluster.announce(r.code)
	}
}

// dueAt is when this server takes a duty up. Only thinking costs enough to be left to another.
func (r *room) dueAt(duty tables.Duty) time.Time {
	if duty.Task == tables.Think && r.shared != nil && r.shared.defers {
		return duty.At.Add(deferTime)
	}
	return duty.At
}

// markPresent fills in who is at some tables, whichever servers they are on.
func (c *cluster) markPresent(summaries []protocol.Summary) error {
	var codes []protocol.Code
	for _, summary := range summaries {
		codes = append(codes, summary.Table)
	}
	stored, err := c.Companies(codes)
	for _, summary := range summaries {
		g := readGathering(stored[summary.Table])
		maps.DeleteFunc(g.Visitors, func(id database.ServerID, _ []tables.Visitor) bool { return !c.lives(id) })
		for _, v := range slices.Concat(slices.Collect(maps.Values(g.Visitors))...) {
			if v.Seat != rules.NoSeat && g.Company.Present[v.Seat] {
				summary.Seats[v.Seat].Present = true
			}
		}
	}
	return err
}
