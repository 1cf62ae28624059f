package audio

import "syscall/js"

const (
	// sampleRate is lower than a desktop's, as synthesis is slower in WebAssembly.
	sampleRate = 32000
	// samplesPerUpdate is about two milliseconds of synthesis in WebAssembly. The page cannot rest until it is done.
	samplesPerUpdate = 24000
)

// hasDevice is false where Web Audio is switched off.
func hasDevice() bool {
	return js.Global().Get("AudioContext").Truthy()
}
