package dom

import "syscall/js"

// either is a property by its standard name, or by the one that older Safaris use.
func either(object js.Value, standard, prefixed string) js.Value {
	if value := object.Get(standard); !value.IsUndefined() {
		return value
	}
	return object.Get(prefixed)
}

func fullscreenRequest() js.Value {
	return either(Document.Get("documentElement"), "requestFullscreen", "webkitRequestFullscreen")
}

// CanFullscreen is false on an iPhone, and in a frame that is not allowed to.
func CanFullscreen() bool {
	return fullscreenRequest().Truthy() && either(Document, "fullscreenEnabled", "webkitFullscreenEnabled").Truthy()
}

// ToggleFullscreen acts on the whole page. With only the canvas in full screen, as the
// engine would have it, the text field, the clipboard and the live region stop working.
func ToggleFullscreen(refused func()) {
	var outcome js.Value
	if either(Document, "fullscreenElement", "webkitFullscreenElement").Truthy() {
		outcome = either(Document, "exitFullscreen", "webkitExitFullscreen").Call("call", Document)
	} else {
		outcome = fullscreenRequest().Call("call", Document.Get("documentElement"))
	}
	if outcome.Truthy() { // the prefixed functions promise nothing
		outcome.Call("catch", Callback(func(js.Value) { refused() }))
	}
}
