package server

import (
	"time"

	"pyramids/internal/online/protocol"
)

const (
	sweepEvery  = 10 * time.Second
	expireEvery = time.Hour
)

func (s *Server) sweepAlways() {
	ticker := time.NewTicker(sweepEvery)
	defer ticker.Stop()
	var expired time.Time
	for {
		if s.failing.Load() {
			s.checkHealth()
		}
		if time.Since(expired) >= expireEvery && s.expire() {
			expired = time.Now()
		}
		s.wakeDue()
		s.forgetOrigins()
		s.crew.dismissIdle()
		select {
		case <-ticker.C:
		case <-s.stopping.Done():
			return
		}
	}
}

// wakeDue loads the tables that nobody is at, if a computer or a clock must move there before the next sweep.
func (s *Server) wakeDue() {
	codes, err := s.config.Database.Due(time.Now().Add(sweepEvery))
	if err != nil {
		s.failed(err)
	}
	for _, code := range codes {
		if s.loaded(code) == nil && s.stopping.Err() == nil {
			s.wake(code)
		}
	}
}

func (s *Server) wake(code protocol.Code) {
	_ = s.visit(code, func(*room) error { return nil }) // a failure has been logged, and the next sweep tries again
}

// expire deletes the tables that are too old, and reports whether it could.
func (s *Server) expire() bool {
	for s.stopping.Err() == nil {
		codes, err := s.config.Database.Expire(time.Now())
		if err != nil {
			s.failed(err)
		}
		if len(codes) == 0 {
			return err == nil
		}
		s.config.Log.Info("deleted old tables", "count", len(codes))
		for _, code := range codes {
			s.ifLoaded(code, (*room).close)
		}
	}
	return false
}

func (s *Server) loaded(code protocol.Code) *room {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.rooms[code]
}

func (s *Server) ifLoaded(code protocol.Code, work func(*room)) {
	if r := s.loaded(code); r != nil {
		r.locked(func() { work(r) })
	}
}
