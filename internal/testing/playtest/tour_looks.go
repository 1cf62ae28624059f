package playtest

import (
	"pyramids/internal/settings"
	"pyramids/rules/solitaire"
)

// tourLooks shows the choosers, and a table under each of the skies that the journey unlocks.
func (p *Player) tourLooks(see func(name string)) {
	s := p.Stage.Settings
	p.Stage.Home()
	s.Sky, s.Back = settings.Dawn, settings.Lotus
	p.Tap("Settings", option("Show", "Picture"), option("Sky", "Dawn"), option("Card back", "Lotus"))
	see("looks")
	p.Menu.Open(solitaire.NewGame(5, solitaire.DefaultOptions()))
	p.Wait(0.6)
	see("dawn")
	s.Sky, s.Back = settings.Night, settings.Falcon
	p.Stage.Redraw()
	see("night")
	s.Sky, s.Back = settings.Noon, settings.Eye
	p.Menu.Open(Crowded(true))
	see("noon")
	s.Sky, s.Back = settings.Dusk, settings.Scarab
	p.Stage.Home()
}
