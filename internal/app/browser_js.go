package app

import (
	"sync"
	"syscall/js"
	"time"

	"pyramids/internal/dom"
	"pyramids/internal/settings"
	"pyramids/internal/store"
	"pyramids/internal/text"
)

var (
	location = js.Global().Get("location")
	// framed is true inside another page.
	framed = !js.Global().Get("top").Equal(js.Global())

	pageTrail  trail
	pageKeeper keeper
)

func backend() store.Backend { return store.Local{} }
func locate(name string) string {
	return text.T("this browser's local storage, as {name}", "pyramids/"+name)
}

// installed reports whether the page was opened as an app. On an iPhone, that has storage of its own.
func installed() bool {
	return js.Global().Get("navigator").Get("standalone").Truthy() || matches("(display-mode: standalone)")
}

func matches(query string) bool { return js.Global().Call("matchMedia", query).Get("matches").Bool() }

// alert hands the message to the page, which shows it in place of the game.
func alert(message string) { tellPage("pyramids-failed", message) }

func tellPage(event, detail string) {
	dom.Document.Call("dispatchEvent", js.Global().Get("CustomEvent").New(event, map[string]any{"detail": detail}))
}

func (g *game) prepare(chosen *settings.Settings) error {
	if !store.HasSettings(backend()) {
		chosen.ReducedMotion = matches("(prefers-reduced-motion: reduce)")
	}
	pageTrail.start(g)
	dom.Listen(js.Global(), "pagehide", func(js.Value) { g.leave() })
	dom.Listen(dom.Document, "visibilitychange", func(js.Value) {
		if dom.Document.Get("hidden").Bool() { // a phone may end a hidden page with no further event
			g.leave()
			pageWakeLock.follow(false)
		}
	})
	dom.Listen(js.Global(), "beforeunload", func(event js.Value) {
		if g.stage.Store.Unsaved() != nil {
			event.Call("preventDefault") // the browser asks, in its own words
		}
	})
	g.listenForDrops()
	g.listenForPaste()
	g.watchScreen()
	return nil
}

// leave is for when the player may not come back.
func (g *game) leave() {
	g.stage.Close() // for the clock; moves are saved already
	pageKeeper.ask(g)
}

// later is for the page's callbacks, which must not block.
func (g *game) later(do func()) { go g.post(do) }

var announceReady = sync.OnceFunc(func() { tellPage("pyramids-ready", "") })

// afterFrame has the page take its loading screen away, and keeps the browser in step with the stage.
func (g *game) afterFrame() {
	announceReady()
	followLanguage()
	pageKeeper.follow(g)
	pageTrail.follow(g)
	pageWakeLock.follow(g.menu.Friends.Watched())
}

var pageLanguage text.Language

// followLanguage tells a screen reader which voice to use.
func followLanguage() {
	if pageLanguage != text.Current() {
		pageLanguage = text.Current()
		dom.Document.Get("documentElement").Set("lang", string(pageLanguage))
	}
}

func ring() { dom.Wake() }

// sleep has the page hold the next frame back.
func (g *game) sleep(rest time.Duration) {
	wasAsleep := g.asleep
	g.asleep = rest > 0
	switch {
	case g.asleep:
		dom.Rest(rest)
	case wasAsleep: // the engine makes a frame of its own for a resize
		dom.Wake()
	}
}

func (*game) Quitter() func() { return nil }

// Link is the bare code in a frame, whose own address is not the one that players know, and may not last.
func (*game) Link(code string) string {
	if framed {
		return code
	}
	return pageAddress() + "#" + code
}

// A page cannot start another process, and its sound has no device to lose.
func restarted() bool        { return false }
func restartInSilence() bool { return false }
