package app

import (
	"errors"
	"syscall/js"

	"pyramids/internal/dom"
	"pyramids/internal/text"
)

func (g *game) listenForPaste() {
	dom.Listen(dom.Document, "paste", func(e js.Value) {
		if pasted := e.Get("clipboardData").Call("getData", "text").String(); e.Get("target").Get("tagName").String() != "INPUT" {
			g.later(func() { g.stage.Pasted(pasted) })
		}
	})
}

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
