// Package scenes is the stage: a stack of scenes with transitions, fed with input and drawn only when it changes.
// The scenes themselves, and the graph that they are built from, are its subpackages.
package scenes

import (
	"time"

	"pyramids/internal/geom"
	"pyramids/internal/online/client"
	"pyramids/internal/online/contacts"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/play/table"
)

// Scene is a screen, or a dialog over one.
type Scene interface {
	Core() *Base
	// Layout is called with the stage's size when that changes, and whenever the scene comes to the top.
	Layout(size geom.Vec)
	// Update is called each frame while the scene is on top, and beneath a dialog too if it is Live.
	Update(seconds float64)
	// Key reports whether the scene used a key. If not, the key goes to the focus.
	Key(k input.Key) bool
}

// Base is what every scene has.
type Base struct {
	graph.Router
	Stage *Stage
	// Dialog leaves the scene beneath in view, though paused.
	Dialog bool
	// Detour hides the scene beneath, but is like a dialog in that a Live one goes on.
	Detour bool
	// Live keeps the scene going beneath a dialog or a detour.
	Live bool
	// HasTable marks a scene with a game on it, which no news may cover.
	HasTable bool
	// Stretch, if set, is the stretch of the journey that stands behind the scene, and behind those over it.
	Stretch int
	// Alike, if set, picks the nodes that count as one in a burst of taps, so that each takes its tap at once.
	Alike func(*graph.Node) bool

	guard    float64 // seconds for which clicks and Enter are taken to be meant for what was there before
	presence float64 // from 0, gone, to 1, fully there
}

// NewBase starts a scene with an empty graph.
func NewBase(stage *Stage) Base {
	return Base{Stage: stage, Router: graph.Router{Root: graph.Group(), Tapped: stage.tapped}}
}

// Core is the Base itself.
func (b *Base) Core() *Base { return b }

// Arrived reports whether the scene's transition is over, and it is taking clicks.
func (b *Base) Arrived() bool { return b.presence == 1 && b.guard <= 0 }

// ImpatientGap outlasts the gap between impatient clicks.
const ImpatientGap = table.ImpatientGap

// Interrupts is for a scene that comes up unasked: it ignores clicks and Enter until there is a gap in them.
func (b *Base) Interrupts() { b.guard = ImpatientGap }

// guarded reports whether a press is to be ignored for that reason.
func (b *Base) guarded() bool {
	if b.guard > 0 {
		b.Interrupts()
	}
	return b.guard > 0
}

// Host is the desktop or the browser, as far as scenes need it.
type Host interface {
	// Announce gives text to a screen reader.
	Announce(text string)
	// Hush takes back all that has been announced, so that the next person cannot read it again.
	Hush()
	// Vibrate buzzes a phone for a moment, if it can.
	Vibrate()
	CanFullscreen() bool
	ToggleFullscreen()
	// Quitter is what closes the game, or nil where it cannot close itself.
	Quitter() func()
	Now() time.Time
	// Language is the one that the system or the browser asks for.
	Language() text.Language
	Network() Network
	// Link makes a code into what is best passed on from here.
	Link(code string) string
	// Copy and Export call done in this frame or a later one.
	Copy(text string, done func(error))
	// Paste asks for the clipboard, which arrives later through Stage.Pasted.
	Paste()
	// ChooseFile asks for a file. It calls done in a later frame, unless the player chooses none.
	ChooseFile(done func(data []byte, err error))
	// Export gives the player a file, and says where it is. The error is ErrUnconfirmed if it cannot tell whether it arrived.
	Export(name string, data []byte, done func(where string, err error))
}

// Network is how a Host reaches servers.
type Network struct {
	Dial client.Dialer
	// Home is the server that served this page, if one did.
	Home protocol.Address
	// Secure is true in an https page, which may reach only secure servers.
	Secure bool
	// Browse opens a link in a new tab. It is nil outside a browser.
	Browse func(link string)
	// Night is the window's own server. It is nil in a browser.
	Night contacts.Night
}
