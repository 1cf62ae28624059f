package app

import (
	"syscall/js"

	"pyramids/internal/dom"
	"pyramids/internal/fault"
	"pyramids/internal/plaintext"
	"pyramids/internal/text"
)

const chooserID = "chooser"

func (g *game) ChooseFile(done func([]byte, error)) {
	activation := js.Global().Get("navigator").Get("userActivation")
	if activation.Truthy() && !activation.Get("isActive").Bool() { // a gamepad's button may not count
		g.stage.Toast(text.T("The browser lets you choose a file only with a tap, a click or a key."))
		return
	}
	if last := dom.Document.Call("getElementById", chooserID); last.Truthy() {
		last.Call("remove")
	}
	// It stays in the page, or Safari may discard it while the player is still choosing.
	chooser := dom.Append(dom.Document.Get("body"), "input", map[string]any{"id": chooserID, "type": "file", "hidden": true})
	dom.Listen(chooser, "change", func(js.Value) {
		if files := chooser.Get("files"); files.Length() > 0 {
			g.readFile(files.Index(0), done)
		}
	})
	chooser.Call("click")
}

func (g *game) readFile(file js.Value, done func([]byte, error)) {
	file.Call("slice", 0, largestFile).Call("arrayBuffer").Call("then",
		dom.Callback(func(buffer js.Value) {
			bytes := js.Global().Get("Uint8Array").New(buffer)
			data := make([]byte, bytes.Length())
			js.CopyBytesToGo(data, bytes)
			g.later(func() { done(plaintext.Decode(data)) })
		}),
		dom.Callback(func(js.Value) {
			g.later(func() { done(nil, fault.New("the browser could not read the file")) })
		}))
}
