// Package server is the tables of one server, and the connections to them.
//
// A table's lock is held while its entry goes to the disk, so nobody is told of what is not stored.
// The server's own lock is held only to look things up, and may be taken inside a table's.
// The lock of a tournament's game may be taken inside the tournament's, and never the other way about.
package server

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"pyramids/internal/online/database"
	"pyramids/internal/online/protocol"
	"pyramids/internal/online/tables"
)

// Database is what a server needs of a *database.DB.
type Database interface {
	Create(database.Creation) (protocol.Code, error)
	Append(database.Change) error
	Log(protocol.Code) ([]tables.Entry, error)
	TablesOf(player tables.Player, most int) ([]protocol.Summary, error)
	Due(by time.Time) ([]protocol.Code, error)
	Expire(now time.Time) ([]protocol.Code, error)
	Check() error
}

// Config is how a server is to run. Only Database is required.
type Config struct {
	Database Database
	// Site serves the web game.
	Site http.Handler
	// TrustProxy takes a player's address from X-Forwarded-For.
	TrustProxy bool
	// NoLimits lifts the limits on rates and counts.
	NoLimits bool
	// Owner, if set, alone makes tables, and can give out a lost seat alone. It is for a server that shares no database.
	Owner tables.Player
	Log   *slog.Logger

	pollEvery time.Duration // for tests in which hours pass
}

// Server is an http.Handler. Serve attaches a connection of any other kind.
type Server struct {
	config   Config
	cluster  *cluster // nil unless the database is Shared
	stopping context.Context
	stop     func()
	running  sync.WaitGroup
	crew     crew
	thinkers chan struct{} // holds a token for each computer that is thinking

	metrics metrics
	failing atomic.Bool
	damage  rate.Sometimes
	up      atomic.Pointer[time.Time] // since when the database has worked

	checking sync.Mutex
	checked  time.Time // when its health was last asked after

	mutex   sync.Mutex
	rooms   map[protocol.Code]*room
	origins map[string]*origin
}

// New starts a server, which takes up the computers' moves and the clocks of its stored tables.
func New(config Config) *Server {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	s := &Server{
		config: config, damage: rate.Sometimes{Interval: time.Minute}, thinkers: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2)),
		rooms: map[protocol.Code]*room{}, origins: map[string]*origin{},
	}
	s.stopping, s.stop = context.WithCancel(context.Background())
	s.crew = crew{jobs: make(chan func()), stopping: s.stopping.Done()}
	s.up.Store(new(time.Now()))
	if shared, ok := config.Database.(Shared); ok {
		s.joinCluster(shared)
	}
	s.running.Go(s.sweepAlways)
	return s
}

// Close drops every connection, and waits for what is being stored. It leaves the database open.
func (s *Server) Close() {
	s.mutex.Lock()
	s.stop()
	s.mutex.Unlock()
	s.running.Wait()
}

// run does work that Close waits for, unless the server is stopping.
func (s *Server) run(work func()) {
	s.mutex.Lock()
	stopping := s.stopping.Err() != nil
	if !stopping {
		s.running.Add(1)
	}
	s.mutex.Unlock()
	if !stopping {
		defer s.running.Done()
		work()
	}
}
