package database

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"pyramids/internal/online/protocol"
	"pyramids/internal/testing/postgrestest"
)

func TestMain(m *testing.M) { postgrestest.Main(m) }

func connected(t *testing.T, url string) *Postgres {
	db, err := Connect(url)
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

// onBoth gives a test one database as two servers have it, or as one has.
func onBoth(t *testing.T, test func(t *testing.T, db, other *DB)) {
	t.Run("SQLite", func(t *testing.T) {
		db := opened(t, t.TempDir())
		test(t, db, db)
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		url := postgrestest.Empty(t)
		test(t, connected(t, url).DB, connected(t, url).DB)
	})
}

func TestServersThatStartTogetherMigrateOnce(t *testing.T) {
	url := postgrestest.Empty(t)
	var servers sync.WaitGroup
	for range 8 {
		servers.Go(func() {
			if db, err := Connect(url); err != nil || db.Close() != nil {
				t.Error(err)
			}
		})
	}
	servers.Wait()
}

func TestRivalBatchesMakeEachTableAndEntryOnceAndDeleteItOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, db, other *DB) {
		const count = 120
		var work sync.WaitGroup
		var codes [2][count]protocol.Code
		var deleted [2]int
		for side, db := range []*DB{db, other} {
			for _, i := range rand.New(rand.NewPCG(uint64(side), 0)).Perm(count) {
				work.Go(func() {
					code, err := db.Create(Creation{Change: change(protocol.NewCode(), 1, ""), Token: string(rune('A' + i))})
					for seq := 2; seq < 5 && (err == nil || errors.Is(err, ErrConflict) && seq > 2); seq++ {
						err = db.Append(change(code, seq, ""))
					}
					if log, _ := db.Log(code); len(log) != 4 {
						t.Error(len(log), err)
					}
					codes[side][i] = code
				})
			}
		}
		work.Wait()
		for side, db := range []*DB{db, other} {
			work.Go(func() {
				for gone, _ := db.Expire(deadline); len(gone) > 0; gone, _ = db.Expire(deadline) {
					deleted[side] += len(gone)
				}
			})
		}
		work.Wait()
		if codes[0] != codes[1] || deleted[0]+deleted[1] != count {
			t.Error(codes[0] == codes[1], deleted)
		}
	})
}

func TestANudgeReachesAnotherServer(t *testing.T) {
	db, code := connected(t, postgrestest.Empty(t)), protocol.NewCode()
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	var heard protocol.Code
	var listening sync.WaitGroup
	listening.Go(func() { _ = db.Listen(ctx, "b", func(c protocol.Code) { heard = c; stop() }) })
	for ; ctx.Err() == nil; time.Sleep(5 * time.Millisecond) {
		must(t, db.Nudge("a", []protocol.Code{code}))
	}
	if listening.Wait(); heard != code {
		t.Error("nothing was heard")
	}
}
