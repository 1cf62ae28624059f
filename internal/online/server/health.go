package server

import (
	"errors"
	"io"
	"net/http"
	"time"

	"pyramids/internal/online/tables"
)

// checkEvery is how often those who ask after the database's health can make it write.
const checkEvery = time.Second

// failed logs the first of a run of failures. One damaged table is no reason to stop the clocks of the others.
func (s *Server) failed(err error) {
	if errors.Is(err, tables.ErrDamaged) {
		s.damage.Do(func() { s.config.Log.Error("a table cannot be opened", "error", err) })
	} else if !s.failing.Swap(true) {
		s.config.Log.Error("the database has failed", "error", err)
	}
}

// wrote notes that the database works.
func (s *Server) wrote() {
	if s.failing.CompareAndSwap(true, false) {
		s.up.Store(new(time.Now()))
		s.config.Log.Info("the database works again")
	}
}

func (s *Server) checkHealth() {
	if err := s.config.Database.Check(); err != nil {
		s.failed(err)
	} else {
		s.wrote()
	}
}

// healthyOfLate answers a question that anyone may ask at any rate.
func (s *Server) healthyOfLate() bool {
	s.checking.Lock()
	defer s.checking.Unlock()
	if time.Since(s.checked) >= checkEvery {
		s.checkHealth()
		s.checked = time.Now()
	}
	return !s.failing.Load()
}

func (s *Server) reportHealth(w http.ResponseWriter) {
	w.Header().Set("Cache-Control", "no-store")
	if s.healthyOfLate() {
		_, _ = io.WriteString(w, "ok\n")
	} else {
		http.Error(w, "the database does not work", http.StatusServiceUnavailable)
	}
}
