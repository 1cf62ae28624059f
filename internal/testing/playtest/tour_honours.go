package playtest

import "pyramids/internal/store"

// tourHonours earns an honour and half of another, and looks at them.
func (p *Player) tourHonours(see func(name string)) {
	p.Stage.Home()
	p.Stage.Store.Raise(store.Progress{"climb/clean": 10, "climb/height": 12})
	p.Tap("Statistics", "Honours")
	see("honours")
	p.Tap("Obelisk")
	see("honour")
	p.Stage.Home()
}
