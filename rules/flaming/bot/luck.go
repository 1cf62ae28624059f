package bot

import (
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// misfortune finds something that the mover could not have known, between their move and their next one.
// There is one more state than there are moves. It reports false if all that happened could be foreseen.
func misfortune(states []flaming.State, moves []flaming.Move) (Reason, bool) {
	seat := states[0].Actor()
	unseen := everyTile &^ newKnowledge(new(states[0].View(seat))).known.seen
	roll := plainReason(ReasonBadRoll)
	held := plainReason(ReasonRivalHeld)
	var drawn tile
	var struck bool // the rival's tile won, or brought the Curse on the seat
	for i, move := range moves {
		after, events, _ := states[i].Apply(move)
		surprise := states[i].Actor() != seat && unseen.has(move.Tile)
		if surprise && !struck {
			held.Seat = states[i].Actor()
			held.Tile = move.Tile
			held.Count = new(after.View(seat)).Count(held.Seat)
		}
		for _, e := range events {
			switch {
			case e.Kind == flaming.Rolled && roll.Count == 0:
				roll.Tile = e.Subject.Tile
			case e.Kind == flaming.Drew && e.Seat == seat && unseen.has(e.Subject.Tile):
				drawn = e.Subject.Tile
			case e.Kind == flaming.Won, e.Kind == flaming.Cursed && e.Seat == seat:
				struck = struck || surprise
			}
			if e.Seat == seat && roll.Tile != flaming.NoTile {
				roll.Count += len(e.Taken)
			}
		}
	}
	last := states[len(moves)]
	switch {
	case struck:
		return held, true
	case roll.Count > 0:
		return roll, true
	case last.Winner() != rules.NoSeat: // with a tile that was known, or after mayhem of the winner's own steering
		return held, held.Seat == last.Winner()
	case drawn != flaming.NoTile && isStuck(last.View(seat)):
		return tileReason(ReasonDrew, drawn), true
	case held.Tile != flaming.NoTile:
		return held, true
	default:
		return Reason{}, false
	}
}

func isStuck(view flaming.View) bool {
	k := newKnowledge(&view)
	return !k.falling && !k.hasSafeMove()
}
