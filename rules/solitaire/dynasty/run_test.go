package dynasty

import (
	"slices"
	"strings"
	"testing"

	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

func must(t *testing.T, r Run, s Step) Run {
	t.Helper()
	next, _, err := r.Apply(s)
	if err != nil {
		t.Fatalf("run %v, pyramid %d, %v: %v", r.Number, r.Pyramid, s, err)
	}
	return next
}

func laid(t *testing.T, r Run) Run {
	return must(t, r, Step{Kind: Lay, Deal: r.Number.Deal(r.Pyramid)})
}

func winningLine(t *testing.T, r Run) []solitaire.Move {
	line, ok := new(solver.Solver).Solve(r.Table)
	if !ok {
		t.Fatalf("run %v, pyramid %d cannot be cleared", r.Number, r.Pyramid)
	}
	return line
}

func cleared(t *testing.T, r Run) Run {
	for _, move := range winningLine(t, r) {
		r = must(t, r, Step{Move: move})
	}
	return r
}

// gifted is a run at the start of its second pyramid.
func gifted(t *testing.T, gift Gift) (before, after Run) {
	n := Number(1)
	for offer := n.Offer(1); offer[0] != gift; offer = n.Offer(1) {
		n++
	}
	before = cleared(t, laid(t, Start(n)))
	return before, laid(t, must(t, before, Step{Kind: Choose, Gift: gift}))
}

func TestScoreAndPurseAddUp(t *testing.T) {
	r, score, purse, longest := Start(7), 0, 3, 0
	for pyramid := 1; pyramid <= 9; pyramid++ {
		r = laid(t, r)
		if got := r.Table.Options().Redeals; got != min(purse, 3) {
			t.Fatalf("pyramid %d allows %d redeals from a purse of %d", pyramid, got, purse)
		}
		chain, line := 0, winningLine(t, r)
		for _, move := range line {
			before := r
			r = must(t, r, Step{Move: move})
			chain++
			if move.Action != solitaire.Remove {
				chain = 0
			}
			if move.Action == solitaire.Redeal {
				purse--
			}
			score, longest = score+20*chain*pyramid, max(longest, chain)
			if r.Chain != chain || r.Earned.Chain != chain || r.Earned.Points() != r.Score-before.Score {
				t.Fatalf("after %v: chain %d and %+v, want chain %d", move, r.Chain, r.Earned, chain)
			}
		}
		score, purse = score+1150*pyramid, purse+1
		if r.Phase != Choosing || r.Cleared != pyramid || r.Score != score || r.Purse != purse || r.LongestChain != longest {
			t.Fatalf("%+v, want score %d, purse %d and chain %d", r, score, purse, longest)
		}
		if game := r.Game(); !slices.Equal(game.Played(), line) || game.Now() != r.Table {
			t.Fatal("the game is not the one played:", game.Played())
		}
		gift := r.Offer()[0]
		r = must(t, r, Step{Kind: Choose, Gift: gift})
		if gift == ExtraRedeal {
			purse++
		}
	}
}

func TestEachGiftDoesItsOwnThing(t *testing.T) {
	for _, gift := range Gifts() {
		before, r := gifted(t, gift)
		got := map[Gift]bool{
			ExtraRedeal: r.Purse == before.Purse+1, ThreeUndos: r.Undos == 3,
			CoverRule: r.Table.Options().Cover, FaceUpStock: slices.Equal(r.FaceUp(), r.Table.Stock()),
		}
		for effect, has := range got {
			if has != (effect == gift) {
				t.Errorf("after %s, %s is %v", gift, effect, has)
			}
		}
		r = cleared(t, r)
		r = laid(t, must(t, r, Step{Kind: Choose, Gift: r.Offer()[0]})) // never the same gift
		if r.Table.Options().Cover && gift == CoverRule || r.FaceUp() != nil && gift == FaceUpStock || r.Undos != 3 && gift == ThreeUndos {
			t.Errorf("a pyramid after %s: %+v", gift, r)
		}
	}
}

func TestAnUndoRestoresAllButItself(t *testing.T) {
	_, r := gifted(t, ThreeUndos)
	if r.CanUndo() {
		t.Error("an undo reaches into the last pyramid")
	}
	for r.Phase == Playing {
		next := must(t, r, r.Moves()[len(r.Table.Moves())-1]) // a draw or redeal while there is one
		want := r
		want.Undos, want.Earned = 2, Earning{}
		if got := must(t, next, Step{Kind: Undo}); got != want {
			t.Fatalf("%+v, want %+v", got, want)
		}
		r = next
	}
}

func TestADeadEndIsFinalOnlyWithNoUndo(t *testing.T) {
	_, r := gifted(t, ThreeUndos)
	for undos := 3; undos >= 0; undos-- {
		for r.Phase == Playing {
			r = must(t, r, r.Moves()[len(r.Table.Moves())-1])
		}
		if undos > 0 {
			if r.Phase != DeadEnd || !slices.Equal(r.Moves(), []Step{{Kind: Undo}, {Kind: GiveUp}}) {
				t.Fatalf("with %d undos: phase %d and %v", undos, r.Phase, r.Moves())
			}
			r = must(t, r, Step{Kind: Undo})
		}
	}
	if r.Phase != Over || r.Moves() != nil || r.Cleared != 1 {
		t.Errorf("%+v", r)
	}
}

func TestExactlyTheListedStepsAreTakenAndEachReadsBack(t *testing.T) {
	others := []Step{{Kind: Undo}, {Kind: GiveUp}, {Kind: Lay}, {Move: solitaire.Move{Action: solitaire.Draw}}, {Move: solitaire.Move{Action: solitaire.Redeal}}}
	for _, gift := range Gifts() {
		others = append(others, Step{Kind: Choose, Gift: gift})
	}
	random := rules.Random(1)
	for _, gift := range Gifts() {
		for r, _ := gifted(t, gift); ; {
			steps := r.Moves()
			for _, s := range slices.Concat(steps, others) {
				next, _, err := r.Apply(s)
				if (err == nil) != slices.Contains(steps, s) || err != nil && next != r {
					t.Fatalf("%v in phase %d: %v", s, r.Phase, err)
				}
				if read, bad := ParseStep(s.String()); err == nil && (read != s || bad != nil || strings.Contains(s.String(), ";")) {
					t.Fatalf("%v reads back as %v, %v", s, read, bad)
				}
			}
			if r.Phase == Over {
				break
			}
			if r.Phase == Dealing {
				r = laid(t, r)
			} else {
				r = must(t, r, steps[random.Below(min(2, len(steps)-1))])
			}
		}
	}
}

func TestBadStepsAreNotRead(t *testing.T) {
	for _, text := range []string{"", "gift", "gift wings", "deal", "deal 0", "deal x", "undo 2", "6d+"} {
		if s, err := ParseStep(text); err == nil {
			t.Errorf("%q is read as %v", text, s)
		}
	}
	if s, err := ParseStep("deal 2147483647"); err != nil || s.String() != "deal 2147483647" {
		t.Error(s, err)
	}
}
