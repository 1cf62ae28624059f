//go:build !js

package audio

import (
	"math/rand/v2"
	"time"

	ebitenaudio "github.com/hajimehoshi/ebiten/v2/audio"
)

// outputBuffer must cover the most that a driver takes at once. Any more only delays the effects.
const outputBuffer = 64 * time.Millisecond

// output is the engine's end of the stream.
type output struct {
	context *ebitenaudio.Context
	player  *ebitenaudio.Player
}

// openOutput plays the mix, or returns nil if it cannot.
func openOutput(controls *controls, bank *bank) *output {
	if ebitenaudio.CurrentContext() != nil {
		return nil // a second context would panic
	}
	context := ebitenaudio.NewContext(sampleRate)
	player, err := context.NewPlayerF32(newMixer(controls, bank, rand.Uint64()))
	if err != nil {
		return nil
	}
	player.SetBufferSize(outputBuffer)
	player.Play()
	return &output{context: context, player: player}
}

// update has nothing to do: the device reads the mixer by itself.
func (*output) update() {}

func (o *output) isReady() bool {
	return o.context.IsReady()
}
