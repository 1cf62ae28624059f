package app

import (
	"strings"
	"sync"
	"syscall/js"

	"pyramids/internal/dom"
	"pyramids/internal/settings"
	"pyramids/internal/store"
)

var location = js.Global().Get("location")

func backend() store.Backend    { return store.Local{} }
func locate(name string) string { return "this browser's local storage, as pyramids/" + name }

// alert hands the message to the page, which shows it in place of the game.
func alert(message string) { tellPage("pyramids-failed", message) }

func tellPage(event, detail string) {
	dom.Document.Call("dispatchEvent", js.Global().Get("CustomEvent").New(event, map[string]any{"detail": detail}))
}

func link() string { return strings.TrimPrefix(location.Get("hash").String(), "#") }

func pageAddress() string {
	address, _, _ := strings.Cut(location.Get("href").String(), "#")
	return address
}

func (g *game) prepare(*settings.Settings) error {
	dom.Listen(js.Global(), "hashchange", func(js.Value) {
		if link := link(); link != "" {
			g.later(func() { g.stage.Receive([]byte(link)) })
		}
	})
	dom.Listen(js.Global(), "pagehide", func(js.Value) { g.stage.Close() }) // for the clock; moves are saved already
	g.listenForPaste()
	g.watchScreen()
	return nil
}

// later is for the page's callbacks, which must not block.
func (g *game) later(do func()) { go func() { g.inbox <- do }() }

var announceReady = sync.OnceFunc(func() { tellPage("pyramids-ready", "") })

// afterFrame has the page take its loading screen away. Once a move is saved, it also takes any
// link out of the address, so that a reload continues the game instead of opening it again.
func (g *game) afterFrame() {
	announceReady()
	if g.menu.VisitorSaved() && link() != "" {
		js.Global().Get("history").Call("replaceState", nil, "", pageAddress())
	}
}

// sleep does nothing: the browser paces the frames.
func (*game) sleep(bool) {}

func (*game) Quitter() func() { return nil }

func (*game) Link(code string) string { return pageAddress() + "#" + code }

// A page cannot start another process, and its sound has no device to lose.
func restarted() bool        { return false }
func restartInSilence() bool { return false }
