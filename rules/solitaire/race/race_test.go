package race

import (
	"slices"
	"testing"

	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

func TestEveryVariantGetsAWinnableDealThatAComputerPlaysToAnEnd(t *testing.T) {
	for _, variant := range solitaire.Variants() {
		wins := 0
		for first := rules.Deal(1); first < 20_000; first += 1000 {
			deal, found := Deal(first, variant.Options())
			r := New(deal, variant.Options(), 1)
			if _, winnable := new(solver.Solver).Solve(r.Racers[0].Now()); !found || !winnable {
				t.Fatal(variant, first, deal)
			}
			for random := rules.Random(deal); !r.Over(); {
				racer := r.Racers[0]
				if err := r.Move(0, racer.Choice(rules.Random(random.Next())), racer.NextAt(rules.Adept)); err != nil {
					t.Fatal(variant, deal, err)
				}
			}
			if r.Racers[0].Status == Won {
				wins++
			}
		}
		if t.Log(variant, wins); wins == 0 {
			t.Errorf("a computer wins none of 20 races at %v", variant)
		}
	}
}

func TestPlacesGoByTheWinThenTheScoreThenTheTime(t *testing.T) {
	o := solitaire.DefaultOptions()
	deal, _ := Deal(1, o)
	r := New(deal, o, 6)
	line, _ := new(solver.Solver).Solve(r.Racers[0].Now())
	play := func(seat rules.Seat, moves []solitaire.Move, at float64) {
		for _, move := range moves {
			if err := r.Move(seat, move, at); err != nil {
				t.Fatal(err)
			}
		}
	}
	play(0, line[:20], 9)
	play(1, line[:20], 8)
	play(2, line[:len(line)-1], 50)
	r.Retire(2)
	if r.Move(2, line[len(line)-1], 51) == nil || r.Over() {
		t.Error("a retired racer moves, or ends the race")
	}
	play(5, line, 60)
	if r.Move(0, line[20], 61) == nil || !r.Over() {
		t.Error("the race goes on after a win")
	}
	if places := r.Places(); !slices.Equal(places, []int{4, 3, 2, 5, 5, 1}) {
		t.Error(places)
	}
}
