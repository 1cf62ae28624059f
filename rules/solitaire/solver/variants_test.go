package solver

import (
	"os"
	"slices"
	"strconv"
	"testing"

	"pyramids/internal/testing/ruletest"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

func defaultRuleSets() (all []solitaire.Options) {
	for _, variant := range solitaire.Variants() {
		all = append(all, variant.Options())
	}
	return all
}

func TestVariantVerdicts(t *testing.T) {
	var s Solver
	for _, row := range rows(must(os.ReadFile("testdata/variant-verdicts.tsv"))) {
		o := solitaire.Options{Variant: must(solitaire.ParseVariant(row[1])), Win: solitaire.Goal(row[2])}
		o.Unlimited = row[3] == "unlimited"
		o.Cover = row[4] == "true"
		if !o.Unlimited {
			o.Redeals = must(strconv.Atoi(row[3]))
		}
		checkCase(t, &s, knownCase{dealt(must(rules.ParseDeal(row[0])), o), row[5] == "winnable"})
	}
}

// reachesWin tries every move that the rules allow, or every removal, and prunes nothing.
// It passes over positions already seen, so that unlimited redeals come to an end.
func reachesWin(position solitaire.State, mayDraw bool, seen map[solitaire.State]bool) bool {
	if seen[position] {
		return false
	}
	seen[position] = true
	moves := position.Moves()
	if len(moves) == 0 {
		return position.Status() == solitaire.Won
	}
	return slices.ContainsFunc(moves, func(m solitaire.Move) bool {
		return (mayDraw || m.Action == solitaire.Remove) && reachesWin(after(position, m), mayDraw, seen)
	})
}

func winnableByAnyMoves(position solitaire.State) bool {
	return reachesWin(position, true, map[solitaire.State]bool{})
}

// lateGame is the positions of a straying game that have few enough cards for an unpruned search.
func lateGame(s *Solver, o solitaire.Options, random *rules.Random) []solitaire.State {
	most := 22
	switch stock := o.Variant.Layout().Stock; {
	case stock == solitaire.NoStock:
		most = 40
	case stock == solitaire.Threes && o.Redeals <= solitaire.MaxRedeals:
		most = 32
	}
	return slices.DeleteFunc(strayingGame(s, o, random), func(p solitaire.State) bool { return cardsLeft(p) > most })
}

func TestEveryRuleSetAgreesWithAnUnprunedSearch(t *testing.T) {
	var s Solver
	random := rules.Random(5)
	all := ruletest.Solitaires()
	for _, variant := range solitaire.Variants() { // par is found with more redeals than a game may have
		if o := variant.Options(); variant.Layout().Stock != solitaire.NoStock {
			all = append(all, solitaire.Options{Variant: variant, Win: o.Win, Redeals: 9}, solitaire.Options{Variant: variant, Win: o.Win, Redeals: 30})
		}
	}
	type kind struct {
		variant  solitaire.Variant
		winnable bool
	}
	met := map[kind]int{}
	for _, o := range all {
		games := 4
		if o.Variant.Layout().Stock == solitaire.NoStock {
			games = 20
		}
		for range games {
			for _, position := range lateGame(&s, o, &random) {
				if random.Below(3) > 0 {
					continue
				}
				winnable := winnableByAnyMoves(position)
				checkCase(t, &s, knownCase{position, winnable})
				met[kind{o.Variant, winnable}]++
			}
		}
	}
	if len(met) < 2*len(solitaire.Variants()) {
		t.Errorf("too few kinds of position: %v", met)
	}
	t.Log(met)
}

func replaysToWin(position solitaire.State, line []solitaire.Move) bool {
	for _, move := range line {
		if position.Object(move).Reason != solitaire.Allowed {
			break
		}
		position = after(position, move)
	}
	return position.Status() == solitaire.Won
}

func turnsStock(m solitaire.Move) bool { return m.Action != solitaire.Remove }

func TestLinesMakeNoNeedlessDraw(t *testing.T) {
	var s Solver
	random := rules.Random(6)
	for _, o := range ruletest.Solitaires() {
		for range 6 {
			game := strayingGame(&s, o, &random)
			position := game[random.Below(len(game)/2+1)]
			line, _ := s.Solve(position)
			for i, move := range line {
				if turnsStock(move) && replaysToWin(position, line[i+1:]) {
					t.Fatalf("%s: move %d of %v can be left out", ruletest.Name(o), i+1, line)
				}
				if slices.ContainsFunc(line[i:], turnsStock) && reachesWin(position, false, map[solitaire.State]bool{}) {
					t.Fatalf("%s: before move %d of %v there is a win with no draw", ruletest.Name(o), i+1, line)
				}
				position = after(position, move)
			}
		}
	}
}

func TestAPyramidThatClearsItselfNeedsNoDraw(t *testing.T) {
	deck := must(solitaire.ParseDeck("Kd Kc Qh Ah 7d 6d 8d 5d 9d 4d Td 3d Jd 2d Qd Ad 7c 6c 8c 5c 9c 4c Tc 3c Jc 2c " +
		"Qc Ac 6h 7h 5h 8h 4h 9h 3h Th 2h Jh Kh As 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks"))
	line, _ := new(Solver).Solve(solitaire.Start(deck, solitaire.Options{Win: solitaire.Relaxed, Redeals: 3}))
	if len(line) != 15 {
		t.Errorf("got %v, want 15 moves", line)
	}
}

func TestAPlanThatTheRulesRefuseGivesNoLine(t *testing.T) {
	var w lineWriter
	w.start(dealt(1, solitaire.Tut.Options()), plan{moves: []solitaire.Move{solitaire.Take(1, 2)}})
	for !w.done {
		w.advance(stepWork)
	}
	if len(w.line) > 0 {
		t.Errorf("got %v", w.line)
	}
}
