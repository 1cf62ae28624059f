package graph

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/text/unicode/norm"

	"pyramids/internal/letters"
	"pyramids/scenes/kit/input"
)

// Editor is a line of text being typed.
type Editor struct {
	input.Edit
	Editing bool
	Limit   int // in characters
	Changed func(text string)
	Submit  func()
}

// begin selects the text, so that typing replaces it.
func (e *Editor) begin() { e.Edit, e.Editing = input.Edit{Selected: e.Text()}, true }

// end stops the typing, and confirms whatever an input method was composing.
func (e *Editor) end() {
	e.Editing = false
	if e.Composing != "" {
		e.Insert(e.Composing)
	}
}

// Insert types text at the caret.
func (e *Editor) Insert(text string) { e.set(input.Edit{Before: e.Before + text, After: e.After}) }

func (e *Editor) set(edit input.Edit) {
	e.Editing = e.Editing && !edit.Done
	room := max(0, e.Limit-utf8.RuneCountInString(edit.Selected+edit.After))
	edit.Before = letters.Start(norm.NFC.String(strings.Map(printable, edit.Before)), room)
	edit.Done = false
	e.Edit = edit
	e.Changed(e.Text())
}

func printable(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	if unicode.Is(unicode.Bidi_Control, r) {
		return -1
	}
	return r
}

// inReadingOrder swaps the arrows in right-to-left text, so that the caret goes the way they point.
func (e *Editor) inReadingOrder(code ebiten.Key) ebiten.Key {
	switch {
	case code == ebiten.KeyArrowLeft && letters.RightToLeft(e.Text()):
		return ebiten.KeyArrowRight
	case code == ebiten.KeyArrowRight && letters.RightToLeft(e.Text()):
		return ebiten.KeyArrowLeft
	}
	return code
}

// key reports whether the key was for the text.
func (e *Editor) key(k input.Key) bool {
	before, after := e.Before+e.Selected, e.After
	back, forward := len(letters.Last(before)), len(letters.First(after))
	if e.Selected != "" {
		back, forward = len(e.Selected), 0
	}
	switch e.inReadingOrder(k.Code) {
	case ebiten.KeyBackspace:
		before = before[:len(before)-back]
	case ebiten.KeyDelete:
		before, after = e.Before, after[forward:]
	case ebiten.KeyArrowLeft:
		before, after = before[:len(before)-back], before[len(before)-back:]+after
	case ebiten.KeyArrowRight:
		before, after = before+after[:forward], after[forward:]
	case ebiten.KeyHome:
		before, after = "", before+after
	case ebiten.KeyEnd:
		before, after = before+after, ""
	case ebiten.KeyEnter, ebiten.KeyEscape:
		e.end()
		if k.Code == ebiten.KeyEnter && e.Submit != nil {
			e.Submit()
		}
		return true
	case ebiten.KeyTab, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyF11:
		return false
	default:
		if k.IsCommand(ebiten.KeyA) {
			e.begin()
		}
		return !k.IsCommand(ebiten.KeyV)
	}
	e.set(input.Edit{Before: before, After: after})
	return true
}
