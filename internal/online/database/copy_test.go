package database

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"pyramids/internal/online/protocol"
	"pyramids/internal/online/tables"
	"pyramids/internal/testing/postgrestest"
	"pyramids/rules"
)

func TestASecondServerOnOneFolderIsRefused(t *testing.T) {
	folder := t.TempDir()
	first, err := Open(folder)
	must(t, err)
	if _, err := Open(folder); !errors.Is(err, ErrInUse) {
		t.Error(err)
	}
	must(t, first.Close())
	opened(t, folder)
}

func TestABackupMadeWhileServingIsRestoredByCopyingItBack(t *testing.T) {
	folder, crashed, name := t.TempDir(), t.TempDir(), filepath.Join(t.TempDir(), "backup.db")
	db := opened(t, folder)
	code := created(t, db)
	var serving sync.WaitGroup
	serving.Go(func() {
		for seq := 2; seq < 50; seq++ {
			_ = db.Append(change(code, seq, ""))
		}
	})
	must(t, Backup(folder, name))
	serving.Wait()
	later := created(t, db)
	if err := Backup(folder, name); !errors.Is(err, os.ErrExist) {
		t.Error(err)
	}
	must(t, os.CopyFS(crashed, os.DirFS(folder))) // with the write-ahead log that a killed server leaves
	backup, err := os.ReadFile(name)
	must(t, err)
	must(t, os.WriteFile(filepath.Join(crashed, FileName), backup, 0o600))
	restored := opened(t, crashed)
	log, err := restored.Log(code)
	must(t, err)
	must(t, restored.Append(change(code, len(log)+1, "")))
	if _, err := restored.Log(later); !errors.Is(err, ErrUnknown) {
		t.Error("the old log was mixed with the backup:", err)
	}
}

func TestMovingToPostgresKeepsEverything(t *testing.T) {
	folder, url := t.TempDir(), postgrestest.Empty(t)
	from, err := Open(folder)
	must(t, err)
	expired := created(t, from)
	_, err = from.Expire(deadline)
	must(t, err)
	creation := Creation{Change: change(protocol.NewCode(), 1, "Zoë\x00"), Token: "once"}
	creation.Digest.Due, creation.Digest.Roster = deadline, &tables.Roster{Members: map[tables.Player]rules.Seat{"ann": 1}}
	code, err := from.Create(creation)
	must(t, err)
	created(t, from)
	if _, err := Move(folder, url); !errors.Is(err, ErrInUse) {
		t.Error(err)
	}
	everything := func(db *DB) []any {
		log, _ := db.Log(code)
		_, gone := db.Log(expired)
		listed, _ := db.TablesOf("ann", 9)
		due, _ := db.Due(deadline.Add(time.Hour))
		creation.Code = protocol.NewCode()
		again, _ := db.Create(creation)
		return []any{log[0], gone, listed[0], due[0], again}
	}
	before := everything(from)
	must(t, from.Close())
	if moved, err := Move(folder, url); moved != 2 || err != nil {
		t.Fatal(moved, err)
	}
	if _, err := Move(folder, url); !errors.Is(err, ErrNotEmpty) {
		t.Error(err)
	}
	to := connected(t, url)
	if after := everything(to.DB); !reflect.DeepEqual(before, after) {
		t.Error(before, after)
	}
	must(t, to.Append(change(code, 2, "")))
}

func TestNoErrorHoldsAPassword(t *testing.T) {
	nowhere := "?host=" + filepath.ToSlash(t.TempDir())
	for _, url := range []string{
		"postgres://u:hush@/db" + nowhere, "postgres:///db" + nowhere + "&password=hush", "postgres://u:hush%zz@/db" + nowhere,
		"postgres://u:1/hush@/db" + nowhere, "postgres://u:a@hush@/db" + nowhere, "postgres:///db" + nowhere + "&password=hush&port=x",
		"u:hush@db", "password='hush",
	} {
		if _, err := Connect(url); err == nil || strings.Contains(err.Error(), "hush") {
			t.Error(url, err)
		}
	}
}
