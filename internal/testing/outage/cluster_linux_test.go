package outage

import (
	"math/rand/v2"
	"net/url"
	"testing"
	"time"

	"pyramids/internal/online/client"
	"pyramids/internal/testing/postgrestest"
)

// pair is two real servers on one PostgreSQL, behind a balancer that sends each connection to either.
type pair struct {
	*process
	servers  [2]*process
	postgres *postgrestest.Cluster
	random   *rand.Rand
}

func startPair(t *testing.T) *pair {
	p := &pair{postgres: postgrestest.Start(t), random: rand.New(rand.NewPCG(2, 0))}
	database := p.postgres.Empty()
	for i := range p.servers {
		p.servers[i] = startProcessWith(t, "--database", database)
	}
	p.process = &process{T: t, address: "balancer", news: make(chan struct{}, 1)}
	p.dial = func(string) client.Socket { return p.dialTo(p.random.IntN(2)) }
	return p
}

func (p *pair) dialTo(server int) client.Socket {
	return client.WebSockets(p.wake)((&url.URL{Scheme: "ws", Host: p.servers[server].address, Path: "/socket"}).String())
}

func TestTwoServersLoseNothing(t *testing.T) {
	p := startPair(t)
	began := time.Now()
	p.playOn(300)
	p.finish()
	t.Log(p.finished, "games", time.Since(began))
}
