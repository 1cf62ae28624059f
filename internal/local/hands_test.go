package local

import (
	"slices"
	"testing"

	"pyramids/internal/seat"
	"pyramids/internal/store"
	"pyramids/rules"
)

func expectScreen(t *testing.T, r *Seat, phase seat.Phase, viewer rules.Seat) {
	t.Helper()
	if r.Phase() != phase || r.viewer() != viewer {
		t.Fatalf("phase %d with viewer %d, and not %d with %d", r.Phase(), r.viewer(), phase, viewer)
	}
}

func TestASecretHandShowsOnlyOnceItsOwnerHasTakenTheScreen(t *testing.T) {
	p := Start(open(new(store.Memory)), tiles(rules.Human, rules.Novice, rules.Human))
	told := watch(p.Seat)
	expectScreen(t, p.Seat, seat.HandOver, rules.NoSeat)
	if p.Submit(legal(p.Seat)[0]) == nil {
		t.Error("a move was made before the hand-over")
	}
	p.TakeScreen()
	expectScreen(t, p.Seat, seat.ToMove, 0)
	finishTurn(t, p.Seat)
	p.TakeScreen()
	expectScreen(t, p.Seat, seat.Waiting, rules.NoSeat)
	finishTurn(t, p.Seat)
	expectScreen(t, p.Seat, seat.HandOver, rules.NoSeat)
	if !slices.Equal(slices.Compact(told.viewers), []rules.Seat{0, rules.NoSeat}) || p.undoable() {
		t.Error(told.viewers, p.undoable())
	}
	p.TakeScreen()
	expectScreen(t, p.Seat, seat.ToMove, 2)
	expectScreen(t, resume(t, p.saves).Seat, seat.HandOver, rules.NoSeat)
}

func TestALonePersonAlwaysSeesTheirOwnHandAndNoOther(t *testing.T) {
	p := Start(open(new(store.Memory)), tiles(rules.Novice, rules.Human))
	for p.Phase() != seat.Over {
		if p.viewer() != 1 || p.Phase() == seat.HandOver {
			t.Fatal(p.Phase(), p.viewer())
		}
		step(t, p.Seat)
	}
}

func TestARefusalSaysNothingOfAComputersHand(t *testing.T) {
	p := Start(open(new(store.Memory)), tiles(rules.Human, rules.Novice))
	notHeld := legal(p.Seat)[0]
	finishTurn(t, p.Seat)
	if a, b := p.Submit(notHeld), p.Submit(legal(p.Seat)[0]); a == nil || b == nil || a.Error() != b.Error() {
		t.Error(a, b)
	}
}

func TestOpenHandsNeedNoHandOverAndHaveUndo(t *testing.T) {
	g := tiles(rules.Human, rules.Human)
	g.OpenHands = true
	p := Start(open(new(store.Memory)), g)
	finishTurn(t, p.Seat)
	expectScreen(t, p.Seat, seat.ToMove, 1)
	p.Restart()
	expectScreen(t, p.Seat, seat.ToMove, 0)
}

func TestSomeoneWhoLeavesTheirSeatDoesNotSeeTheLastHand(t *testing.T) {
	p := Start(open(new(store.Memory)), tiles(rules.Human, rules.Human))
	p.TakeScreen()
	p.Reseat(0, rules.Novice)
	expectScreen(t, p.Seat, seat.Waiting, rules.NoSeat)
	finishTurn(t, p.Seat)
	expectScreen(t, p.Seat, seat.HandOver, rules.NoSeat)
	p.TakeScreen()
	finishTurn(t, p.Seat)
	expectScreen(t, p.Seat, seat.Waiting, 1)
}
