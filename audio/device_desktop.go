//go:build !js

package audio

import (
	"context"
	"os"
	"os/exec"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	sampleRate = 48000
	// samplesPerUpdate is under a millisecond of synthesis.
	samplesPerUpdate = 28000

	probeVariable = "PYRAMIDS_AUDIO_PROBE"
	probeTimeout  = 5 * time.Second
	// probeTrial catches a device that opens but fails on the first write.
	probeTrial = 100 * time.Millisecond
)

// answersProbes keeps a program that never calls AnswerProbe, such as a test,
// from starting copies of itself without end.
var answersProbes atomic.Bool

// AnswerProbe must come first in main, or every Speaker stays silent. In the
// child process that NewSpeaker starts, it tries the device and exits; in any
// other process it returns at once.
func AnswerProbe() {
	if os.Getenv(probeVariable) == "" {
		answersProbes.Store(true)
		return
	}
	// The parent may be gone, and then nobody else would end a hung driver.
	time.AfterFunc(probeTimeout, func() { os.Exit(1) })
	if !deviceWorks() {
		os.Exit(1)
	}
	os.Exit(0)
}

// hasDevice asks a child process, because a process gets one try at the device
// and the engine ends the game if that try fails.
func hasDevice() bool {
	program, err := os.Executable()
	if err != nil || !answersProbes.Load() {
		return false
	}
	ctx, cancel := context.WithTimeout(context.Background(), probeTimeout)
	defer cancel()
	// The child's output is left unconnected, which discards ALSA's complaints.
	child := exec.CommandContext(ctx, program)
	child.Env = append(os.Environ(), probeVariable+"=1")
	hideWindow(child)
	return child.Run() == nil
}

// deviceWorks opens the device just as the engine will.
func deviceWorks() bool {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   sampleRate,
		ChannelCount: 2,
		Format:       oto.FormatFloat32LE,
	})
	if err != nil {
		return false
	}
	<-ready
	time.Sleep(probeTrial)
	return device.Err() == nil
}
