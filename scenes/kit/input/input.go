// Package input turns mouse, touch, keyboard and gamepad into one stream of plain
// events, which tests can write as easily as the engine can.
package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/geom"
	"pyramids/scenes/kit/action"
)

// Frame is all that the player did since the last one.
type Frame struct {
	Seconds  float64
	Pointers []Pointer
	Keys     []Key
	Wheel    float64 // notches, positive downwards
	Edit     *Edit   // the text field's new content, if typing changed it
	Away     bool    // another window has the focus
	Early    bool    // it comes from a page's event, ahead of the frame that will be drawn
}

// Active reports whether the player did anything.
func (f Frame) Active() bool {
	return len(f.Pointers)+len(f.Keys) > 0 || f.Wheel != 0 || f.Edit != nil
}

// Gesture is what a pointer did.
type Gesture uint8

const (
	Move Gesture = iota
	Press
	Release
	Cancel // the system took the pointer away
)

// Pointer is an event from the mouse or from the first finger down.
type Pointer struct {
	Gesture Gesture
	At      geom.Vec // in screen pixels
	Touch   bool
}

// Key is a key going down, or repeating.
type Key struct {
	Code    ebiten.Key
	Command bool // Ctrl, or Cmd on a Mac
	Shift   bool
	Repeat  bool
	Pad     bool // it stands for a gamepad's button, which never types
}

// Action is what the key asks for, if anything.
func (k Key) Action() action.Action {
	return action.Of(action.Chord{Key: k.Code, Command: k.Command, Shift: k.Shift}, k.Repeat)
}

// Is reports whether k is a fresh press of code, without Ctrl or Cmd.
func (k Key) Is(code ebiten.Key) bool { return k.Code == code && !k.Command && !k.Repeat }

// IsCommand reports whether k is Ctrl or Cmd with code.
func (k Key) IsCommand(code ebiten.Key) bool { return k.Code == code && k.Command }

// Edit is the content of a text field, split around the caret or the selection.
type Edit struct {
	Before, Selected, After string
	Composing               string // what an input method has not yet committed
	Done                    bool   // the player put the on-screen keyboard away
}

// Text is the whole content.
func (e Edit) Text() string { return e.Before + e.Selected + e.After }

// Presses reports whether the frame has a press that could choose something.
func (f Frame) Presses() bool {
	return slices.ContainsFunc(f.Pointers, func(p Pointer) bool { return p.Gesture == Press }) ||
		slices.ContainsFunc(f.Keys, func(k Key) bool { return k.Action() == action.Choose })
}
