package app

import (
	"syscall/js"

	"pyramids/internal/dom"
	"pyramids/internal/fault"
	"pyramids/scenes"
)

func (g *game) listenForPaste() {
	dom.Listen(dom.Document, "paste", func(e js.Value) {
		if e.Get("target").Get("tagName").String() == "INPUT" || dom.Prompting() {
			return
		}
		pasted := e.Get("clipboardData").Call("getData", "text").String()
		g.later(func() { g.stage.Pasted(pasted) })
	})
}

// clipboard is undefined over plain HTTP.
func clipboard() js.Value { return js.Global().Get("navigator").Get("clipboard") }

// Copy tries the old command first, which unlike the clipboard API answers at once, and works in a frame and over plain HTTP.
func (g *game) Copy(link string, done func(error)) {
	refusal := fault.New("the browser refused")
	switch {
	case copyByCommand(link):
		done(nil)
	case clipboard().Truthy():
		clipboard().Call("writeText", link).Call("then",
			dom.Callback(func(js.Value) { g.later(func() { done(nil) }) }),
			dom.Callback(func(js.Value) { g.later(func() { done(refusal) }) }))
	default:
		done(refusal)
	}
}

func copyByCommand(link string) bool {
	focused := dom.Document.Get("activeElement")
	holder := dom.Append(dom.Document.Get("body"), "textarea", map[string]any{"value": link, "readOnly": true})
	holder.Call("setAttribute", "style", "position:fixed;top:0;opacity:0;font-size:16px")
	holder.Call("focus")
	holder.Call("select")
	// The command also answers yes when there was nothing to copy.
	selected := dom.Document.Get("activeElement").Equal(holder)
	copied := selected && dom.Document.Call("execCommand", "copy").Truthy()
	holder.Call("remove")
	focused.Call("focus")
	return copied
}

func (g *game) Paste() {
	if !clipboard().Truthy() || !clipboard().Get("readText").Truthy() {
		g.askForText()
		return
	}
	clipboard().Call("readText").Call("then",
		dom.Callback(func(pasted js.Value) { g.later(func() { g.stage.Pasted(pasted.String()) }) }),
		dom.Callback(func(js.Value) { g.askForText() }))
}

func (*game) Export(name string, data []byte, done func(where string, err error)) {
	blob := js.Global().Get("Blob").New([]any{string(data)}, map[string]any{"type": "application/json"})
	anchor := dom.Document.Call("createElement", "a")
	anchor.Set("href", js.Global().Get("URL").Call("createObjectURL", blob))
	anchor.Set("download", name)
	anchor.Call("click")
	done(name, scenes.ErrUnconfirmed)
}
