package company

import (
	"pyramids/internal/online/contacts"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
)

// Muted is whose reactions are hidden, by their colours, which they keep through a series.
type Muted [protocol.MostEntrants]bool

// recallMuting adds those who were muted here before a reload to those who were at the last table.
func (c *Company) recallMuting() {
	kept := contacts.Muted(c.stage.Store, c.remote.GameID())
	for colour := range c.muted {
		c.muted[colour] = c.muted[colour] || kept>>colour&1 != 0
	}
	c.keepMuting()
}

func (c *Company) keepMuting() {
	var colours uint64
	for colour, muted := range c.muted {
		if muted {
			colours |= 1 << colour
		}
	}
	if game := c.remote.GameID(); colours != contacts.Muted(c.stage.Store, game) {
		contacts.Mute(c.stage.Store, game, colours)
	}
}

func (c *Company) showMuting() {
	c.stage.Push(scenes.NewDialog(c.stage, text.T("Mute players"), func(f *ui.Form) {
		c.keepMuting() // the page is built again after each tap
		f.Aside(text.T("A player is not told that you have muted them."))
		for i, p := range c.Players() {
			if p.Level == rules.Human && rules.Seat(i) != c.Own() {
				f.Toggle(p.Name, text.T("Hide their reactions"), &c.muted[p.Colour])
			}
		}
	}))
}
