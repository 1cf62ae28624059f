package dom

import (
	"syscall/js"
	"time"
)

// Rest has build/web/rest.js hold the engine's next frame back for a while, or until there is input.
func Rest(longest time.Duration) { js.Global().Call("pyramidsRest", longest.Milliseconds()+1) }

// Wake ends a rest.
func Wake() { js.Global().Call("pyramidsWake") }
