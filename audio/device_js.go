package audio

import "syscall/js"

const (
	// The browser driver asks the page's thread for more when 1024 frames are
	// left. At this rate they outlast a 30 ms frame; at 48 kHz, only 21 ms.
	sampleRate = 32000
	// samplesPerUpdate is under a millisecond of synthesis in WebAssembly.
	samplesPerUpdate = 8000
)

// hasDevice is false where Web Audio is switched off, which would end the game.
func hasDevice() bool {
	return js.Global().Get("AudioContext").Truthy() || js.Global().Get("webkitAudioContext").Truthy()
}
