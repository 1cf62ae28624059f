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
// It stops after every fall, so that even a small search gives many.
func steppedCost(t *testing.T, view flaming.View, move flaming.Move) (cost Cost, steps int) {
	t.Helper()
	costing := NewCosting(view, move)
	costing.fallsPerStep = 1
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

// costTrials is a sample of positions, with extra ones of the kinds that games seldom reach.
func costTrials(t *testing.T) []flaming.State {
	trials := manyPositions(t, 1)
	for _, s := range positionsToCost(t, playerOfLevel(rules.Novice), true, 400) {
		view := actorView(s)
		_, falling := s.Falling()
		if falling && (view.Smoking() != 0 || s.Actor() != s.Turn()) {
			trials = append(trials, s)
		}
	}
	return trials
}

func TestCostsEqualAPlainSearch(t *testing.T) {
	const mostFalls = 1000
	met := map[string]bool{}
	random := rules.Random(1)
	for _, s := range costTrials(t) {
		moves := s.Moves()
		move := moves[random.Below(len(moves))]
		plain := plainCosts{t: t, fallsLeft: mostFalls}
		want := plain.of(s, move)
		if plain.fallsLeft <= 0 {
			continue
		}
		view := s.View(rules.NoSeat)
		stepped, steps := steppedCost(t, view, move)
		got := LeastCost(view, move)
		if got != want || stepped != want {
			t.Fatalf("%v costs %+v, or %+v in small steps, want %+v, in %s", move, got, stepped, want, rules.Encode(s))
		}
		for kind, is := range map[string]bool{
			"a fall":                    move.Fall != 0,
			"a cursed mover who pays":   s.Actor() != s.Turn() && got.Tiles > 0,
			"a smoking tile":            view.Smoking() != 0,
			"a roll on every way":       got.MustRoll,
			"a dearer way round a roll": got.Roll && !got.MustRoll,
			"a long avalanche":          got.Tiles >= 8,
			"a search of many steps":    steps >= 100,
		} {
			met[kind] = met[kind] || is
		}
	}
	for kind, is := range met {
		if !is {
			t.Errorf("no trial had %s", kind)
		}
	}
}

// The shortcuts matter most where a plain search cannot follow, so random ways check them there.
func TestCostShortcutsHoldOnRandomWays(t *testing.T) {
	random := rules.Random(1)
	rolls, collapses := 0, 0
	for _, s := range positionsToCost(t, playerOfLevel(rules.Adept), true, 100) {
		view := actorView(s)
		for _, move := range s.Moves() {
			way := avalancheAfter(&view, move)
			mustRoll, mustPay := false, 0
			for way.pause == forFall {
				if way.rollIsCertain() {
					mustRoll = true
					rolls++
				}
				if way.site.collapseIsCertain() {
					mustPay = way.paid() + 1
					collapses++
				}
				way.fall(directions[random.Below(len(directions))])
			}
			if way.paid() < mustPay || mustRoll && way.pause != forRoll {
				t.Fatalf("a way after %v escaped what was certain, in %s", move, rules.Encode(s))
			}
		}
	}
	if rolls == 0 || collapses == 0 {
		t.Errorf("only %d rolls and %d collapses were certain", rolls, collapses)
	}
}
