package games

import (
	"pyramids/internal/match"
	"pyramids/rules"
)

// canAvalanche is false where the next fall would commit the player to a roll. That choice is theirs.
func (t *tiles) canAvalanche() bool {
	now := t.match.Now()
	if _, falling := now.Falling(); !falling {
		return false
	}
	_, cost, known := t.stakes.cheapestFall(now)
	return !known || !cost.MustRoll
}

// startAvalanche has the rest of the player's falls made for them, each the cheapest way.
func (t *tiles) startAvalanche() {
	t.avalanche = t.match.Now().Actor()
	t.host.Replan()
}

// Errand is the search for the next fall of an avalanche. It ends with the falls, with the Curse, or before a roll.
func (t *tiles) Errand() match.Search {
	now := t.match.Now()
	if _, falling := now.Falling(); !falling || now.Actor() != t.avalanche {
		t.CancelErrand()
		return nil
	}
	t.board.Rush(true)
	return func() (match.Move, bool) {
		fall, cost, known := t.stakes.cheapestFall(now)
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

func (t *tiles) CancelErrand() {
	t.avalanche = rules.NoSeat
	t.board.Rush(false)
}
