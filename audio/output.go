package audio

import (
	"io"
	"time"

	ebitenaudio "github.com/hajimehoshi/ebiten/v2/audio"
)

// outputBuffer must cover the most that a driver takes at once, which is 2048
// frames in a browser. Any more only delays the effects.
const outputBuffer = 64 * time.Millisecond

// output is the engine's end of the stream.
type output struct {
	context *ebitenaudio.Context
	player  *ebitenaudio.Player
}

// openOutput plays a stream of stereo float32 frames, or returns nil if it cannot.
func openOutput(stream io.Reader) *output {
	if ebitenaudio.CurrentContext() != nil {
		return nil // a second context would panic
	}
	context := ebitenaudio.NewContext(sampleRate)
	player, err := context.NewPlayerF32(stream)
	if err != nil {
		return nil
	}
	player.SetBufferSize(outputBuffer)
	player.Play()
	return &output{context: context, player: player}
}

// isReady is false in a browser until the first key or pointer is released.
func (o *output) isReady() bool {
	return o.context.IsReady()
}
