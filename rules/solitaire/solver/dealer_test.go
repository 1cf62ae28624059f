package solver

import (
	"testing"

	"pyramids/internal/testing/ruletest"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

var grades = []rules.Grade{rules.Easy, rules.Medium, rules.Hard}

func search(d *Dealer) rules.Deal {
	for !d.Exhausted() {
		if deal, found := d.Step(); found {
			return deal
		}
	}
	panic("no deal was found for " + ruletest.Name(d.options))
}

func TestGradedDealsAreWinnableAndSeparate(t *testing.T) {
	var s Solver
	for _, o := range ruletest.MainSolitaires() {
		var wins []int
		for _, grade := range grades {
			var deals []rules.Deal
			for first := rules.Deal(1); len(deals) < 15; first = deals[len(deals)-1] + 1 {
				deal := search(NewDealer(first, o, grade))
				if deal < first || search(NewDealer(deal, o, grade)) != deal {
					t.Fatalf("%v %s: deal %v from %v is not repeatable", o, grade, deal, first)
				}
				checkCase(t, &s, knownCase{dealt(deal, o), true})
				var g grading
				for g.begin(deal, dealt(deal, o)); g.played < playouts; {
					g.step()
				}
				if fewest, most := band(o, grade); g.wins < fewest || g.wins > most {
					t.Errorf("%v %s: deal %v has %d wins", o, grade, deal, g.wins)
				}
				deals = append(deals, deal)
			}
			wins = append(wins, ruletest.GreedyWins(deals, o, 15, Fruitless))
		}
		if wins[0] <= wins[1] || wins[1] <= wins[2] {
			t.Errorf("%v: wins from easy to hard are %v", o, wins)
		}
	}
}

func TestDealerGivesUp(t *testing.T) {
	d := NewDealer(1, solitaire.Pharaohs.Options(), rules.Easy)
	d.fewest = playouts + 1
	for range stepsPerSearch {
		if d.Exhausted() {
			t.Fatal("it gave up early")
		}
		d.Step()
	}
	if _, found := d.Step(); found || !d.Exhausted() {
		t.Error("it has not given up")
	}
}

func TestDealerWraps(t *testing.T) {
	o := solitaire.Options{Win: solitaire.Classic}
	if got, want := search(NewDealer(rules.MaxDeal, o, rules.Easy)), search(NewDealer(1, o, rules.Easy)); got != want {
		t.Errorf("got deal %v, want %v", got, want)
	}
}

func TestDailyDealsNeverChange(t *testing.T) {
	for date, want := range map[[3]int]rules.Deal{
		{2026, 12, 25}: 1914991435,
		{2027, 1, 1}:   1906357240,
		{2028, 2, 29}:  2100954393,
		{2030, 7, 14}:  2011549155,
	} {
		if got := search(NewDailyDealer(date[0], date[1], date[2])); got != want {
			t.Errorf("%v: got deal %d, want %d", date, got, want)
		}
	}
}

func TestDailyDealIsTheFirstWinnableOfItsSequence(t *testing.T) {
	var s Solver
	for day := 1; day <= 31; day++ {
		var want rules.Deal
		for random, winnable := rules.Random(20270100+day), false; !winnable; {
			want = rules.Deal(1 + random.Next()%2147483647)
			_, winnable = s.Solve(dealt(want, solitaire.DefaultOptions()))
		}
		if got := search(NewDailyDealer(2027, 1, day)); got != want {
			t.Errorf("day %d: got deal %v, want %v", day, got, want)
		}
	}
}

func TestGradeAgreesWithTheDealerAndChangesNoDeal(t *testing.T) {
	graded := func(d *Dealer) rules.Grade {
		for {
			if grade, known := d.Grade(); known {
				return grade
			}
		}
	}
	o := solitaire.DefaultOptions()
	for _, want := range grades {
		deal := search(NewDealer(1, o, want))
		d := NewDealer(deal, o, rules.Ungraded)
		if got := graded(d); got != want || search(d) != deal {
			t.Errorf("deal %v is %s, and is graded %s", deal, want, got)
		}
	}
}
