package graph

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/text/unicode/norm"

	"pyramids/scenes/input"
)

// Editor is a line of text being typed.
type Editor struct {
	input.Edit
	// Initial is what the field held when editing began. It shows as selected, and typing replaces it.
	Initial string
	Editing bool
	Limit   int // in characters
	Changed func(text string)
	Submit  func()
}

// Text is the field's content.
func (e *Editor) Text() string { return e.Initial + e.Before + e.After }

func (e *Editor) begin() { e.Initial, e.Edit, e.Editing = e.Text(), input.Edit{}, true }

// Insert types text at the caret.
func (e *Editor) Insert(text string) { e.set(input.Edit{Before: e.Before + text, After: e.After}) }

func (e *Editor) set(edit input.Edit) {
	if edit.Done {
		e.Editing = false
		if edit.Before+edit.After == "" {
			return
		}
	}
	room := max(0, e.Limit-utf8.RuneCountInString(edit.After))
	before := []rune(norm.NFC.String(strings.Map(printable, edit.Before)))
	edit.Before, edit.Done = string(before[:min(len(before), room)]), false
	e.Initial, e.Edit = "", edit
	e.Changed(e.Text())
}

func printable(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

// key reports whether the key was for the text.
func (e *Editor) key(k input.Key) bool {
	before, after := e.Initial+e.Before, e.After
	_, back := utf8.DecodeLastRuneInString(before)
	_, forward := utf8.DecodeRuneInString(after)
	if e.Initial != "" {
		back = len(before)
	}
	switch k.Code {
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
		if e.Editing = false; k.Code == ebiten.KeyEnter && e.Submit != nil {
			e.Submit()
		}
		return true
	case ebiten.KeyTab, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyF11:
		return false
	default:
		if k.IsCommand(ebiten.KeyA) {
			e.begin()
		}
		return true
	}
	e.set(input.Edit{Before: before, After: after})
	return true
}
