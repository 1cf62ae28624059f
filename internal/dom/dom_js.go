// Package dom is the little of the web page that the browser build reaches for.
package dom

import "syscall/js"

// Document is the page.
var Document = js.Global().Get("document")

// PixelRatio is the number of pixels to one of the page's points.
func PixelRatio() float64 { return js.Global().Get("devicePixelRatio").Float() }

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
