package audio

import (
	"strings"
)

// Speaker plays sounds and music, or does nothing if there is no sound device.
// Its methods belong to the game's goroutine. A process needs only one.
type Speaker struct {
	deviceFound <-chan bool
	controls    controls
	bank        bank
	output      *output // nil until a device is found
}

// NewSpeaker returns at once and looks for a device in the background.
// Both volumes start at 1.
func NewSpeaker() *Speaker {
	found := make(chan bool, 1)
	go func() { found <- hasDevice() }()
	s := &Speaker{deviceFound: found}
	s.SetVolumes(1, 1)
	return s
}

// NewSilentSpeaker never looks for a device.
func NewSilentSpeaker() *Speaker { return new(Speaker) }

// DeviceLost reports whether the engine stopped because the sound device failed. Only the error's text tells.
func DeviceLost(err error) bool { return err != nil && strings.HasPrefix(err.Error(), "audio:") }

// Play starts a sound. One that cannot be heard now is dropped, since a late
// sound is worse than none.
func (s *Speaker) Play(sound Sound) {
	if s.hasEffects() && s.output.isReady() {
		s.controls.request(sound)
	}
}

// SetVolumes sets the loudness of effects and of music, from 0 (silence) to 1.
func (s *Speaker) SetVolumes(effects, music float64) {
	s.controls.effects.set(effects)
	s.controls.music.set(music)
}

// Update opens the device once it is found, then synthesises a little more of
// the effects. Call it once a frame.
func (s *Speaker) Update() {
	if s.Busy() {
		s.bank.synthesise(samplesPerUpdate)
	}
	if s.output != nil {
		s.output.update()
		return
	}
	select {
	case found := <-s.deviceFound:
		if found {
			s.output = openOutput(&s.controls, &s.bank)
		}
	default:
	}
}

// Busy reports whether Update still has effects to synthesise.
func (s *Speaker) Busy() bool { return s.hasEffects() && !s.bank.isFull() }

func (s *Speaker) hasEffects() bool { return s.output != nil && s.controls.effects.gain() > 0 }
