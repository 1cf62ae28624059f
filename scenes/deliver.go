package scenes

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
)

// Pasted puts text into the field being edited, or else opens it as a game.
func (s *Stage) Pasted(pasted string) {
	if e := s.Top().Core().Editor(); e != nil {
		e.Insert(pasted)
	} else {
		s.Receive([]byte(pasted))
	}
	s.Redraw()
}

// announceFocus reads out the focused node when it, or its value, changes.
func (s *Stage) announceFocus() {
	said := ""
	if top := s.Top().Core(); top.Keyboard && top.Focused() != nil {
		n := top.Focused()
		parts := []string{n.Name}
		for _, describe := range []func() string{n.Value, n.Explain} {
			if describe != nil && describe() != "" && describe() != n.Name {
				parts = append(parts, describe())
			}
		}
		said = text.Series(parts)
	}
	if said != s.announced && said != "" {
		s.Announce(said)
		s.Redraw()
	}
	s.announced = said
}

// Typing is the text being edited and its place in pixels, or nil.
func (s *Stage) Typing() (*input.Edit, image.Rectangle) {
	top := s.Top().Core()
	if top.Editor() == nil {
		return nil, image.Rectangle{}
	}
	return &top.Editor().Edit, s.inPixels(top.Focused())
}

// FieldAt reports whether there is a text field under a pixel.
func (s *Stage) FieldAt(p geom.Vec) bool {
	n := s.Top().Core().Root.HitTest(p.Mul(1/s.density), nil)
	return n != nil && n.Editor != nil
}

// inPixels is where a node is on the screen.
func (s *Stage) inPixels(n *graph.Node) image.Rectangle {
	r, d := n.Bounds(), s.density
	return image.Rect(int(r.X*d), int(r.Y*d), int(r.Right()*d), int(r.Bottom()*d))
}

// Cursor is the shape that the mouse's pointer should have.
func (s *Stage) Cursor() ebiten.CursorShapeType {
	switch n := s.Top().Core().Attention(); {
	case n == nil || !n.Hovered || n.Disabled:
	case n.Editor != nil:
		return ebiten.CursorShapeText
	case n.Name != "" && !n.NoFocus && (n.Tap != nil || n.Slide != nil):
		return ebiten.CursorShapePointer
	}
	return ebiten.CursorShapeDefault
}

// deliver gives a frame's input to the top scene.
func (s *Stage) deliver(f input.Frame) {
	keys := s.Top().Core().Type(f.Edit, f.Keys)
	for _, p := range f.Pointers {
		p.At = p.At.Mul(1 / s.density)
		if p.Gesture != input.Press || s.admitsPress(p.At) {
			s.Top().Core().Point(p)
			s.keyboard = s.Top().Core().Keyboard
		}
	}
	s.Top().Core().Wheel(f.Wheel)
	for _, k := range keys {
		s.deliverKey(k)
	}
}

func (s *Stage) admitsPress(at geom.Vec) bool {
	top := s.Top().Core()
	arriving := top.guarded() || !top.Arrived()
	return !s.taps.strays(s.targetAt(at), at) && !arriving
}

func (s *Stage) admitsEnter() bool {
	guarded := s.Top().Core().guarded()
	return !s.enters.strays(s.focusTarget(), geom.Vec{}) && !guarded
}

func (s *Stage) deliverKey(k input.Key) {
	top, a := s.Top(), k.Action()
	if a != action.Choose && a != action.None {
		s.enters.left = 0 // a player who presses another key has seen what is there
	}
	switch {
	case a == action.Fullscreen && s.Host.CanFullscreen():
		s.Host.ToggleFullscreen()
	case a == action.Paste:
		s.Host.Paste()
	case a == action.Mute:
		s.Settings.Muted = !s.Settings.Muted
	case a == action.Back && top.Core().Carrying():
		top.Core().Cancel()
	case a == action.Choose && !s.admitsEnter():
	case !top.Key(k):
		s.keyboard = s.keyboard || a == action.Choose // for any scene that the key opens
		top.Core().Navigate(k)
		s.keyboard = s.Top().Core().Keyboard
	}
}
