package outage

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"pyramids/internal/online/client"
	"pyramids/internal/online/database"
	"pyramids/internal/online/server"
)

// network carries messages in order, as TCP does, but late, twice, or never.
type network struct {
	mutex                     sync.Mutex
	random                    *rand.Rand
	server                    *server.Server // nil while it is dead
	wires                     []*wire
	dropped, repeated, killed int
}

type parcel struct {
	message []byte
	due     time.Time
}

// wire is one connection. Once it has lost a message it is silent, without either end being told.
type wire struct {
	*network
	up, down    []parcel
	arrived     chan []byte
	silent, cut bool
	ended       chan struct{}
}

func (n *network) dial(string) client.Socket {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	w := &wire{network: n, arrived: make(chan []byte, 1000), ended: make(chan struct{})}
	if n.server == nil {
		w.end()
		return w
	}
	n.wires = append(n.wires, w)
	go n.server.Serve(serverEnd{w}, netip.IPv6Loopback())
	return w
}

func (w *wire) end() {
	if !w.cut {
		w.cut = true
		close(w.ended)
	}
}

func (w *wire) post(to *[]parcel, message []byte) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	copies := 1
	switch roll := w.random.IntN(300); {
	case w.silent || w.cut:
		return
	case roll < 2:
		w.silent = true
		w.dropped++
		return
	case roll < 12:
		copies++
		w.repeated++
	}
	for range copies {
		*to = append(*to, parcel{message, time.Now().Add(time.Duration(w.random.ExpFloat64() * float64(300*time.Millisecond)))})
	}
}

func takeDue(from *[]parcel) (messages [][]byte) {
	for len(*from) > 0 && !(*from)[0].due.After(time.Now()) {
		messages, *from = append(messages, (*from)[0].message), (*from)[1:]
	}
	return messages
}

func (w *wire) Send(message []byte) { w.post(&w.up, message) }

func (w *wire) Receive() ([][]byte, bool) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return takeDue(&w.down), !w.cut || w.silent
}

// Close leaves what is on its way to arrive, after the next connection's messages perhaps.
func (w *wire) Close() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.silent = true
}

func (n *network) deliver() {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.wires = slices.DeleteFunc(n.wires, func(w *wire) bool { return w.cut })
	for _, w := range n.wires {
		for _, message := range takeDue(&w.up) {
			w.arrived <- message
		}
	}
}

type serverEnd struct{ *wire }

var errCut = errors.New("cut off")

func (s serverEnd) Read() ([]byte, error) {
	select {
	case message := <-s.arrived:
		return message, nil
	case <-s.ended:
	}
	return nil, errCut
}

func (s serverEnd) Write(messages [][]byte) error {
	for _, message := range messages {
		s.post(&s.down, slices.Clone(message))
	}
	return nil
}

func (s serverEnd) Ping(context.Context) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.silent {
		return errCut
	}
	return nil
}

func (s serverEnd) Close() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.end()
}

// dying is a database whose server is killed in the middle of a write, which may or may not have reached the disk.
type dying struct {
	*database.DB
	writesLeft atomic.Int64
}

func (d *dying) Append(change database.Change) error {
	left := d.writesLeft.Add(-1)
	if left >= 0 {
		return d.DB.Append(change)
	}
	if left%2 == 0 {
		_ = d.DB.Append(change)
	}
	return errCut
}

// mind kills the server once its writes have run out, and starts another a little later.
func (n *network) mind(db *dying) {
	n.mutex.Lock()
	dead, start := n.server, n.random.IntN(4) == 0
	if dead == nil && start {
		db.writesLeft.Store(20 + n.random.Int64N(400))
		n.server = server.New(server.Config{Database: db, NoLimits: true})
	}
	if dead == nil || db.writesLeft.Load() >= 0 {
		n.mutex.Unlock()
		return
	}
	for _, w := range n.wires {
		w.end()
	}
	n.server = nil
	n.killed++
	n.mutex.Unlock()
	dead.Close()
}

func TestNoMoveIsLostOrMadeTwiceAndNoSecretIsSentOnABadNetwork(t *testing.T) {
	const gamesAtOnce, rounds = 50, 4
	for seed := range uint64(rounds) {
		synctest.Test(t, func(t *testing.T) {
			stored, err := database.Open(t.TempDir())
			if err != nil {
				t.Fatal(err)
			}
			n, db := &network{random: rand.New(rand.NewPCG(seed, 0))}, &dying{DB: stored}
			defer func() {
				if n.server != nil {
					n.server.Close()
				}
				_ = stored.Close()
			}()
			var games []*game
			for number := range gamesAtOnce {
				games = append(games, newGame(number, "http://simulated/", n.dial))
			}
			moves := 0
			for began := time.Now(); len(games) > 0; {
				if time.Since(began) > 3*time.Hour {
					t.Fatalf("seed %d: %d games are stuck", seed, len(games))
				}
				n.mind(db)
				games = slices.DeleteFunc(games, func(g *game) bool {
					over := g.step(time.Now())
					if over {
						moves += g.audit(t)
						g.close()
					}
					return over
				})
				n.deliver()
				time.Sleep(400 * time.Millisecond)
			}
			t.Logf("seed %d: %d moves, %d connections lost, %d messages repeated, %d kills", seed, moves, n.dropped, n.repeated, n.killed)
			if n.dropped < 20 || n.repeated < 100 || n.killed < 3 {
				t.Error("too little went wrong")
			}
		})
	}
}
