// Package dom is the little of the web page that the browser build reaches for.
package dom

import "syscall/js"

// Document is the page.
var Document = js.Global().Get("document")

// Callback wraps a function of one argument for as long as the page lives.
func Callback(handle func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
}

// Listen handles an event.
func Listen(target js.Value, event string, handle func(e js.Value)) {
	target.Call("addEventListener", event, Callback(handle))
}

// Capture handles an event anywhere in the page, before its target does.
func Capture(event string, handle func(e js.Value)) {
	js.Global().Call("addEventListener", event, Callback(handle), true)
}

// Canvas is what the engine draws on.
func Canvas() js.Value { return Document.Call("querySelector", "canvas") }

// Append adds a new element to the end of another.
func Append(parent js.Value, tag string, properties map[string]any) js.Value {
	element := Document.Call("createElement", tag)
	for name, value := range properties {
		element.Set(name, value)
	}
	parent.Call("append", element)
	return element
}

// Prompting reports whether a dialog of the page's own is over the game, and has the pointer and the keyboard.
func Prompting() bool { return Document.Call("querySelector", "dialog[open]").Truthy() }

// ServedByServer reports whether the page came from `pyramids serve`, which has tables at the page's own address.
func ServedByServer() bool {
	return Document.Call("querySelector", "meta[name=pyramids-server]").Truthy()
}
