package app

import (
	"errors"
	"syscall/js"

	"pyramids/internal/dom"
)

func (g *game) ChooseFile(done func([]byte, error)) {
	chooser := dom.Document.Call("createElement", "input")
	chooser.Set("type", "file")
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
			g.later(func() { done(data, nil) })
		}),
		dom.Callback(func(js.Value) {
			g.later(func() { done(nil, errors.New("the browser could not read the file")) })
		}))
}
