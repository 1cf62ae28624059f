// Package servertest runs a real server on loopback, for the tests of other packages.
package servertest

import (
	"context"
	"net"
	"sync"
	"testing"

	"pyramids/internal/online/database"
	"pyramids/internal/online/protocol"
	"pyramids/internal/online/server"
)

// Server keeps its tables in a temporary folder, and stops when its test ends.
type Server struct {
	Address protocol.Address

	t                testing.TB
	config           server.Config
	folder, hostPort string
	stop             func()
}

// Start runs a server with no limits and no web game.
func Start(t testing.TB) *Server { return StartWith(t, server.Config{NoLimits: true}) }

// StartWith fills in the Database.
func StartWith(t testing.TB, config server.Config) *Server {
	s := &Server{t: t, config: config, folder: t.TempDir(), hostPort: "127.0.0.1:0", stop: func() {}}
	t.Cleanup(s.Stop)
	s.Restart()
	return s
}

// Stop drops every connection, and refuses new ones.
func (s *Server) Stop() { s.stop() }

// Restart stops the server if it is running, and starts it at the same address with the same tables.
func (s *Server) Restart() {
	s.t.Helper()
	s.Stop()
	listener, err := net.Listen("tcp", s.hostPort)
	s.must(err)
	db, err := database.Open(s.folder)
	s.must(err)
	s.hostPort, s.config.Database = listener.Addr().String(), db
	s.Address = protocol.Address("http://" + s.hostPort + "/")
	running, ended := server.New(s.config), make(chan error)
	ctx, cancel := context.WithCancel(context.Background())
	go func() { ended <- running.Listen(ctx, listener) }()
	s.stop = sync.OnceFunc(func() {
		cancel()
		err := <-ended
		running.Close()
		s.must(db.Close())
		s.must(err)
	})
}

func (s *Server) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}
