package playtest

import (
	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/journey"
	"pyramids/internal/store"
)

// openMap goes to the journey's map from wherever the player is.
func (p *Player) openMap() {
	p.Stage.Home()
	p.Tap(p.Menu.Root.WithID("journey").Name)
}

// tourJourney shows the map as it starts, its first levels, and the map later on with every kind of marker.
func (p *Player) tourJourney(see func(name string)) {
	p.openMap()
	p.Wait(2)
	see("map-start")
	p.tourLevels(see)
	p.travel()
	p.openMap()
	p.Wait(2)
	see("map")
	p.Tap(journey.Place(journey.Stretches))
	see("map-locked")
	p.Tap(journey.Place(1))
	p.Wait(1)
	p.Press(ebiten.KeyArrowUp, ebiten.KeyArrowUp)
	see("map-focus")
	p.Stage.Home()
}

// travel takes the player part of the way through the second stretch.
func (p *Player) travel() {
	marks := store.Progress{journey.MatchID(1).Mark(journey.Solved): 1}
	for i, level := range journey.Levels() {
		along := i % journey.BankSize
		if level.Stretch == 1 && along < 5 || level.Stretch == 2 && along == 0 {
			for _, star := range []journey.Star{journey.Solved, journey.Unaided, journey.Perfect}[:journey.MostStars-i%4%3] {
				marks[level.ID.Mark(star)] = 1
			}
		}
	}
	p.Stage.Store.Raise(marks)
}
