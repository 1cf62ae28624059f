package server

import (
	cryptorand "crypto/rand"
	"encoding/binary"
	"math/rand/v2"
	"runtime"
	"time"

	"pyramids/internal/online/tables"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
)

// stepsAtOnce is about five milliseconds of thought, after which a computer goes to the back of the queue.
const stepsAtOnce = 25

// secretSource takes every number from crypto/rand.
type secretSource struct{}

func (secretSource) Uint64() uint64 {
	var random [8]byte
	_, _ = cryptorand.Read(random[:]) // it never fails
	return binary.LittleEndian.Uint64(random[:])
}

func luck() *rand.Rand { return rand.New(secretSource{}) }

// think sets a computer to work on a move at a tile game.
func (r *room) think(level rules.Level) {
	view, played := r.table.ActorsView(), r.table.Played()
	go r.server.run(func() {
		if move, chosen := r.server.choose(view, level); chosen {
			r.locked(func() { r.play(move, played) })
		}
	})
}

// play makes a computer's move, unless a person has moved or come back while it thought. After a failure, the alarm tries again.
func (r *room) play(move flaming.Move, played int) {
	r.working = false
	_ = r.decide(func(t *tables.Table, now time.Time) (*tables.Entry, error) {
		r.count()
		duty, due := t.Due(r.company.Up)
		if !due || duty.Task != tables.Think || duty.At.After(now) || t.Played() != played {
			return nil, nil
		}
		if duty.Late && r.server.failing.Load() { // its player could not have moved
			r.retryAt = now.Add(retryAfter)
			return nil, nil
		}
		return t.Moving(move, duty.Late, luck()), nil
	})
	r.settle()
}

// choose gives up only if the server is stopping.
func (s *Server) choose(view flaming.View, level rules.Level) (move flaming.Move, chosen bool) {
	s.metrics.computers.Add(1)
	defer s.metrics.computers.Add(-1)
	var search *bot.Search
	for !chosen && s.stopping.Err() == nil {
		s.thinkers <- struct{}{}
		if search == nil {
			search = bot.NewSecretSearch(view, level, rules.Random(luck().Uint64()))
		}
		for step := 0; step < stepsAtOnce && !chosen; step++ {
			move, chosen = search.Step()
			runtime.Gosched() // people come first, even on one core
		}
		<-s.thinkers
	}
	return move, chosen
}
