package audio

import "sync/atomic"

// bank holds the effects. The game's goroutine fills it a little each frame
// while the mixer reads what is finished.
type bank struct {
	clips    [soundCount]atomic.Pointer[clip]
	finished Sound
	current  *rendering
}

// clip returns nil until the sound is finished.
func (b *bank) clip(sound Sound) *clip {
	return b.clips[sound].Load()
}

func (b *bank) isFull() bool { return b.finished == soundCount }

// synthesise works until it has computed about budget samples of layers. A
// count is used because a browser's clock is too coarse to time a millisecond.
func (b *bank) synthesise(budget int) {
	for budget > 0 && !b.isFull() {
		if b.current == nil {
			b.current = newRendering(b.finished)
		}
		budget -= b.current.advance()
		if b.current.isDone() {
			b.clips[b.finished].Store(b.current.clip())
			b.current = nil
			b.finished++
		}
	}
}
