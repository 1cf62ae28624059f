package tiles

import (
	"pyramids/internal/match"
	"pyramids/rules"
	"pyramids/scenes/play"
)

// canAvalanche is false where the next fall would commit the player to a roll. That choice is theirs.
func (t *Table) canAvalanche() bool {
	view := t.view().View
	if !view.IsFalling() || view.Seat != view.Actor() {
		return false
	}
	_, cost, known := t.stakes.cheapestFall(view)
	return !known || !cost.MustRoll
}

// startAvalanche has the rest of the player's falls made for them, each the cheapest way.
func (t *Table) startAvalanche() {
	mover := t.view().Actor()
	t.Rush(true)
	t.screen.Autoplay(play.Autoplay{
		Next:      func() (match.Search, float64) { return t.nextFall(mover), 0 },
		OneChoice: true,
		Ended:     func() { t.Rush(false) },
	})
}

// nextFall is the search for one fall of an avalanche, which ends with the falls, with the Curse, or before a roll.
func (t *Table) nextFall(mover rules.Seat) match.Search {
	view := t.view().View
	if !view.IsFalling() || view.Actor() != mover {
		return nil
	}
	return func() (match.Move, bool) {
		fall, cost, known := t.stakes.cheapestFall(view)
		if !known {
			t.stakes.step()
			return nil, false
		}
		if cost.MustRoll {
			return nil, true
		}
		return fall, true
	}
}
