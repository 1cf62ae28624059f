package app

import (
	"cmp"
	"syscall/js"

	"pyramids/internal/dom"
)

// listenForDrops opens a link or a code that is dragged onto the page. The engine takes only files.
func (g *game) listenForDrops() {
	dom.Listen(dom.Document, "drop", func(e js.Value) {
		dragged := e.Get("dataTransfer")
		if !dragged.Truthy() || dragged.Get("files").Length() > 0 || e.Get("target").Get("tagName").String() == "INPUT" {
			return
		}
		e.Call("preventDefault")
		dropped := cmp.Or(dragged.Call("getData", "url").String(), dragged.Call("getData", "text").String())
		if dropped != "" {
			g.later(func() { g.stage.Receive([]byte(dropped)) })
		}
	})
}
