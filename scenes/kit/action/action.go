// Package action is the one table of what keys and pad buttons do. Scenes act on actions, and the Controls page is written from the same table.
package action

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/text"
)

// Action is something that a player asks for without pointing.
type Action uint8

const (
	None Action = iota
	Left
	Right
	Up
	Down
	Next
	Previous
	Choose
	Back
	Undo
	Redo
	Paste
	PageUp
	PageDown
	Hint
	Mute
	Fullscreen
	ReadTable
	Draw
	NewDeal
	Count
	Tile1
	Tile2
	Tile3
	Tile4
	Tile5
	Reference
	HideHand
	ToStart
	ToEnd
)

// Chord is a key with the modifiers that it needs.
type Chord struct {
	Key     ebiten.Key
	Command bool // Ctrl, or Cmd on a Mac
	Shift   bool
}

// Binding is the ways to ask for one action.
type Binding struct {
	Action  Action
	Chords  []Chord
	Buttons []ebiten.StandardGamepadButton
	Repeats bool // holding the key asks again and again
}

// Row is bindings that the Controls page explains together.
type Row struct {
	Meaning  string
	Bindings []Binding
}

// Section is the rows for one part of the game.
type Section struct {
	Title string
	Rows  []Row
}

func once(a Action, keys ...ebiten.Key) Binding {
	b := Binding{Action: a}
	for _, key := range keys {
		b.Chords = append(b.Chords, Chord{Key: key})
	}
	return b
}

func held(a Action, chords ...Chord) Binding {
	return Binding{Action: a, Chords: chords, Repeats: true}
}

func (b Binding) pad(buttons ...ebiten.StandardGamepadButton) Binding {
	b.Buttons = buttons
	return b
}

// The buttons of a standard pad, by the letters that most have.
const (
	padA, padB, padX, padY = ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadButtonRightRight, ebiten.StandardGamepadButtonRightLeft, ebiten.StandardGamepadButtonRightTop
	padLeft, padRight      = ebiten.StandardGamepadButtonLeftLeft, ebiten.StandardGamepadButtonLeftRight
	padUp, padDown         = ebiten.StandardGamepadButtonLeftTop, ebiten.StandardGamepadButtonLeftBottom
	padLB, padRB           = ebiten.StandardGamepadButtonFrontTopLeft, ebiten.StandardGamepadButtonFrontTopRight
	padLT, padRT           = ebiten.StandardGamepadButtonFrontBottomLeft, ebiten.StandardGamepadButtonFrontBottomRight
	padSelect, padStart    = ebiten.StandardGamepadButtonCenterLeft, ebiten.StandardGamepadButtonCenterRight
)

func row(meaning string, bindings ...Binding) Row { return Row{meaning, bindings} }

// Table is every binding.
var Table = []Section{{text.Later("Everywhere"), []Row{
	row(text.Later("Move the focus, or step through a replay"),
		held(Left, Chord{Key: ebiten.KeyArrowLeft}).pad(padLeft), held(Right, Chord{Key: ebiten.KeyArrowRight}).pad(padRight),
		held(Up, Chord{Key: ebiten.KeyArrowUp}).pad(padUp), held(Down, Chord{Key: ebiten.KeyArrowDown}).pad(padDown)),
	row(text.Later("Go to the next control, or the one before"),
		held(Next, Chord{Key: ebiten.KeyTab}).pad(padRT), held(Previous, Chord{Key: ebiten.KeyTab, Shift: true}).pad(padLT)),
	row(text.Later("Choose what has the focus"), once(Choose, ebiten.KeyEnter, ebiten.KeySpace).pad(padA)),
	row(text.Later("Put a piece back, pause, or go back"), once(Back, ebiten.KeyEscape).pad(padB, padStart)),
	row(text.Later("Undo"), held(Undo, Chord{Key: ebiten.KeyZ, Command: true}).pad(padLB)),
	row(text.Later("Redo"), held(Redo, Chord{Key: ebiten.KeyY, Command: true}, Chord{Key: ebiten.KeyZ, Command: true, Shift: true}).pad(padRB)),
	row(text.Later("Open a copied code or link"), Binding{Action: Paste, Chords: []Chord{{Key: ebiten.KeyV, Command: true}}}),
	row(text.Later("Scroll a page or the log"), held(PageUp, Chord{Key: ebiten.KeyPageUp}), held(PageDown, Chord{Key: ebiten.KeyPageDown})),
	row(text.Later("Hint"), once(Hint, ebiten.KeyH).pad(padY)),
	row(text.Later("Mute"), once(Mute, ebiten.KeyM)),
	row(text.Later("Full screen"), once(Fullscreen, ebiten.KeyF11)),
	row(text.Later("Read out the table to a screen reader, in a browser"), once(ReadTable, ebiten.KeyT).pad(padSelect)),
}}, {text.Later("Solitaire"), []Row{
	row(text.Later("Draw or redeal"), once(Draw, ebiten.KeyD).pad(padX)),
	row(text.Later("New deal"), once(NewDeal, ebiten.KeyN)),
	row(text.Later("Count the cards"), once(Count, ebiten.KeyC)),
}}, {text.Later("Flaming Pyramids"), []Row{
	row(text.Later("Choose a tile from the hand"),
		once(Tile1, ebiten.KeyDigit1), once(Tile2, ebiten.KeyDigit2), once(Tile3, ebiten.KeyDigit3),
		once(Tile4, ebiten.KeyDigit4), once(Tile5, ebiten.KeyDigit5)),
	row(text.Later("Show all 45 tiles"), once(Reference, ebiten.KeyR).pad(padX)),
	row(text.Later("Hide the hand again"), once(HideHand, ebiten.KeyX)),
}}, {text.Later("Replays"), []Row{
	row(text.Later("Go to the start or the end"), once(ToStart, ebiten.KeyHome).pad(padLB), once(ToEnd, ebiten.KeyEnd).pad(padRB)),
}}}

// Of is the action that a key asks for. Shift matters only where the table gives it a meaning.
func Of(chord Chord, repeat bool) Action {
	binding, found := byChord[chord]
	if !found {
		chord.Shift = false
		binding = byChord[chord]
	}
	if repeat && !binding.Repeats {
		return None
	}
	return binding.Action
}

func bindings(yield func(Binding) bool) {
	for _, section := range Table {
		for _, row := range section.Rows {
			for _, binding := range row.Bindings {
				if !yield(binding) {
					return
				}
			}
		}
	}
}

var byChord = func() map[Chord]Binding {
	found := map[Chord]Binding{}
	for binding := range bindings {
		for _, chord := range binding.Chords {
			found[chord] = binding
		}
	}
	return found
}()

// ChordsOf is the keys that a pad button stands for. It may stand for one in each part of the game.
func ChordsOf(button ebiten.StandardGamepadButton) (chords []Chord) {
	for binding := range bindings {
		if slices.Contains(binding.Buttons, button) {
			chords = append(chords, binding.Chords[0])
		}
	}
	return chords
}
