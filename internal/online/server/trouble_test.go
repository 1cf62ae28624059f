package server

import (
	"bytes"
	"database/sql"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pyramids/internal/online/database"
	"pyramids/internal/online/protocol"
	"pyramids/rules"
)

func (w *world) get(path string) *httptest.ResponseRecorder {
	answer := httptest.NewRecorder()
	w.server.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, path, nil))
	return answer
}

func TestWhenTheDatabaseComesBackSoDoesTheServer(t *testing.T) {
	onOneServer(t, func(w *world) {
		_, p := w.calmGame(20)
		w.check(w.get("/healthz").Code == http.StatusOK)
		w.db.down.Store(true)
		first := p[0].choice()
		p[0].gets(protocol.Unavailable, first)
		p[0].gets(protocol.Unavailable, create("human human", 0))
		w.sleep(5 * time.Minute)
		w.check(w.get("/healthz").Code == http.StatusServiceUnavailable && p[1].news().N == 0)
		w.db.down.Store(false)
		w.sleep(15 * time.Second)
		w.check(w.get("/healthz").Code == http.StatusOK && p[1].news().N == 0, "the clock ran while nobody could move")
		p[0].ok(first)
		w.check(p[1].news().N == 1 && strings.Count(w.log.String(), "\n") == 2, w.log.String())
	})
}

func TestAMoveThatWasStoredAfterAllIsToldAndMadeOnce(t *testing.T) {
	onOneServer(t, func(w *world) {
		_, p := w.game("human human", 0)
		first := p[0].choice()
		w.db.doubtful.Store(true)
		p[0].gets(protocol.Unavailable, first)
		w.check(p[1].news().N == 0)
		w.db.doubtful.Store(false)
		w.sleep(retryAfter)
		w.check(p[1].news().N == 1, "nobody caught up")
		p[0].ok(first)
		w.check(p[1].news().N == 1)
	})
}

func TestTheDatabaseDecidesBetweenTwoMovesForOneTurn(t *testing.T) {
	onOneServer(t, func(w *world) {
		code, p := w.game("human human", 0)
		first := w.server
		defer first.Close()
		w.server = New(w.config)
		rival := w.entering("p0", at(code, protocol.Join))
		legal := rules.Strings(rival.news().Position.Moves())
		p[0].ok(move(code, 0, legal[0]))
		rival.gets(protocol.Stale, move(code, 0, legal[1]))
		w.check(rival.news().Moves[0] == legal[0])
	})
}

func TestADamagedTableStopsNoOther(t *testing.T) {
	onSQLite(t, func(w *world) {
		damaged, _ := w.calmGame(5)
		sound, _ := w.calmGame(5)
		raw, err := sql.Open("sqlite", filepath.Join(w.folder, database.FileName))
		w.must(err)
		_, err = raw.Exec(`UPDATE entries SET entry = '{"kind":"moved"}' WHERE code = $1 AND seq = 2`, damaged)
		w.must(err)
		w.must(raw.Close())
		w.restart(0)
		g := w.guest("p0")
		g.gets(protocol.Unavailable, at(damaged, protocol.Join))
		g.ok(at(sound, protocol.Join))
		g.runOut()
		w.check(strings.Count(w.log.String(), "\n") == 1, w.log.String())
	})
}

func TestLogsAndTheDiskHoldNoSecrets(t *testing.T) {
	onSQLite(t, func(w *world) {
		code, p := w.game("human human", 0)
		pass := p[0].ok(at(code, protocol.Pass)).Pass
		files, err := filepath.Glob(filepath.Join(w.folder, "*"))
		w.must(err)
		var disk []byte
		for _, name := range files {
			stored, err := os.ReadFile(name)
			w.must(err)
			disk = append(disk, stored...)
		}
		w.check(bytes.Contains(disk, []byte(code)), "the table is not on the disk")
		for _, secret := range []string{keyOf("p0"), pass, home} {
			w.check(!bytes.Contains(disk, []byte(secret)), secret)
		}
		p[0].say(`{"id":1,"do":"` + keyOf("p0") + `"}`)
		w.db.down.Store(true)
		p[0].gets(protocol.Unavailable, p[0].choice())
		w.db.down.Store(false)
		w.get("/" + string(code))
		w.get("/healthz")
		w.restart(100 * 24 * time.Hour)
		var said []string
		for line := range strings.Lines(w.log.String()) {
			_, words, _ := strings.Cut(line, "msg=")
			said = append(said, words)
		}
		const want = `"the database has failed" error="the disk is gone"` + "\n" + `"the database works again"` + "\n" + `"deleted old tables" count=1` + "\n"
		w.check(strings.Join(said, "") == want, said)
	})
}

func TestPeopleMoveWhileEveryThinkerIsBusy(t *testing.T) {
	onOneServer(t, func(w *world) {
		for range cap(w.server.thinkers) {
			w.server.thinkers <- struct{}{}
		}
		code, host := w.game("master human", 0)
		_, p := w.game("human human", 0)
		p[0].playTurn()
		host[0].ok(at(code, protocol.Join))
		w.check(p[1].toMove() && host[0].news().N == 0)
		for range cap(w.server.thinkers) {
			<-w.server.thinkers
		}
		w.sleep(0)
		w.check(host[0].toMove())
	})
}
