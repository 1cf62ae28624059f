package playtest

import (
	"slices"
	"strings"
	"time"

	"pyramids/audio"
	"pyramids/internal/text"
	"pyramids/scenes"
)

// Host stands in for the speaker and the platform, and remembers what they were given.
type Host struct {
	Heard        []string
	Hushed       int // how many of Heard have been taken back
	NoFullscreen bool
	Sounds       []audio.Sound
	Volume       float64
	Vibrations   int
	Fullscreen   bool
	Quit         func()
	Clipboard    string
	pasting      bool
	Files        map[string][]byte
	Chosen       []byte // the file that a chooser gives
	System       text.Language
	Net          scenes.Network
	Today        time.Time
}

func (h *Host) Announce(text string)          { h.Heard = append(h.Heard, text) }
func (h *Host) Hush()                         { h.Hushed = len(h.Heard) }
func (h *Host) Vibrate()                      { h.Vibrations++ }
func (h *Host) CanFullscreen() bool           { return !h.NoFullscreen }
func (h *Host) ToggleFullscreen()             { h.Fullscreen = !h.Fullscreen }
func (h *Host) Play(s audio.Sound)            { h.Sounds = append(h.Sounds, s) }
func (h *Host) SetVolumes(effects, _ float64) { h.Volume = effects }

func (h *Host) Language() text.Language { return h.System }
func (h *Host) Network() scenes.Network { return h.Net }
func (h *Host) Quitter() func()         { return h.Quit }
func (h *Host) Link(code string) string { return code }
func (h *Host) Paste()                  { h.pasting = true }

// Now moves on a little each time, so that results keep their order.
func (h *Host) Now() time.Time {
	h.Today = h.Today.Add(time.Millisecond)
	return h.Today
}

func (h *Host) Copy(text string, done func(error)) {
	h.Clipboard = text
	done(nil)
}

func (h *Host) Export(name string, data []byte, done func(string, error)) {
	h.Files[name] = data
	done(name, nil)
}

func (h *Host) ChooseFile(done func([]byte, error)) { done(h.Chosen, nil) }

// HasHeard reports whether anything announced so far contains text.
func (h *Host) HasHeard(text string) bool {
	return slices.ContainsFunc(h.Heard, func(line string) bool { return strings.Contains(line, text) })
}
