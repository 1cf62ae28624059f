package server

import (
	"bytes"
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"pyramids/internal/online/database"
	"pyramids/internal/online/protocol"
	"pyramids/internal/testing/postgrestest"
)

func TestMain(m *testing.M) { postgrestest.Main(m) }

// bubbled passes nudges in memory, since time stands still in a bubble while anything waits on a socket.
type bubbled struct {
	*flaky
	Shared
	listeners sync.Map
	cut       atomic.Bool
	dead      atomic.Pointer[database.ServerID]
}

func (b *bubbled) Listen(ctx context.Context, self database.ServerID, nudged func(protocol.Code)) error {
	b.listeners.Store(self, nudged)
	<-ctx.Done()
	return ctx.Err()
}

func (b *bubbled) Nudge(from database.ServerID, codes []protocol.Code) error {
	for id, nudged := range b.listeners.Range {
		for _, code := range codes {
			if id != from && !b.cut.Load() {
				nudged.(func(protocol.Code))(code)
			}
		}
	}
	return nil
}

func (b *bubbled) Beat(id database.ServerID) error {
	if b.down.Load() {
		return errDown
	}
	return b.Shared.Beat(id)
}

func (b *bubbled) Since(code protocol.Code, known database.Version) (database.Update, error) {
	if b.down.Load() {
		return database.Update{}, errDown
	}
	return b.Shared.Since(code, known)
}

func (b *bubbled) SetCompany(code protocol.Code, version int, company []byte) error {
	if b.down.Load() {
		return errDown
	}
	return b.Shared.SetCompany(code, version, company)
}

func (b *bubbled) Retire(id database.ServerID) error {
	if dead := b.dead.Load(); dead != nil && *dead == id {
		return errDown
	}
	return b.Shared.Retire(id)
}

// onPostgres sends each new connection to the next of so many servers.
func onPostgres(t *testing.T, servers int, poll time.Duration, test func(w *world)) {
	url := postgrestest.Empty(t)
	synctest.Test(t, func(t *testing.T) {
		w := &world{T: t, others: make([]*Server, servers-1)}
		db, err := database.Connect(url)
		w.must(err)
		w.db = &flaky{DB: db.DB}
		w.shared = &bubbled{flaky: w.db, Shared: db}
		w.config = Config{Database: w.shared, pollEvery: poll}
		w.run(test)
	})
}

// withoutNudges has p0 on the first server, and p1 on the other.
func withoutNudges(t *testing.T, test func(w *world)) {
	onPostgres(t, 2, 0, func(w *world) {
		w.shared.cut.Store(true)
		test(w)
	})
}

// kill stops the first server, which cannot say that it has gone.
func (w *world) kill() {
	w.shared.dead.Store(&w.server.cluster.id)
	w.server.Close()
	w.shared.dead.Store(nil)
}

func TestWithoutNudgesNothingIsRefusedFromMemoryAndNewsTakesASecond(t *testing.T) {
	withoutNudges(t, func(w *world) {
		code, p := w.game("human human", 0)
		w.check(p[1].news().Phase == protocol.Lobby, "the servers are not apart")
		w.sleep(time.Second)
		p[0].playTurn()
		same := w.entering("p1", at(code, protocol.Join))
		w.check(p[1].news().N == 0)
		p[1].ok(same.choice())

		code, p = w.lobby("human human", 0)
		p[0].ok(at(code, protocol.Leave))
		p[1].gets(protocol.Waiting, at(code, protocol.Start))
	})
}

func TestWatchersAndReactionsCrossServersOnce(t *testing.T) {
	withoutNudges(t, func(w *world) {
		code, p := w.game("human human", 0)
		all := []*guest{p[0], p[1], w.entering("a", at(code, protocol.Watch)), w.entering("b", at(code, protocol.Watch))}
		for _, g := range []*guest{p[0], p[0], p[1]} {
			g.ok(protocol.Request{Do: protocol.React, Table: code, Reaction: protocol.Reactions[0]})
		}
		w.sleep(2 * time.Second)
		for i, want := range []int{1, 2, 3, 3} {
			got := bytes.Count(bytes.Join(all[i].messages(), nil), []byte(`"news":"reaction"`))
			w.check(got == want && all[i].news().Watchers == 2, i, got, all[i].news().Watchers)
		}
	})
}

func TestADeadServersPlayersAreAbsentAndItsClockRunsOn(t *testing.T) {
	withoutNudges(t, func(w *world) {
		code, p := w.game("human human", 20)
		w.entering("w", at(code, protocol.Watch))
		w.sleep(time.Second)
		w.kill()
		w.sleep(2 * time.Second)
		w.check(p[1].news().Seats[0].Present && p[1].news().Watchers == 1, "it did not die silently")
		w.sleep(8 * time.Second)
		listed := p[1].ok(protocol.Request{Do: protocol.Tables}).Tables[0]
		w.check(!p[1].news().Seats[0].Present && p[1].news().Watchers == 0 && !listed.Seats[0].Present && p[1].news().N == 0)
		w.sleep(15 * time.Second)
		w.check(p[1].toMove(), "the clock stopped")
	})
}

func TestAnotherServerMovesForAComputerWhoseServerIsStuck(t *testing.T) {
	withoutNudges(t, func(w *world) {
		for range cap(w.server.thinkers) {
			w.server.thinkers <- struct{}{}
		}
		_, p := w.game("adept human human", 0)
		w.sleep(time.Second)
		w.check(p[1].news().N == 0, "both servers think")
		w.sleep(deferTime)
		played := p[1].news().N
		for range cap(w.server.thinkers) {
			<-w.server.thinkers
		}
		w.sleep(time.Second)
		w.check(played > 0 && p[0].news().N == played && p[1].news().N == played)
	})
}

func TestSomeoneWhoGoesWhileTheDatabaseIsDownIsAbsentAfterwards(t *testing.T) {
	withoutNudges(t, func(w *world) {
		_, p := w.game("human human", 0)
		w.sleep(time.Second)
		w.db.down.Store(true)
		p[0].quit()
		w.sleep(2 * time.Second)
		w.db.down.Store(false)
		w.sleep(3 * time.Second)
		w.check(!p[1].news().Seats[0].Present)
	})
}
