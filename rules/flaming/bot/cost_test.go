package bot

import (
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// plainCosts walks every way on the real rules, unpruned, and gives up when its falls run out.
type plainCosts struct {
	t         *testing.T
	fallsLeft int
}

func (p *plainCosts) of(s flaming.State, move flaming.Move) Cost {
	p.fallsLeft--
	next, events := apply(p.t, s, move)
	paid := 0
	for _, e := range events {
		if e.Seat != s.Actor() {
			return Cost{Tiles: paid}
		}
		if e.Kind == flaming.Rolled {
			return Cost{Tiles: paid, Roll: true, MustRoll: true}
		}
		paid += len(e.Taken)
	}
	_, falling := next.Falling()
	if !falling || p.fallsLeft <= 0 {
		return Cost{Tiles: paid}
	}
	l := p.of(next, flaming.Move{Fall: flaming.Left})
	r := p.of(next, flaming.Move{Fall: flaming.Right})
	least := min(l.Tiles, r.Tiles)
	return Cost{
		Tiles:    paid + least,
		Roll:     (l.Roll || l.Tiles > least) && (r.Roll || r.Tiles > least),
		MustRoll: l.MustRoll && r.MustRoll,
	}
}

// steppedCost checks that each partial answer is a lower bound that only rises.
func steppedCost(t *testing.T, view flaming.View, move flaming.Move) (cost Cost, steps int) {
	t.Helper()
	costing := NewCosting(view, move)
	for exact := false; !exact; steps++ {
		before := cost
		cost, exact = costing.Step()
		if cost.Tiles < before.Tiles || before.Roll || before.MustRoll {
			t.Fatalf("%v went from %+v to %+v", move, before, cost)
		}
	}
	again, exact := costing.Step()
	if again != cost || !exact {
		t.Fatalf("%v changed from %+v to %+v after it was exact", move, cost, again)
	}
	return cost, steps
}

func TestCostsEqualAPlainSearch(t *testing.T) {
	const mostFalls = 1500
	met := map[string]int{}
	random := rules.Random(1)
	for _, s := range manyPositions(t, 2) {
		moves := s.Moves()
		move := moves[random.Below(len(moves))]
		plain := plainCosts{t: t, fallsLeft: mostFalls}
		want := plain.of(s, move)
		if plain.fallsLeft <= 0 {
			continue
		}
		got, steps := steppedCost(t, s.View(rules.NoSeat), move)
		if got != want {
			t.Fatalf("%v costs %+v, want %+v, in %s", move, got, want, rules.Encode(s))
		}
		view := actorView(s)
		for kind, is := range map[string]bool{
			"a fall":                  move.Fall != 0,
			"a cursed mover":          s.Actor() != s.Turn() && got.Tiles > 0,
			"a smoking tile":          view.Smoking() != 0,
			"a roll on every way":     got.MustRoll,
			"a dearer way round it":   got.Roll && !got.MustRoll,
			"a long avalanche":        got.Tiles >= 8,
			"a search of three steps": steps >= 3,
		} {
			met[kind] += map[bool]int{true: 1}[is]
		}
	}
	t.Log(met)
}
