// Package action is the one table of what keys do. Scenes act on actions, and the Controls page is written from the same table.
package action

import (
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
	Tile1
	Tile2
	Tile3
	Tile4
	Tile5
	Reference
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

func row(meaning string, bindings ...Binding) Row { return Row{meaning, bindings} }

// Table is every binding.
var Table = []Section{{text.Later("Everywhere"), []Row{
	row(text.Later("Move the focus, or step through a replay"),
		held(Left, Chord{Key: ebiten.KeyArrowLeft}), held(Right, Chord{Key: ebiten.KeyArrowRight}),
		held(Up, Chord{Key: ebiten.KeyArrowUp}), held(Down, Chord{Key: ebiten.KeyArrowDown})),
	row(text.Later("Go to the next control, or the one before"),
		held(Next, Chord{Key: ebiten.KeyTab}), held(Previous, Chord{Key: ebiten.KeyTab, Shift: true})),
	row(text.Later("Choose what has the focus"), once(Choose, ebiten.KeyEnter, ebiten.KeySpace)),
	row(text.Later("Put a piece back, pause, or go back"), once(Back, ebiten.KeyEscape)),
	row(text.Later("Undo"), held(Undo, Chord{Key: ebiten.KeyZ, Command: true})),
	row(text.Later("Redo"), held(Redo, Chord{Key: ebiten.KeyY, Command: true}, Chord{Key: ebiten.KeyZ, Command: true, Shift: true})),
	row(text.Later("Open a copied code or link"), Binding{Action: Paste, Chords: []Chord{{Key: ebiten.KeyV, Command: true}}}),
	row(text.Later("Scroll a page or the log"), held(PageUp, Chord{Key: ebiten.KeyPageUp}), held(PageDown, Chord{Key: ebiten.KeyPageDown})),
	row(text.Later("Hint"), once(Hint, ebiten.KeyH)),
	row(text.Later("Mute"), once(Mute, ebiten.KeyM)),
	row(text.Later("Full screen"), once(Fullscreen, ebiten.KeyF11)),
	row(text.Later("Read out the table to a screen reader, in a browser"), once(ReadTable, ebiten.KeyT)),
}}, {text.Later("Solitaire"), []Row{
	row(text.Later("Draw or redeal"), once(Draw, ebiten.KeyD)),
	row(text.Later("New deal"), once(NewDeal, ebiten.KeyN)),
}}, {text.Later("Flaming Pyramids"), []Row{
	row(text.Later("Choose a tile from the hand"),
		once(Tile1, ebiten.KeyDigit1), once(Tile2, ebiten.KeyDigit2), once(Tile3, ebiten.KeyDigit3),
		once(Tile4, ebiten.KeyDigit4), once(Tile5, ebiten.KeyDigit5)),
	row(text.Later("Show all 45 tiles"), once(Reference, ebiten.KeyR)),
}}, {text.Later("Replays"), []Row{
	row(text.Later("Go to the start or the end"), once(ToStart, ebiten.KeyHome), once(ToEnd, ebiten.KeyEnd)),
}}}

var byChord = func() map[Chord]Binding {
	bindings := map[Chord]Binding{}
	for _, section := range Table {
		for _, row := range section.Rows {
			for _, binding := range row.Bindings {
				for _, chord := range binding.Chords {
					bindings[chord] = binding
				}
			}
		}
	}
	return bindings
}()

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
