package main

import (
	"slices"
	"testing"

	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/dynasty"
	"pyramids/rules/solitaire/solver"
)

func TestASampleOfRunsIsProved(t *testing.T) {
	random := rules.Random(24)
	runs := []dynasty.Number{1, dynasty.MaxNumber, dynasty.Weekly(2027, 1), dynasty.Number(random.Below(int(dynasty.MaxNumber)) + 1)}
	if err := prove(runs, 10); err != nil {
		t.Error(err)
	}
}

func TestThePlainSearchCanSayNo(t *testing.T) {
	verdicts := map[bool]int{}
	for deal := rules.Deal(1); deal <= 6; deal++ {
		options := solitaire.Arcade.Options()
		options.Redeals = 0
		table := solitaire.Start(solitaire.Shuffle(deal), options)
		_, want := new(solver.Solver).Solve(table)
		verdicts[want]++
		if got := clears(table, map[solitaire.State]bool{}); got != want {
			t.Errorf("deal %v: %v, but the solver says %v", deal, got, want)
		}
	}
	if verdicts[false] == 0 {
		t.Error("every deal was winnable")
	}
}

func TestEveryWeekHasItsOwnRun(t *testing.T) {
	runs := weeklies(2026, 2030)
	slices.Sort(runs)
	if got := len(slices.Compact(runs)); got != 53+4*52 {
		t.Error(got, "runs")
	}
}

func TestSkillShows(t *testing.T) {
	runs := numbers(unseen, 15)
	quick, slow := firstPair.play(runs), careful.play(runs)
	if 2*quick.clearing(3) >= len(runs) || slow.medianScore() < 3*quick.medianScore() {
		t.Errorf("the first pair cleared three pyramids %d times, and scored %d to %d", quick.clearing(3), quick.medianScore(), slow.medianScore())
	}
}

func TestThePlayerImaginesTheRealRulesAndNoHiddenCard(t *testing.T) {
	random := rules.Random(1)
	for _, n := range numbers(1, 5) {
		for _, gift := range dynasty.Gifts() {
			var m memory
			var b board
			for run := laid(situation{pyramid: 1, purse: 2}.given(n, gift)); run.Phase == dynasty.Playing; {
				s := look(run)
				m.note(s)
				if firstPass := s.Redeals == run.Options.Redeals; firstPass && len(m) != solitaire.DeckSize-s.Stock {
					t.Fatalf("run %v: %d cards are known, with %d in the stock", n, len(m), s.Stock)
				}
				foreseen := b
				b = m.imagine(s)
				m.guess(b, &random)
				if foreseen.deck != nil && (foreseen.left != b.left || foreseen.exposed != b.exposed || foreseen.stock != b.stock) {
					t.Fatalf("run %v: foresaw %+v, not %+v", n, foreseen, b)
				}
				var want []uint64
				for _, move := range without(s.legal, run.Table.StockMove()) {
					want = append(want, m.places(move.Cards()))
				}
				if got := b.removals(nil); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
					t.Fatalf("run %v: imagined %x, not %x", n, got, want)
				}
				move := s.legal[random.Below(len(s.legal))]
				b.play(m.places(move.Cards()))
				run = apply(run, dynasty.Step{Move: move})
			}
		}
	}
}
