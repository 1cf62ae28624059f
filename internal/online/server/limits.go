package server

import (
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"pyramids/internal/online/tables"
)

// docs/server.md states each of these.
const (
	messagesASecond = 100
	messageBurst    = 200
	// A connection that keeps to no limit is dropped.
	floodASecond = 500
	floodBurst   = 2000

	reactionsAMinute = 30
	reactionBurst    = 5

	wrongCodesAMinute = 40 // and as many again at once

	// changesAMinute bounds how fast an address can lengthen logs without playing.
	changesAMinute = 600

	mostConnections = 200 // of an address
	mostRunning     = 200 // tables of an address
	mostWatchers    = 100 // of a table
	mostFollowed    = 100 // tables of a connection
	mostListed      = 100 // tables of a player

	// These hold even when limits are lifted.
	mostChanges      = 5000    // of who sits at a table, so that its log stays quick to load
	longestDiscarded = 1 << 20 // bytes of a message that is too long, before its connection is dropped
	mostUnsent       = 8 << 20 // bytes
	helloTime        = 10 * time.Second
	quietTime        = 5 * time.Second // before a ping
	pongTime         = 8 * time.Second
	writeTime        = 15 * time.Second
)

var (
	errTooFast     = tables.OverLimit(messagesASecond, "messages a second")
	errReactions   = tables.OverLimit(reactionsAMinute, "reactions a minute")
	errWrongCodes  = tables.OverLimit(wrongCodesAMinute, "wrong codes a minute")
	errChanges     = tables.OverLimit(changesAMinute, "of leave, pass and fill a minute from one address")
	errLogFull     = tables.OverLimit(mostChanges, "changes to a table's seats")
	errConnections = tables.OverLimit(mostConnections, "connections from one address")
	errRunning     = tables.OverLimit(mostRunning, "unfinished tables from one address")
	errWatchers    = tables.OverLimit(mostWatchers, "watchers at a table")
	errFollowed    = tables.OverLimit(mostFollowed, "tables on one connection")
)

func (s *Server) limiter(count int, every time.Duration, burst int) *rate.Limiter {
	if s.config.NoLimits {
		return rate.NewLimiter(rate.Inf, burst)
	}
	return rate.NewLimiter(rate.Every(every/time.Duration(count)), burst)
}

// over reports whether a count is past its limit.
func (s *Server) over(count, limit int) bool { return count > limit && !s.config.NoLimits }

// origin is an IPv4 address or an IPv6 /64.
type origin struct {
	name                string
	connections         int // under the server's lock
	wrongCodes, changes *rate.Limiter
}

func originName(address netip.Addr) string {
	address = address.Unmap()
	if address.Is6() {
		address = netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return tables.Hash(address.String())
}

// arrive counts a connection, and gives its number among those of its origin.
func (s *Server) arrive(address netip.Addr) (*origin, int) {
	name := originName(address)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	o := s.origins[name]
	if o == nil {
		o = &origin{
			name:       name,
			wrongCodes: s.limiter(wrongCodesAMinute, time.Minute, wrongCodesAMinute),
			changes:    s.limiter(changesAMinute, time.Minute, changesAMinute),
		}
		s.origins[name] = o
	}
	o.connections++
	return o, o.connections
}

func (s *Server) depart(o *origin) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	o.connections--
}

func rested(l *rate.Limiter) bool { return l.Limit() == rate.Inf || l.Tokens() >= float64(l.Burst()) }

func (s *Server) forgetOrigins() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for name, o := range s.origins {
		if o.connections == 0 && rested(o.wrongCodes) && rested(o.changes) {
			delete(s.origins, name)
		}
	}
}
