package audio

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"syscall/js"

	"pyramids/internal/dom"
)

// output hands sound to the page in pieces. The engine's own audio would wake the game a hundred times a second, even in silence.
type output struct {
	controls       *controls
	effects, music *stream
}

// openOutput keeps the music apart, as it can be made well ahead and played through a long buffer, which costs far less.
func openOutput(controls *controls, bank *bank) *output {
	const effectsPiece, musicPiece = 4 * blockFrames, 32 * blockFrames // 32 ms and 256 ms
	const musicLatency = 0.2                                           // seconds
	mixer := newMixer(controls, bank, rand.Uint64())
	music := mixer.music
	mixer.music = nil
	return &output{
		controls: controls,
		effects:  newStream(effectsPiece, 0, mixer.hasEffects, func(block []frame) { copy(block, mixer.mix(len(block))) }),
		music:    newStream(musicPiece, musicLatency, func() bool { return controls.music.gain() > 0 }, music.render),
	}
}

// isReady is false until the first key or pointer is released.
func (o *output) isReady() bool { return o.effects.isReady() }

// update starts whatever has been asked for. A stream that has begun keeps itself going.
func (o *output) update() {
	o.effects.setVolume(math.Ceil(o.controls.effects.gain())) // on or off: the mixer does the rest
	o.music.setVolume(o.controls.music.gain())
	o.effects.fill()
	o.music.fill()
}

func (m *mixer) hasEffects() bool { return m.controls.requested.Load() != 0 || m.effects.areSounding() }

// stream feeds a PyramidsStream, of build/web/sound.js.
type stream struct {
	page    js.Value
	hasMore func() bool
	render  func(block []frame)
	piece   []byte
	copied  js.Value // the piece, in the page's memory
	queued  int
	volume  float64
}

// newStream takes a latency of zero to mean the browser's usual one.
func newStream(pieceFrames int, latency float64, hasMore func() bool, render func([]frame)) *stream {
	s := &stream{hasMore: hasMore, render: render, piece: make([]byte, pieceFrames*bytesPerFrame)}
	s.copied = js.Global().Get("Uint8Array").New(len(s.piece))
	hint := js.ValueOf("interactive")
	if latency > 0 {
		hint = js.ValueOf(latency)
	}
	s.page = js.Global().Get("PyramidsStream").New(sampleRate, hint, dom.Callback(func(js.Value) {
		s.queued--
		s.fill()
	}))
	return s
}

func (s *stream) isReady() bool { return s.page.Get("ready").Bool() }

func (s *stream) setVolume(volume float64) {
	if volume != s.volume {
		s.volume = volume
		s.page.Call("setVolume", volume)
	}
}

// mostQueued pieces outlast a slow frame. Any more would only delay the effects.
const mostQueued = 4

func (s *stream) fill() {
	for s.queued < mostQueued && s.hasMore() && s.isReady() {
		s.renderPiece()
		js.CopyBytesToJS(s.copied, s.piece)
		s.page.Call("add", s.copied)
		s.queued++
	}
}

func (s *stream) renderPiece() {
	var block [blockFrames]frame
	left, right := s.piece[:0], s.piece[len(s.piece)/2:][:0]
	for range len(s.piece) / bytesPerFrame / blockFrames {
		s.render(block[:])
		for _, f := range &block {
			left = binary.LittleEndian.AppendUint32(left, math.Float32bits(float32(f.left)))
			right = binary.LittleEndian.AppendUint32(right, math.Float32bits(float32(f.right)))
		}
	}
}
