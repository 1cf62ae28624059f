package audio

import (
	"testing"

	ebitenaudio "github.com/hajimehoshi/ebiten/v2/audio"
)

func TestWithNoDeviceTheSpeakerDoesNothing(t *testing.T) {
	found := make(chan bool, 1)
	found <- false
	s := &Speaker{deviceFound: found}
	s.SetVolumes(1, 1)
	for sound := range soundCount {
		s.Update()
		s.Play(sound)
	}
	if ebitenaudio.CurrentContext() != nil || s.controls.requested.Load() != 0 || s.bank.finished != 0 {
		t.Error("the speaker did work with no device")
	}
}

func TestAProgramThatDoesNotAnswerProbesFindsNoDevice(t *testing.T) {
	if <-NewSpeaker().deviceFound {
		t.Error("found a device")
	}
}
