package app

import (
	"syscall/js"

	"pyramids/internal/dom"
	"pyramids/internal/text"
)

// prompt is a dialog of the page's own, with a real text box. The browser's own
// copying and pasting work there, even where it keeps the clipboard from the game.
type prompt struct{ dialog, box js.Value }

func newPrompt(instruction string) prompt {
	dialog := dom.Append(dom.Document.Get("body"), "dialog", nil)
	label := dom.Append(dialog, "label", map[string]any{"textContent": instruction})
	box := dom.Append(label, "textarea", map[string]any{"rows": 3, "spellcheck": false})
	dom.Listen(dialog, "close", func(js.Value) {
		dialog.Call("remove")
		dom.Canvas().Call("focus")
	})
	return prompt{dialog, box}
}

func closePrompt() { dom.Document.Call("querySelector", "dialog[open]").Call("close") }

// button adds one that closes the prompt.
func (p prompt) button(label string) js.Value {
	button := dom.Append(p.dialog, "button", map[string]any{"textContent": label})
	dom.Listen(button, "click", func(js.Value) { p.dialog.Call("close") })
	return button
}

// OfferText shows a link for the player to copy by hand.
func (*game) OfferText(link string) {
	p := newPrompt(text.T("The browser did not let Pyramids copy this. Select it here, and copy it yourself."))
	p.box.Set("value", link)
	p.box.Set("readOnly", true)
	p.button(text.T("Close"))
	p.dialog.Call("showModal")
	p.box.Call("select")
}

// askForText has the player paste by hand.
func (g *game) askForText() {
	if dom.Prompting() {
		return
	}
	p := newPrompt(text.T("The browser did not hand over the clipboard. Paste the code or link here instead."))
	p.button(text.T("Cancel"))
	dom.Listen(p.button(text.T("Open")), "click", func(js.Value) {
		if pasted := p.box.Get("value").String(); pasted != "" {
			g.later(func() { g.stage.Pasted(pasted) })
		}
	})
	p.dialog.Call("showModal")
}
