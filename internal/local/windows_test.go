package local

import (
	"slices"
	"testing"

	"pyramids/internal/seat"
	"pyramids/internal/store"
	"pyramids/rules"
)

// twoWindows has one solitaire open twice, after its first move.
func twoWindows(t *testing.T, disk store.Backend) (a, b *Play) {
	t.Helper()
	a = Start(open(disk), cards())
	advance(t, a, 1)
	settle(t, a.saves)
	return a, resume(t, open(disk))
}

// look lets each window in turn see what the others have done.
func look(t *testing.T, plays ...*Play) {
	t.Helper()
	for _, p := range plays {
		settle(t, p.saves)
	}
	for _, p := range plays {
		p.Tick(lookSeconds, false)
		settle(t, p.saves)
	}
}

func TestAnIdleWindowFollowsTheOtherAndSaysSo(t *testing.T) {
	disk := new(store.Memory)
	a, b := twoWindows(t, disk)
	told := watch(a.Seat)
	a.Tick(0.5, true)
	advance(t, b, 5)
	settle(t, b.saves)
	a.Tick(0.1, false) // its clock is saved before it has looked
	settle(t, a.saves)
	if got := resume(t, open(disk)).Played(); got != 6 {
		t.Fatalf("%d moves are stored", got)
	}
	a.Tick(0.01, true)
	if a.Played() != 6 || !slices.Equal(told.causes, []seat.Cause{seat.FollowedMoves}) {
		t.Fatal(a.Played(), told.causes)
	}
	win(t, b)
	look(t, a, b)
	a.Tick(2*clockSaveSeconds, true)
	settle(t, a.saves)
	if a.Phase() != seat.Over || !slices.Equal(told.causes, []seat.Cause{seat.FollowedMoves, seat.FollowedEnd}) {
		t.Error(a.Phase(), told.causes)
	}
	if s := open(disk); len(s.Games()) != 0 || summary(s).Overall.Won != 1 {
		t.Error("the win did not stay won")
	}
}

func TestIfBothWindowsMoveBothGamesAreKeptAndCountOnce(t *testing.T) {
	disk := new(store.Memory)
	a, b := twoWindows(t, disk)
	told := watch(a.Seat)
	advance(t, a, 3)
	stray(t, b)
	look(t, a, b)
	look(t, a, b)
	if len(open(disk).Games()) != 2 || a.Played() != 4 || b.Played() != 2 || !slices.Equal(told.causes, []seat.Cause{seat.Forked}) {
		t.Fatal(len(open(disk).Games()), a.Played(), b.Played(), told.causes)
	}
	b.GiveUp()
	settle(t, b.saves)
	win(t, a)
	settle(t, a.saves)
	if overall := summary(open(disk)).Overall; overall.Played != 1 || overall.Won != 1 {
		t.Errorf("%+v", overall)
	}
}

func TestTheSameMovesInTwoWindowsAreOneGame(t *testing.T) {
	for _, more := range []int{0, 2} {
		disk := new(store.Memory)
		a, b := twoWindows(t, disk)
		advance(t, a, 1)
		a.NoteHelp()
		advance(t, b, 1+more)
		look(t, a, b)
		look(t, a, b)
		if kept := resume(t, open(disk)); kept.Played() != 2+more || a.Played() != 2+more || !kept.game.Noted().Helped || !b.game.Noted().Helped {
			t.Errorf("%+v", kept.game.Record())
		}
	}
}

func TestTwoWindowsCannotEachGiveWayToTheOther(t *testing.T) {
	memory := new(store.Memory)
	disk, fail := breakable(memory)
	a, b := twoWindows(t, disk)
	advance(t, a, 2)
	advance(t, b, 3)
	settle(t, a.saves, b.saves)
	fail("write", "remove")
	b.Restart()
	stray(t, b)
	b.Undo()
	advance(t, b, 1) // b now seems to be behind a, and a behind what b last stored
	a.Tick(lookSeconds, false)
	b.Tick(lookSeconds, false)
	fail("write")
	_, _ = a.saves.Flush(), b.saves.Flush()
	if !slices.ContainsFunc(open(memory).Games(), func(save store.Save) bool { return save.Moves >= 3 }) {
		t.Error("the game is gone")
	}
}

func TestHelpInOneWindowIsHelpInTheOther(t *testing.T) {
	a, b := twoWindows(t, new(store.Memory))
	a.NoteHelp()
	stray(t, a)
	settle(t, a.saves)
	win(t, b)
	if overall := summary(b.saves).Overall; overall.Helped != 1 {
		t.Errorf("%+v", overall)
	}
}

func TestResumingTakesUpWhatAnotherWindowHasPlayedSince(t *testing.T) {
	a, b := twoWindows(t, new(store.Memory))
	listed := b.saves.Games()[0]
	advance(t, a, 5)
	settle(t, a.saves)
	p, err := Resume(b.saves, listed)
	if err != nil || p.Played() != 6 {
		t.Error("resumed a stale copy", err)
	}
	win(t, a)
	settle(t, a.saves)
	if _, err := Resume(b.saves, listed); !store.Gone(err) {
		t.Error("resumed a finished game", err)
	}
}

func TestFollowingAnotherWindowShowsNoSecretHand(t *testing.T) {
	disk := new(store.Memory)
	a := Start(open(disk), tiles(rules.Human, rules.Human))
	a.TakeScreen()
	settle(t, a.saves)
	b := resume(t, open(disk))
	finishTurn(t, b.Seat)
	look(t, a, b)
	if a.Played() != b.Played() || a.Phase() != seat.HandOver || a.viewer() != rules.NoSeat {
		t.Error(a.Played(), a.Phase(), a.viewer())
	}
}
