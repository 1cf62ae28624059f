// Package playtest plays the real scenes with simulated input, for tests, pictures and measurements.
package playtest

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/internal/store"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/menu"
)

// Means is what a player plays with.
type Means string

const (
	Mouse    Means = "mouse"
	Touch    Means = "touch"
	Keyboard Means = "keyboard"
	Gamepad  Means = "gamepad"
)

// Sizes is the screens that layouts are checked at.
var Sizes = []image.Point{{1280, 800}, {1920, 1080}, {3840, 2160}, {800, 600}, {390, 844}, {844, 390}}

// Player sits at a stage. It finds things by the names that a screen reader would say, and panics if it cannot.
type Player struct {
	*Host
	Stage *scenes.Stage
	Menu  *menu.Menu
	Means Means
	// Elsewhere is the game on the table, if its referee is not on this device.
	Elsewhere match.Match
	// FrameSeconds is the time that each frame takes.
	FrameSeconds float64
	// AfterFrame, if set, sees each frame's input once the stage has had it.
	AfterFrame func(input.Frame)

	pad input.Pad
}

// New starts at the menu, on a screen of so many points.
func New(size image.Point, means Means) *Player { return Return(new(store.Memory), size, means) }

// Return is New, for a player who has been here before.
func Return(saves store.Backend, size image.Point, means Means) *Player {
	p := &Player{Host: &Host{Files: map[string][]byte{}, Today: time.Date(2030, time.March, 14, 9, 0, 0, 0, time.UTC)}, Means: means, FrameSeconds: 1.0 / 30}
	p.Net.Dial = (&Script{Down: true}).Dial // there is no network until a test gives one
	p.Stage = scenes.NewStage(store.Open(saves, p.Now), p.Host, p.Host)
	p.Menu = menu.New(p.Stage)
	p.Stage.Push(p.Menu)
	p.Stage.Resize(size, 1)
	return p
}

// Speak chooses a language, as the player would in Settings. It is the whole program's until another stage is made.
func (p *Player) Speak(language text.Language) {
	p.Stage.Settings.Language = language
	p.Stage.Step(input.Frame{})
}

// Languages is every real one but English, and the made-up one.
func Languages() []text.Language { return append(text.Languages()[1:], text.MadeUp()) }

// Step runs one frame, and reports whether it changed the picture.
func (p *Player) Step(f input.Frame) bool {
	f.Seconds = p.FrameSeconds
	if p.pasting {
		p.pasting = false
		p.Stage.Pasted(p.Clipboard)
	}
	changed := p.Stage.Step(f)
	if p.AfterFrame != nil {
		p.AfterFrame(f)
	}
	return changed
}

// Wait lets time pass.
func (p *Player) Wait(seconds float64) {
	for ; seconds > 0; seconds -= p.FrameSeconds {
		p.Step(input.Frame{})
	}
}

// Until lets time pass until something is so.
func (p *Player) Until(what string, done func() bool) {
	for waited := 0.0; !done(); waited += p.FrameSeconds {
		if waited > 3000 {
			panic(fmt.Sprintf("gave up waiting for %s; last heard %q", what, p.Heard[max(0, len(p.Heard)-4):]))
		}
		p.Step(input.Frame{})
	}
}

// Find is the top scene's node of a name, or nil. A name that is a whole message is found in any language.
func (p *Player) Find(name string) *graph.Node {
	root := p.Stage.Top().Core().Root
	return cmp.Or(root.Find(text.T(name)), root.Find(name))
}

// Ready reports whether a node is there, enabled, and not covered by another.
func (p *Player) Ready(name string) bool {
	top, n := p.Stage.Top().Core(), p.Find(name)
	if n == nil || n.Disabled || !n.Ready() || !top.Arrived() {
		return false
	}
	return n.Scroller() != nil || top.Root.HitTest(n.Bounds().Centre(), nil) == n
}

// Await waits for any of the named nodes to be ready, and says which.
func (p *Player) Await(names ...string) string {
	p.Until(strings.Join(names, " or "), func() bool { return slices.ContainsFunc(names, p.Ready) })
	return names[slices.IndexFunc(names, p.Ready)]
}

// Point sends one pointer event at a point of the stage.
func (p *Player) Point(g input.Gesture, at geom.Vec) {
	p.Step(input.Frame{Pointers: []input.Pointer{{Gesture: g, At: at.Mul(p.Stage.Density()), Touch: p.Means == Touch}}})
}

// Press presses keys, one a frame.
func (p *Player) Press(codes ...ebiten.Key) {
	for _, code := range codes {
		p.Step(input.Frame{Keys: []input.Key{{Code: code}}})
	}
}

// Where is the middle of a node, after scrolling to it as a player would.
func (p *Player) Where(name string) geom.Vec {
	p.Await(name)
	for range 100 {
		n := p.Find(name)
		at := n.Bounds().Centre()
		if n.Scroller() == nil || p.Stage.Top().Core().Root.HitTest(at, nil) == n {
			p.Until("the last tap to be forgotten", func() bool { return p.Stage.TakesTap(at) })
			return at
		}
		view := n.Scroller().Content.Parent().Bounds()
		from := view.At(0.01, 0.5)
		p.Carry(from, from.Add(geom.V(0, geom.Clamp(view.Centre().Y-at.Y, -view.H/2, view.H/2))))
		p.Wait(0.5)
		p.Point(input.Release, from)
	}
	panic("cannot scroll to " + name)
}

// Tap chooses a node by the player's means.
func (p *Player) Tap(names ...string) {
	for _, name := range names {
		switch p.Means {
		case Keyboard:
			p.tabTo(name)
			p.Until("the last Enter to be forgotten", p.Stage.TakesEnter)
			p.Press(ebiten.KeyEnter)
		case Gamepad:
			p.steerTo(name)
			p.Until("the last press to be forgotten", p.Stage.TakesEnter)
			p.Push(ebiten.StandardGamepadButtonRightBottom)
		default:
			at := p.Where(name)
			p.Point(input.Press, at)
			p.Point(input.Release, at)
		}
	}
}

func (p *Player) tabTo(name string) {
	p.Await(name)
	for range 300 {
		if n := p.Stage.Top().Core().Focused(); n != nil && n == p.Find(name) && n.Focused {
			return
		}
		p.Press(ebiten.KeyTab)
	}
	panic("Tab never reaches " + name)
}

// Type replaces the text of a field.
func (p *Player) Type(name, typed string) {
	if p.Means == Keyboard {
		p.tabTo(name)
	} else {
		p.Tap(name)
	}
	p.Step(input.Frame{Edit: &input.Edit{Before: typed}})
}

// Carry presses at one point and moves to another, without letting go.
func (p *Player) Carry(from, to geom.Vec) {
	p.Point(input.Press, from)
	for _, t := range []float64{0.3, 0.7, 1} {
		p.Point(input.Move, from.Lerp(to, t))
	}
}

// Drag drops one node on another.
func (p *Player) Drag(name, target string) {
	from, to := p.Where(name), p.Where(target)
	p.Carry(from, to)
	p.Point(input.Release, to)
}
