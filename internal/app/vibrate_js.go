package app

import "syscall/js"

// Vibrate needs a browser that can, and a page that has been touched: any other logs an error.
func (*game) Vibrate() {
	const milliseconds = 200
	navigator := js.Global().Get("navigator")
	if touched := navigator.Get("userActivation"); navigator.Get("vibrate").Truthy() && touched.Truthy() && touched.Get("hasBeenActive").Bool() {
		navigator.Call("vibrate", milliseconds)
	}
}
