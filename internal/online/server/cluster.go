package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"pyramids/internal/online/database"
	"pyramids/internal/online/protocol"
)

const (
	pollEvery = time.Second
	// mostSilent is how many polls may find a server's beats unchanged before it is taken for dead.
	mostSilent   = 6
	mostUnnudged = 4096
)

// Shared is a Database that other servers use too, as a *database.Postgres is.
type Shared interface {
	Since(protocol.Code, database.Version) (database.Update, error)
	Versions([]protocol.Code) (map[protocol.Code]database.Version, error)
	Companies([]protocol.Code) (map[protocol.Code][]byte, error)
	SetCompany(code protocol.Code, version int, company []byte) error
	Beat(database.ServerID) error
	Servers() (map[database.ServerID]int64, error)
	Retire(database.ServerID) error
	Nudge(from database.ServerID, codes []protocol.Code) error
	Listen(ctx context.Context, self database.ServerID, nudged func(protocol.Code)) error
}

// cluster is how a server keeps up with the others. A nudge only makes quicker what the next poll would do.
type cluster struct {
	Shared
	id       database.ServerID
	unnudged chan protocol.Code
	living   atomic.Pointer[map[database.ServerID]int64]
	pulses   map[database.ServerID]pulse // belongs to the poll
}

type pulse struct {
	beats  int64
	silent int
}

func (s *Server) joinCluster(db Shared) {
	s.cluster = &cluster{Shared: db, id: database.ServerID(rand.Text()[:12]), unnudged: make(chan protocol.Code, mostUnnudged)}
	s.cluster.living.Store(&map[database.ServerID]int64{})
	s.beat()
	s.running.Go(func() {
		var both sync.WaitGroup
		both.Go(func() { s.everyPoll(s.beat) })
		both.Go(func() { s.everyPoll(s.poll) })
		both.Wait()
		_ = db.Retire(s.cluster.id) // or else the others find it silent
	})
	s.running.Go(s.sendNudges)
	s.running.Go(func() {
		listen := func() { _ = db.Listen(s.stopping, s.cluster.id, s.nudged) } // the poll reports a database that fails
		listen()
		s.everyPoll(listen)
	})
}

func (s *Server) everyPoll(work func()) {
	for {
		select {
		case <-time.After(cmp.Or(s.config.pollEvery, pollEvery)):
			work()
		case <-s.stopping.Done():
			return
		}
	}
}

func (s *Server) beat() {
	if err := s.cluster.Beat(s.cluster.id); err != nil {
		s.failed(err)
	} else {
		s.wrote()
	}
}

// poll finds the tables in memory that have changed, or may have lost visitors with a server.
func (s *Server) poll() {
	s.mutex.Lock()
	rooms := maps.Clone(s.rooms)
	s.mutex.Unlock()
	lost, err := s.cluster.takePulses()
	var stored map[protocol.Code]database.Version
	if err == nil && len(rooms) > 0 {
		stored, err = s.cluster.Versions(slices.Collect(maps.Keys(rooms)))
	}
	if err != nil {
		s.failed(err)
	}
	for code, r := range rooms {
		if known := r.version.Load(); lost || err == nil && known != nil && *known != stored[code] {
			r.nudge()
		}
	}
}

// takePulses retires the servers that have fallen silent, and reports whether any has gone since the last time.
func (c *cluster) takePulses() (lost bool, err error) {
	servers, err := c.Servers()
	if err != nil {
		return false, err
	}
	pulses := map[database.ServerID]pulse{}
	for id, beats := range servers {
		p := pulse{beats: beats}
		if before := c.pulses[id]; before.beats == beats {
			p.silent = before.silent + 1
		}
		if p.silent >= mostSilent && id != c.id && c.Retire(id) == nil {
			delete(servers, id)
		} else {
			pulses[id] = p
		}
	}
	c.pulses = pulses
	for id := range *c.living.Swap(&servers) {
		lost = lost || servers[id] == 0
	}
	return lost, nil
}

// lives asks the database about a server that the last poll did not see, which may have started since.
func (c *cluster) lives(id database.ServerID) bool {
	if id == c.id || (*c.living.Load())[id] > 0 {
		return true
	}
	servers, err := c.Servers()
	if err != nil || servers[id] == 0 {
		return err != nil
	}
	for {
		before := c.living.Load()
		after := maps.Clone(*before)
		after[id] = servers[id]
		if c.living.CompareAndSwap(before, &after) {
			return true
		}
	}
}

// announce never waits, since a nudge may be lost.
func (c *cluster) announce(code protocol.Code) {
	select {
	case c.unnudged <- code:
	default:
	}
}

func (s *Server) sendNudges() {
	for c := s.cluster; ; {
		select {
		case code := <-c.unnudged:
			codes := []protocol.Code{code}
			for len(c.unnudged) > 0 && len(codes) < database.MostNudged {
				codes = append(codes, <-c.unnudged)
			}
			_ = c.Nudge(c.id, codes) // the others poll
		case <-s.stopping.Done():
			return
		}
	}
}

func (s *Server) nudged(code protocol.Code) {
	if r := s.loaded(code); r != nil {
		r.nudge()
	}
}
