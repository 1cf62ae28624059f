package referee

import (
	"slices"
	"testing"

	"pyramids/internal/store"
	"pyramids/rules"
)

func expectScreen(t *testing.T, r *Referee, phase Phase, viewer rules.Seat) {
	t.Helper()
	if r.Phase() != phase || r.Viewer() != viewer {
		t.Fatalf("phase %d with viewer %d, and not %d with %d", r.Phase(), r.Viewer(), phase, viewer)
	}
}

func TestASecretHandShowsOnlyOnceItsOwnerHasTakenTheScreen(t *testing.T) {
	p := Start(open(new(store.Memory)), tiles(rules.Human, rules.Novice, rules.Human))
	told := watch(p.Referee)
	expectScreen(t, p.Referee, HandOver, rules.NoSeat)
	if p.Submit(legal(p.Referee)[0]) == nil {
		t.Error("a move was made before the hand-over")
	}
	p.TakeScreen()
	expectScreen(t, p.Referee, PersonToMove, 0)
	finishTurn(t, p.Referee)
	p.TakeScreen()
	expectScreen(t, p.Referee, ComputerToMove, rules.NoSeat)
	finishTurn(t, p.Referee)
	expectScreen(t, p.Referee, HandOver, rules.NoSeat)
	if !slices.Equal(slices.Compact(told.viewers), []rules.Seat{0, rules.NoSeat}) || p.Undoable() {
		t.Error(told.viewers, p.Undoable())
	}
	p.TakeScreen()
	expectScreen(t, p.Referee, PersonToMove, 2)
	expectScreen(t, resume(t, p.saves).Referee, HandOver, rules.NoSeat)
}

func TestALonePersonAlwaysSeesTheirOwnHandAndNoOther(t *testing.T) {
	p := Start(open(new(store.Memory)), tiles(rules.Novice, rules.Human))
	for p.Phase() != Over {
		if p.Viewer() != 1 || p.Phase() == HandOver {
			t.Fatal(p.Phase(), p.Viewer())
		}
		step(t, p.Referee)
	}
}

func TestARefusalSaysNothingOfAComputersHand(t *testing.T) {
	p := Start(open(new(store.Memory)), tiles(rules.Human, rules.Novice))
	notHeld := legal(p.Referee)[0]
	finishTurn(t, p.Referee)
	if a, b := p.Submit(notHeld), p.Submit(legal(p.Referee)[0]); a == nil || b == nil || a.Error() != b.Error() {
		t.Error(a, b)
	}
}

func TestOpenHandsNeedNoHandOverAndHaveUndo(t *testing.T) {
	g := tiles(rules.Human, rules.Human)
	g.OpenHands = true
	p := Start(open(new(store.Memory)), g)
	finishTurn(t, p.Referee)
	expectScreen(t, p.Referee, PersonToMove, 1)
	p.Restart()
	expectScreen(t, p.Referee, PersonToMove, 0)
}

func TestSomeoneWhoLeavesTheirSeatDoesNotSeeTheLastHand(t *testing.T) {
	p := Start(open(new(store.Memory)), tiles(rules.Human, rules.Human))
	p.TakeScreen()
	p.Reseat(0, rules.Novice)
	expectScreen(t, p.Referee, ComputerToMove, rules.NoSeat)
	finishTurn(t, p.Referee)
	expectScreen(t, p.Referee, HandOver, rules.NoSeat)
	p.TakeScreen()
	finishTurn(t, p.Referee)
	expectScreen(t, p.Referee, ComputerToMove, 1)
}
