package server

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"pyramids/internal/online/database"
	"pyramids/internal/online/protocol"
	"pyramids/internal/online/tables"
	"pyramids/rules"
)

// mostConflicts is how often one request is decided again because another writer came first.
const mostConflicts = 8

// room is a table while it is in memory, with the connections that follow it.
type room struct {
	server *Server
	code   protocol.Code

	mutex sync.Mutex
	// table is nil whenever it is not known to agree with the database.
	table     *tables.Table
	company   tables.Company
	followers []*follower
	visited   time.Time
	retryAt   time.Time // the room stores nothing of its own accord before then
	working   bool      // on a duty, away from the lock
	alarm     *time.Timer
	closed    bool
	noted     int // how many entries the followers' seats allow for

	// These are used only in a cluster.
	shared  *sharing
	version atomic.Pointer[database.Version] // for the poll, which takes no table's lock
	nudged  atomic.Bool
}

type follower struct {
	*connection
	seated bool
	told   tables.Told
}

// visit does some work at a table that is loaded and locked, and then tells everyone what has changed.
func (s *Server) visit(code protocol.Code, work func(*room) error) error {
	return s.enter(code, (*room).catchUp, work)
}

// hurry is visit for a move, which needs no reading first: the database refuses one that was decided on an old table.
func (s *Server) hurry(code protocol.Code, work func(*room) error) error {
	err := s.enter(code, (*room).load, work)
	if _, refused := errors.AsType[tables.Refusal](err); refused && s.cluster != nil {
		return s.visit(code, work)
	}
	return err
}

func (s *Server) enter(code protocol.Code, read, work func(*room) error) (err error) {
	for done := false; !done; {
		r := s.roomFor(code)
		r.locked(func() {
			done, r.visited = true, time.Now()
			if err = read(r); err == nil {
				r.count()
				err = work(r)
			}
			r.settle()
		})
	}
	return err
}

func (s *Server) roomFor(code protocol.Code) *room {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.rooms[code] == nil {
		s.rooms[code] = &room{server: s, code: code}
		if s.cluster != nil {
			s.rooms[code].shared = &sharing{}
		}
	}
	return s.rooms[code]
}

// locked does nothing once the room has closed.
func (r *room) locked(work func()) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if !r.closed {
		work()
	}
}

// close takes the room out of memory. It has followers only if its table has been deleted, which they learn when they connect again.
func (r *room) close() {
	r.closed = true
	if r.alarm != nil {
		r.alarm.Stop()
	}
	for _, f := range r.followers {
		f.drop()
	}
	r.server.mutex.Lock()
	defer r.server.mutex.Unlock()
	delete(r.server.rooms, r.code)
}

func (r *room) load() error {
	if r.table != nil {
		return nil
	}
	log, err := r.server.config.Database.Log(r.code)
	if err == nil {
		r.table, err = tables.Fold(log)
	}
	if err != nil {
		return r.unread(err)
	}
	r.seatClaimants(log[min(r.noted, len(log)):]...)
	if r.shared != nil {
		r.shared.forget()
	}
	return r.catchUp()
}

// seatClaimants takes the entries that have just become known, and gives watchers the seats that those grant them.
func (r *room) seatClaimants(entries ...tables.Entry) {
	for _, e := range entries {
		for _, f := range r.followers {
			f.seated = f.seated || e.Kind == tables.Claimed && f.player == e.Player
		}
	}
	r.noted = r.table.Seq()
}

// unread deals with a table that could not be read.
func (r *room) unread(err error) error {
	if noSuchTable(err) {
		r.close()
	} else {
		r.fail(err)
	}
	return err
}

// fail forgets the table, since the database may or may not have taken its last entry.
func (r *room) fail(err error) {
	r.table, r.retryAt = nil, time.Now().Add(retryAfter)
	r.server.failed(err)
}

// entryTime is now, as it will read when it has been stored.
func entryTime() time.Time { return time.Now().UTC().Truncate(time.Millisecond) }

// decide stores the entry that a decision gives, if it gives one.
func (r *room) decide(decision func(t *tables.Table, now time.Time) (*tables.Entry, error)) error {
	for range mostConflicts {
		if err := r.load(); err != nil {
			return err
		}
		at := entryTime()
		entry, err := decision(r.table, time.Now())
		if entry == nil {
			return err
		}
		if entry.Repeatable() && r.table.Seq()-r.table.Played() >= mostChanges {
			return errLogFull
		}
		entry.At = at
		if err := r.store(*entry); !errors.Is(err, database.ErrConflict) {
			return err
		}
	}
	return database.ErrConflict
}

func (r *room) store(entry tables.Entry) error {
	err := r.table.Apply(entry)
	if err == nil {
		err = r.server.commit(database.Change{Code: r.code, Entries: []tables.Entry{entry}, Digest: r.table.Digest(entry)})
	}
	switch {
	case err == nil:
		r.server.wrote()
		r.seatClaimants(entry)
		r.announce(true)
	case errors.Is(err, database.ErrConflict):
		r.table = nil
	default:
		r.fail(err)
	}
	return err
}

func (r *room) followerOf(c *connection) *follower {
	for _, f := range r.followers {
		if f.connection == c {
			return f
		}
	}
	return nil
}

func (r *room) remove(c *connection) {
	r.followers = slices.DeleteFunc(r.followers, func(f *follower) bool { return f.connection == c })
}

// dismiss stops a connection's news, and tells the others that it has gone.
func (r *room) dismiss(c *connection) {
	r.remove(c)
	r.visited = time.Now()
	r.settle()
}

// count tells the company who is here. A follower who has lost their seat becomes a watcher.
func (r *room) count() []tables.Visitor {
	visitors := make([]tables.Visitor, len(r.followers))
	for i, f := range r.followers {
		visitors[i] = tables.Visitor{Player: f.player, Seat: rules.NoSeat}
		if f.seated {
			visitors[i].Seat = r.table.SeatOf(f.player)
			f.seated = visitors[i].Seat != rules.NoSeat
		}
	}
	if up := *r.server.up.Load(); up.After(r.company.Up) {
		r.company.Up = up
	}
	r.company.Count(r.table, r.everyone(visitors), time.Now())
	return visitors
}

// tell sends each follower the news that they lack. For one whom the host has removed, it is the last.
func (r *room) tell() {
	now := time.Now()
	for i, visitor := range r.count() {
		f := r.followers[i]
		if news := r.table.Tell(r.code, visitor, &f.told, &r.company, now); news != nil {
			f.sendNews(news)
		}
	}
	before := len(r.followers)
	r.followers = slices.DeleteFunc(r.followers, func(f *follower) bool { return r.table.Bars(f.player) })
	if len(r.followers) < before {
		r.tell()
	}
}
