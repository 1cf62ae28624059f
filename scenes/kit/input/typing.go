//go:build !js

package input

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
)

// typing takes text from the system's input method.
type typing struct {
	composer textinput.Composer
	typed    Edit
}

// poll reports whether an input method claims this frame's keys.
func (d *typing) poll(f *Frame, fields Fields) bool {
	field, caret := fields.Typing()
	if field == nil || *field != d.typed {
		d.composer.Cancel() // its session refers to text that has since changed
	}
	if field == nil {
		return false
	}
	d.typed = *field
	d.composer.OnNewSession = func() *textinput.SessionOptions {
		return &textinput.SessionOptions{CaretBounds: caret, TextBeforeCaret: d.typed.Before, TextAfterCaret: d.typed.After}
	}
	d.composer.OnComposition = func(c *textinput.Composition) { d.typed.Composing = c.Text() }
	d.composer.OnEndByUser = func() { d.typed.Done = true }
	d.composer.OnCommit = func(c *textinput.Commit) {
		before, after := c.SurroundingText()
		d.typed = Edit{Before: before + c.Text(), After: after}
	}
	handled, err := d.composer.Update()
	if letters := ebiten.AppendInputChars(nil); err != nil && len(letters) > 0 { // no input method here
		d.typed = Edit{Before: d.typed.Before + string(letters), After: d.typed.After}
	}
	if d.typed != *field {
		f.Edit = new(d.typed)
	}
	return handled
}
