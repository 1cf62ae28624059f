package audio

// Speaker plays sounds. It is silent for now.
type Speaker struct{}

// NewSpeaker returns at once.
func NewSpeaker() *Speaker { return &Speaker{} }

// Play starts a sound.
func (s *Speaker) Play(Sound) {}

// SetVolumes sets the loudness of effects and music, each from 0 to 1.
func (s *Speaker) SetVolumes(effects, music float64) {}

// Update is called once a frame.
func (s *Speaker) Update() {}

// AnswerProbe is called first in main.
func AnswerProbe() {}
