package system

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"pyramids/internal/climb"
	"pyramids/internal/testing/playtest"
)

// fetchedPool is the Climb's puzzles as the page gets them for the game, or nothing.
func (b *tab) fetchedPool() string {
	return evaluate[string](b, `new Promise(done => pyramidsFetch("`+string(climb.PoolName)+`", done)).then(bytes => bytes ? new TextDecoder().decode(bytes) : "")`)
}

func TestPuzzlesComeAfterTheFirstVisitAndWorkOffline(t *testing.T) {
	t.Parallel()
	// The test ends the page's pause itself, so that it waits for no time.
	const holdPause = `{ const real = setTimeout; window.setTimeout = (f, ms, ...more) => ms == 15000 ? window.endPause = f : real(f, ms, ...more) }`
	const kept = `(await (await caches.open((await caches.keys())[0])).keys()).some(request => request.url.includes("/climb-"))`
	var broken, down atomic.Bool
	var asked atomic.Int32
	s := builtSite(t)
	server := s.host(t, func(w http.ResponseWriter, name string, data []byte) {
		if down.Load() {
			panic(http.ErrAbortHandler)
		}
		if strings.HasSuffix(name, ".data.gz") {
			asked.Add(1)
			if broken.Load() {
				w.Header().Set("Cache-Control", "max-age=3600")
				data = data[:len(data)/2]
			}
		}
		_, _ = w.Write(data)
	})
	b, url := newTab(t, small, playtest.Mouse), server.URL+"/games/pyramids/"
	b.excused = "ERR_FAILED|integrity|when fetching the script"
	b.inject(holdPause)
	b.visit(url)
	b.keeps(s)
	if asked.Load() > 0 {
		t.Error("the first visit fetched the puzzles")
	}
	broken.Store(true)
	if b.fetchedPool() != "" {
		t.Error("a file that was cut short was taken")
	}
	broken.Store(false)
	b.holds("the pause to begin", "window.endPause")
	b.run("endPause()")
	b.holds("the puzzles to be kept unasked", kept)
	down.Store(true)
	b.visit(url)
	if b.fetchedPool() != string(climb.PoolFile) {
		t.Error("the puzzles are not there offline")
	}
}

func TestTheServerHasThePuzzles(t *testing.T) {
	t.Parallel()
	s, _ := servedSite(t)
	b := newTab(t, small, playtest.Mouse)
	b.inject(`delete Navigator.prototype.serviceWorker`) // as on a game night
	b.visit(s.url)
	if b.fetchedPool() != string(climb.PoolFile) {
		t.Error("the puzzles did not arrive whole")
	}
}
