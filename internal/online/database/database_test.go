package database

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"pyramids/internal/online/protocol"
	"pyramids/internal/online/tables"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func opened(t *testing.T, folder string) *DB {
	db, err := Open(folder)
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

var deadline = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)

func change(code protocol.Code, seq int, name string) Change {
	return Change{code, []tables.Entry{{Name: name}}, tables.Digest{Seq: seq, Expires: deadline}}
}

func created(t *testing.T, db *DB) protocol.Code {
	code, err := db.Create(Creation{Change: change(protocol.NewCode(), 1, "")})
	must(t, err)
	return code
}

func TestTheFilesAreTheOwnersAloneAndEachCommitIsSynced(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "a b#c%41é")
	db := opened(t, folder)
	created(t, db)
	for _, name := range []string{".", FileName, FileName + "-wal", FileName + "-shm"} {
		info, err := os.Stat(filepath.Join(folder, name))
		must(t, err)
		if info.Mode()&0o077 != 0 && runtime.GOOS != "windows" {
			t.Error(name, info.Mode())
		}
	}
	var level int
	must(t, db.writer.QueryRow(`PRAGMA synchronous`).Scan(&level))
	if level != 2 {
		t.Error(level)
	}
}

func TestMigrationsAreMadeWholeAndANewerSchemaIsRefused(t *testing.T) {
	onBoth(t, func(t *testing.T, db, other *DB) {
		code := created(t, db)
		next := append(slices.Clone(migrations), `ALTER TABLE tables ADD COLUMN extra TEXT`)
		if db.migrate(append(slices.Clone(next), `NONSENSE`)) == nil {
			t.Fatal("a failed step passed")
		}
		must(t, db.migrate(migrations)) // so the step before it was undone
		must(t, db.migrate(next))
		must(t, db.migrate(next))
		if log, err := db.Log(code); len(log) != 1 {
			t.Error(log, err)
		}
		if err := other.migrate(migrations); !errors.Is(err, ErrNewer) {
			t.Error(err)
		}
	})
}

func TestAFileThatIsNoDatabaseIsLeftAlone(t *testing.T) {
	folder := t.TempDir()
	name := filepath.Join(folder, FileName)
	must(t, os.WriteFile(name, []byte("a shopping list"), 0o600))
	_, err := Open(folder)
	if kept, _ := os.ReadFile(name); err == nil || string(kept) != "a shopping list" {
		t.Error(err, string(kept))
	}
}

func TestOneOfManyWritersWinsEachEntry(t *testing.T) {
	onBoth(t, func(t *testing.T, db, other *DB) {
		dbs := []*DB{db, other}
		code := created(t, dbs[0])
		for seq := 2; seq < 6; seq++ {
			var writers sync.WaitGroup
			var winner atomic.Pointer[string]
			for i := range 20 {
				writers.Go(func() {
					name := string(rune('a' + i))
					err := dbs[i%2].Append(change(code, seq, name))
					if !errors.Is(err, ErrConflict) && (err != nil || winner.Swap(&name) != nil) {
						t.Error("two winners, or", err)
					}
				})
			}
			writers.Wait()
			if log, err := dbs[1].Log(code); len(log) != seq || log[seq-1].Name != *winner.Load() {
				t.Fatal(log, err)
			}
		}
	})
}

func TestItWorksAgainAfterRefusingWrites(t *testing.T) {
	db := opened(t, t.TempDir())
	code := created(t, db)
	_, err := db.writer.Exec(`PRAGMA query_only = ON`)
	must(t, err)
	if db.Check() == nil || db.Append(change(code, 2, "")) == nil {
		t.Error("it claims to work")
	}
	_, err = db.writer.Exec(`PRAGMA query_only = OFF`)
	must(t, err)
	must(t, db.Check())
	must(t, db.Append(change(code, 2, "")))
}

func TestAnExpiredTableLeavesOnlyATombstoneAndThenNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, db, other *DB) {
		code := created(t, db)
		for _, c := range []struct {
			after time.Duration
			want  error
		}{{-time.Second, nil}, {0, ErrExpired}, {TombstoneLife - time.Second, ErrExpired}, {TombstoneLife, ErrUnknown}} {
			_, err := other.Expire(deadline.Add(c.after))
			must(t, err)
			if _, err := db.Log(code); !errors.Is(err, c.want) {
				t.Error(c, err)
			}
		}
		if err := db.Append(change(code, 2, "")); !errors.Is(err, ErrConflict) {
			t.Error(err)
		}
	})
}
