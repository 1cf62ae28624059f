package audio

import "syscall/js"

const (
	// sampleRate is lower than a desktop's, as synthesis is slower in WebAssembly.
	sampleRate = 32000
	// samplesPerUpdate is under a millisecond of synthesis in WebAssembly.
	samplesPerUpdate = 8000
)

// hasDevice is false where Web Audio is switched off.
func hasDevice() bool {
	return js.Global().Get("AudioContext").Truthy()
}
