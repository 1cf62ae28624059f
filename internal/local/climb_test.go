package local_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"pyramids/internal/backup"
	"pyramids/internal/climb"
	"pyramids/internal/journey"
	"pyramids/internal/local"
	"pyramids/internal/seat"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
)

// climber is one window on some saved data.
type climber struct {
	*local.Climb
	saves *store.Store
}

func climbOn(t *testing.T, disk store.Backend) climber {
	now := time.Date(2030, time.March, 14, 9, 0, 0, 0, time.UTC)
	saves := store.Open(disk, func() time.Time {
		now = now.Add(time.Millisecond)
		return now
	})
	t.Cleanup(func() { _ = saves.Flush() })
	return climbIn(saves)
}

func climbIn(saves *store.Store) climber {
	pool, _ := climb.Puzzles.Get()
	return climber{local.EnterClimb(saves, pool), saves}
}

func (c climber) try() *local.ClimbTry {
	try, _ := c.Puzzle(rules.Player{})
	for try != nil && !try.Judge() {
	}
	_ = c.saves.Flush()
	return try
}

// finish plays the puzzle to its end, well or badly.
func (c climber) finish(well bool) *local.ClimbTry {
	try := c.try()
	for {
		switch try.Phase() {
		case seat.Judging:
			try.Judge()
		case seat.Waiting:
			move, _ := try.Think()()
			try.SendForComputer(move)
		case seat.ToMove:
			if well {
				try.Send(try.Finding().Reply)
			} else {
				try.Send(playtest.Blunder(try))
			}
		default:
			_ = c.saves.Flush()
			return try
		}
	}
}

func TestAClimbEndsAtTheThirdMissAndRaisesOnlyItsOwnMarks(t *testing.T) {
	c := climbOn(t, new(store.Memory))
	for i, well := range []bool{true, true, false, true, false, false} {
		want := map[bool]seat.Phase{true: seat.Over, false: seat.Failed}[well]
		if try := c.finish(well); try.Phase() != want || try.Offers() != (seat.Offers{}) {
			t.Fatal(i, try.Phase(), try.Offers())
		}
	}
	if c.try() != nil || local.BestHeights(c.saves) != (local.Heights{Height: 3, Clean: 2}) {
		t.Error(c.Climb.Climb, local.BestHeights(c.saves))
	}
	if len(c.saves.Progress()) != 2 || len(c.saves.Games()) > 0 {
		t.Error(c.saves.Progress(), c.saves.Games())
	}
	if next := climbIn(c.saves); next.Height() != 0 || next.ToBeat != local.BestHeights(c.saves) {
		t.Error(next.Height(), next.ToBeat)
	}
}

func TestEveryBandCanBeSolvedAndMissedAcrossReloads(t *testing.T) {
	disk := new(store.Memory)
	for height := range 24 {
		c := climbOn(t, disk)
		first := c.try()
		first.Send(first.Finding().Reply)
		_ = c.saves.Flush()
		if first.Outcome() == "" {
			c = climbOn(t, disk)
			if again := c.try(); c.Height() == height && (again.Level().ID != first.Level().ID || again.Played() != 1) {
				t.Fatal("reloading changed the try at height", height)
			}
		}
		if c.Height() == height {
			c.finish(true)
		}
		if c.Height() != height+1 || c.Misses() > 0 {
			t.Fatal(height, c.Climb.Climb)
		}
	}
	if try := climbOn(t, disk).finish(false); try.Phase() != seat.Failed {
		t.Error(try.Phase())
	}
}

func TestASecondWindowCannotRetryAPuzzle(t *testing.T) {
	disk := new(store.Memory)
	first := climbOn(t, disk)
	shown := first.try().Level().ID
	second := climbOn(t, disk)
	spare, watcher, skipper := second.try(), climbOn(t, disk).try(), climbOn(t, disk).try()
	first.finish(false)
	if err := spare.Submit(spare.Finding().Reply); err == nil || spare.Played() > 0 || spare.Level().ID != shown {
		t.Error("the second window moved")
	}
	skipper.Skip()
	watcher.Tick(2, false)
	if watcher.Overtaken() {
		t.Error("a window that is not in front has followed")
	}
	watcher.Tick(0, true)
	if !spare.Overtaken() || !watcher.Overtaken() || !skipper.Overtaken() {
		t.Error(spare.Overtaken(), watcher.Overtaken(), skipper.Overtaken())
	}
	if second.try().Level().ID == shown || second.Misses() != 1 || !second.CanSkip() {
		t.Error(second.Climb.Climb)
	}
}

func TestNoPuzzleComesTwiceWhileOthersAreUnseen(t *testing.T) {
	c, seen := climbOn(t, new(store.Memory)), []journey.ID{}
	for range 16 {
		id := c.try().Level().ID
		if slices.Contains(seen, id) {
			t.Fatal(id, "came twice")
		}
		seen = append(seen, id)
		c.GiveUp()
		c = climbIn(c.saves)
	}
}

func TestAClimbGoesOnPastStepsThatMakeNoSense(t *testing.T) {
	for _, steps := range []string{"puzzle gone", "solved", "move nonsense", "", "move g20@9,9"} {
		c := climbOn(t, new(store.Memory))
		c.finish(true)
		if strings.HasPrefix(steps, "move") {
			c.try()
		}
		c.Journal().Add(steps)
		c = climbIn(c.saves)
		if c.finish(true); c.Height() != 2 || c.Misses() != 0 {
			t.Errorf("after %q: %v", steps, c.Climb.Climb)
		}
	}
}

func TestAClimbGoesOnFromABackup(t *testing.T) {
	here := climbOn(t, new(store.Memory))
	here.finish(true)
	here.finish(false)
	puzzle := here.try().Level().ID
	data, err := backup.Write(here.saves)
	if err != nil {
		t.Fatal(err)
	}
	file, err := backup.Read(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	saves := store.Open(new(store.Memory), here.saves.Now)
	if _, err := file.RestoreTo(saves); err != nil {
		t.Fatal(err)
	}
	there := climbIn(saves)
	if there.try().Level().ID != puzzle || !slices.Equal(there.Climb.Climb, here.Climb.Climb) || local.BestHeights(saves).Height != 1 {
		t.Error(there.Climb.Climb, local.BestHeights(saves))
	}
}

func TestADamagedClimbLeavesTheBestAndIsToldOf(t *testing.T) {
	disk := new(store.Memory)
	climbOn(t, disk).finish(true)
	names, _ := disk.List(string(store.Climbs))
	if err := disk.Write(names[0], []byte(`{"format":1,"ke`)); err != nil {
		t.Fatal(err)
	}
	c := climbOn(t, disk)
	if c.finish(true); c.Height() != 1 || c.ToBeat.Height != 1 || len(c.saves.TakeTroubles()) != 1 {
		t.Error(c.Climb.Climb, c.ToBeat)
	}
}
