package app

import (
	"errors"
	"strings"
	"sync"
	"syscall/js"

	"pyramids/internal/dom"
	"pyramids/internal/settings"
	"pyramids/internal/store"
	"pyramids/internal/text"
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
	dom.Listen(dom.Document, "paste", func(e js.Value) {
		if text := e.Get("clipboardData").Call("getData", "text").String(); e.Get("target").Get("tagName").String() != "INPUT" {
			g.later(func() { g.stage.Pasted(text) })
		}
	})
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

// keptLines is enough for a screen reader to finish a chain of captions.
const keptLines = 30

// Announce adds a line to the page's live region, as text and never as markup.
func (*game) Announce(text string) {
	region := dom.Document.Call("getElementById", "announcer")
	if region.IsNull() {
		return
	}
	line := dom.Document.Call("createElement", "p")
	line.Set("textContent", text)
	region.Call("append", line)
	if region.Get("childElementCount").Int() > keptLines {
		region.Get("firstElementChild").Call("remove")
	}
}

func (*game) Quitter() func() { return nil }

func (*game) Link(code string) string { return pageAddress() + "#" + code }

// Copy uses the old command, which unlike the clipboard API answers at once, and works in a frame and over plain HTTP.
func (*game) Copy(text string, done func(error)) {
	focused, holder := dom.Document.Get("activeElement"), dom.Document.Call("createElement", "textarea")
	holder.Set("value", text)
	holder.Set("readOnly", true)
	holder.Call("setAttribute", "style", "position:fixed;top:0;opacity:0")
	dom.Document.Get("body").Call("append", holder)
	holder.Call("select")
	copied := dom.Document.Call("execCommand", "copy").Truthy()
	holder.Call("remove")
	focused.Call("focus")
	if copied {
		done(nil)
	} else {
		done(errors.New("the browser refused"))
	}
}

func (g *game) Paste() {
	refused := func() {
		g.stage.Toast(text.T("The browser did not hand over the clipboard. Press Ctrl+V or Cmd+V instead."))
	}
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if clipboard.IsUndefined() {
		refused()
		return
	}
	clipboard.Call("readText").Call("then",
		dom.Callback(func(text js.Value) { g.later(func() { g.stage.Pasted(text.String()) }) }),
		dom.Callback(func(js.Value) { g.later(refused) }))
}

func (*game) Export(name string, data []byte, done func(where string, err error)) {
	blob := js.Global().Get("Blob").New([]any{string(data)}, map[string]any{"type": "application/json"})
	anchor := dom.Document.Call("createElement", "a")
	anchor.Set("href", js.Global().Get("URL").Call("createObjectURL", blob))
	anchor.Set("download", name)
	anchor.Call("click")
	done(name+", in your downloads", nil)
}

// A page cannot start another process, and its sound has no device to lose.
func restarted() bool        { return false }
func restartInSilence() bool { return false }
