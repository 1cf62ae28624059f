package system

import (
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"pyramids/internal/testing/playtest"
	"pyramids/internal/text"
)

// beginClimb goes from the menu to the first puzzle, which the game must have fetched.
func (b *tab) beginClimb() {
	b.Tap(text.T("The Climb"), text.T("Begin the climb"))
	b.hears(text.T("Height {number}", "0"), 1)
}

// Not parallel, as the twin's language is the whole process's.
func TestLanguagesAndPuzzlesAreFetchedAndWorkOffline(t *testing.T) {
	defer text.Use(text.English)
	// The test ends the page's pause itself, so that it waits for no time.
	const holdPause = `{ const real = setTimeout; window.setTimeout = (f, ms, ...more) => ms == 15000 ? window.endPause = f : real(f, ms, ...more) }`
	const kept = `(await (await caches.open((await caches.keys())[0])).keys()).filter(request => request.url.endsWith(".data.gz")).length == `
	var broken, down atomic.Bool
	var unneeded atomic.Int32
	s := builtSite(t)
	server := s.host(t, func(w http.ResponseWriter, name string, data []byte) {
		if down.Load() {
			panic(http.ErrAbortHandler)
		}
		if strings.HasSuffix(name, ".data.gz") && !strings.HasPrefix(name, "language-ru") {
			unneeded.Add(1)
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
	b.inject(`Object.defineProperty(navigator, "languages", {value: ["ru-RU"]})`)
	check(t, b.saves.Write("settings.json", []byte(`{"format":1,"language":"ru"}`))) // the twin has no browser to follow
	b.visit(url)
	if first := evaluate[string](b, "heard[0]"); first != b.Heard[0] {
		t.Errorf("the first words are %q, not %q", first, b.Heard[0])
	}
	b.keeps(s)
	b.holds("its own language to be kept at once", kept+"1")
	if unneeded.Load() > 0 {
		t.Error("the first screen fetched what it does not need")
	}

	broken.Store(true)
	b.Tap(text.T("Not now"), text.T("Settings"), text.T("Language"))
	failure := text.T("{language} could not be fetched. Check your connection, and choose it again.", "Deutsch")
	b.Tap("Deutsch")
	b.hears(failure, 1)

	broken.Store(false)
	b.run("endPause()")
	b.holds("all to be kept unasked", kept+strconv.Itoa(len(text.Languages()))) // the puzzles in place of English
	down.Store(true)
	b.visit(url)
	b.Tap(text.T("Settings"), text.T("Language"), "Русский")
	b.holds("Russian to arrive", `document.documentElement.lang == "ru"`)
	b.Tap(text.T("Close"))
	b.beginClimb()
}

func TestTheServerHasThePuzzles(t *testing.T) {
	t.Parallel()
	s, _ := servedSite(t)
	b := newTab(t, small, playtest.Mouse)
	b.inject(`delete Navigator.prototype.serviceWorker`) // as on a game night
	b.visit(s.url)
	b.Tap("Not now")
	b.beginClimb()
}
