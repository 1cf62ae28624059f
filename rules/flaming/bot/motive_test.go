package bot

import (
	"slices"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// plainStuckChance is how likely the player to move is to have no safe move, for all that a seat knows.
func plainStuckChance(s flaming.State, seat rules.Seat, unseen []tile) float64 {
	view := s.View(seat)
	g := newKnowledge(&view)
	var fits tileSet
	for piece := range (everyTile &^ g.known.tiles).all {
		for _, cell := range view.Board().Spots() {
			trial := g.known.site
			if trial.put(piece, placeOf(cell), trial.neighboursOf(placeOf(cell))); trial.settle() == atRest && trial.tiles == g.known.tiles|only(piece) {
				fits |= only(piece)
			}
		}
	}
	chance, pool := 1.0, len(unseen)
	misfits := len(slices.DeleteFunc(slices.Clone(unseen), fits.has))
	for _, piece := range view.Hand(s.Actor()) {
		if piece == flaming.NoTile {
			chance *= float64(misfits) / float64(pool)
			misfits, pool = misfits-1, pool-1
		} else if fits.has(piece) {
			return 0
		}
	}
	return chance
}

func TestMotivesAreTrue(t *testing.T) {
	met := map[Motive]bool{}
	for i, s := range manyPositions(t, 2) {
		level := levels[i%2]
		if i%59 == 0 {
			level = rules.Master
		}
		view := actorView(s)
		search := NewSearch(view, level)
		move, chosen := search.Step()
		for !chosen {
			move, chosen = search.Step()
		}
		next, _ := apply(t, s, move)
		sure, _ := view.Preview(move)
		placing := move.Fall == 0
		couldBeSafe := placing && slices.ContainsFunc(view.Moves(), view.Safe)
		safe := placing && view.Safe(move)
		costly := slices.ContainsFunc(sure, func(e flaming.Event) bool { return len(e.Taken) > 0 || e.Kind == flaming.Kindled })
		hard := move.Tile.IsFire() || move.Tile.Weight() >= 60
		var holds bool
		switch search.Motive() {
		case Wins:
			holds = next.Winner() == view.Seat
		case Curses:
			holds = slices.ContainsFunc(sure, func(e flaming.Event) bool { return e.Kind == flaming.Cursed && e.Seat != view.Seat })
		case Traps:
			holds = safe && plainStuckChance(next, view.Seat, search.knowledge.unseen) > 0.499
		case Sheds:
			holds = hard && !costly
		case Stands:
			holds = safe && !hard
		case LeastHarm:
			holds = !couldBeSafe
		case Sacrifice:
			holds = couldBeSafe && costly
		}
		if met[search.Motive()] = true; !holds {
			t.Fatalf("motive %d for %v in %s", search.Motive(), move, rules.Encode(s))
		}
	}
	if len(met) != int(Sacrifice)+1 {
		t.Errorf("only these motives came up: %v", met)
	}
}
