package local

import (
	"slices"
	"testing"

	"pyramids/internal/journey"
	"pyramids/internal/match"
	"pyramids/internal/seat"
	"pyramids/internal/store"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

func firstLevel(game rules.GameName) journey.Level { return journey.Bank(1, game)[0] }

func attempt(s *store.Store, level journey.Level) *Try {
	return judged(Attempt(s, level, rules.Player{}))
}

// judged lets the judge and the defenders finish.
func judged(try *Try) *Try {
	for {
		switch try.Phase() {
		case seat.Judging:
			try.Judge()
		case seat.Waiting:
			if err := try.submitForComputer(found(try.Think())); err != nil {
				panic(err)
			}
		default:
			return try
		}
	}
}

func clue(try *Try) match.Clue {
	search := try.Clue()
	for {
		if c, done := search(); done {
			return c
		}
	}
}

// solve follows the clues without noting them, as a player who sees it all would.
func solve(t *testing.T, try *Try) []journey.Star {
	t.Helper()
	for try.Phase() != seat.Over {
		c := clue(try)
		try.GoBack(c.Keep)
		must(t, judged(try).Submit(c.Move))
		judged(try)
	}
	return try.Award().Stars
}

// fail makes a tile puzzle's first losing move.
func fail(t *testing.T, try *Try) {
	t.Helper()
	for _, move := range legal(try.Seat) {
		trial := attempt(open(new(store.Memory)), try.Level())
		must(t, trial.Submit(move))
		if judged(trial).Phase() == seat.Failed {
			must(t, try.Submit(move))
			judged(try)
			return
		}
	}
	t.Fatal("no move fails")
}

func wantStars(t *testing.T, what string, got []journey.Star, count int) {
	t.Helper()
	if want := []journey.Star{journey.Solved, journey.Unaided, journey.Perfect}[:count]; !slices.Equal(got, want) {
		t.Errorf("%s earned %v", what, got)
	}
}

func TestASolvedLevelLeavesStarsAndNothingElse(t *testing.T) {
	for _, game := range []rules.GameName{rules.Solitaire, rules.Flaming} {
		disk, level := new(store.Memory), firstLevel(game)
		s := open(disk)
		try := attempt(s, level)
		if len(s.Games()) != 0 {
			t.Error("a level was saved before its first move")
		}
		wantStars(t, "the solution", solve(t, try), 3)
		settle(t, s)
		s = open(disk)
		if stars := journey.Progress(s.Progress()).Stars(level.ID); stars != 3 || len(s.Games())+len(s.Results()) != 0 || try.CanUndo() {
			t.Errorf("%d stars, with the games %v and the results %v", stars, s.Games(), s.Results())
		}
	}
}

func TestAFailureOrAnUndoSpendsTheFirstTryInEveryWindow(t *testing.T) {
	disk, level := new(store.Memory), firstLevel(rules.Flaming)
	s := open(disk)
	try := attempt(s, level)
	fail(t, try)
	if try.Submit(flaming.Move{Fall: flaming.Left}) == nil {
		t.Error("a failed try took a move")
	}
	try.Retry()
	settle(t, s)
	wantStars(t, "a second try", solve(t, attempt(open(disk), level)), 2)
}

func TestHelpSticksUntilTheLevelIsSolvedAndTheBestStands(t *testing.T) {
	s, level := open(new(store.Memory)), firstLevel(rules.Solitaire)
	attempt(s, level).NoteHelp()
	wantStars(t, "a fresh try after a hint", solve(t, attempt(s, level)), 1)
	wantStars(t, "playing it again", solve(t, attempt(s, level)), 3)
	again := attempt(s, level)
	again.NoteHelp()
	wantStars(t, "a later try with a hint", solve(t, again), 1)
	if stars := journey.Progress(s.Progress()).Stars(level.ID); stars != 3 {
		t.Errorf("%d stars are left", stars)
	}
}

func TestHelpSticksToADailyPuzzleAndOnlyItsDateExtendsTheStreak(t *testing.T) {
	s, today := open(new(store.Memory)), journey.DayOf(noon)
	wantStars(t, "a past day", solve(t, attempt(s, journey.Daily(today-1))), 3)
	attempt(s, journey.Daily(today)).NoteHelp()
	for range 2 {
		wantStars(t, "a helped day", solve(t, attempt(s, journey.Daily(today))), 1)
	}
	if streak := journey.HabitOf(s).Streak(today); streak != 1 {
		t.Errorf("the streak is %d", streak)
	}
}

func TestGoingOverParCostsTheThirdStar(t *testing.T) {
	level := firstLevel(rules.Solitaire)
	level.Par = 1
	wantStars(t, "a long solution", solve(t, attempt(open(new(store.Memory)), level)), 2)
}

func TestATryIsResumedAsATryAndOlderReleasesLeaveItAlone(t *testing.T) {
	disk, level := new(store.Memory), firstLevel(rules.Solitaire)
	s := open(disk)
	try := attempt(s, level)
	must(t, try.Submit(clue(try).Move))
	settle(t, s)
	s = open(disk)
	if _, isTry := resume(t, s).AsTry(); !isTry || attempt(s, level).Played() != 1 || s.Games()[0].Record.Format != 2 {
		t.Errorf("stored %+v", s.Games())
	}
	if _, isTry := Adopt(s, opened(t, try.game.Record())).AsTry(); isTry {
		t.Error("a record from outside can earn stars")
	}
	other := cards()
	other.Journey = string(firstLevel(rules.Flaming).ID)
	if _, isTry := Start(s, other).AsTry(); isTry {
		t.Error("another deal passed for a level")
	}
}

func TestAWindowThatFollowsAHelpedTryEarnsNoMore(t *testing.T) {
	disk, level := new(store.Memory), firstLevel(rules.Solitaire)
	a, b := open(disk), open(disk)
	first := attempt(a, level)
	first.NoteHelp()
	must(t, first.Submit(clue(first).Move))
	settle(t, a)
	second := attempt(b, level)
	solve(t, first)
	settle(t, a)
	wantStars(t, "the same try in another window", solve(t, second), 1)
}

func TestAWinningTryStaysSavedUntilItsStarsAreSafe(t *testing.T) {
	memory, level := new(store.Memory), firstLevel(rules.Solitaire)
	disk, breaks := breakable(memory)
	s := open(disk)
	breaks("write progress")
	try := attempt(s, level)
	for try.Phase() != seat.Over {
		settle(t, s)
		must(t, try.Submit(clue(try).Move))
	}
	if s.Flush() == nil {
		t.Fatal("nothing failed")
	}
	if later := attempt(open(memory), level); later.Phase() != seat.Over || len(later.Award().Stars) != 3 {
		t.Errorf("after a restart the phase is %v", later.Phase())
	}
}

func TestStarsSurviveEitherEntryBeingDamaged(t *testing.T) {
	for _, name := range []string{"progress.json", "progress-copy.json"} {
		disk, level := new(store.Memory), firstLevel(rules.Flaming)
		s := open(disk)
		solve(t, attempt(s, level))
		settle(t, s)
		must(t, disk.Write(name, []byte(`{"format":1,"mar`)))
		if stars := journey.Progress(open(disk).Progress()).Stars(level.ID); stars != 3 {
			t.Errorf("%d stars are left without %s", stars, name)
		}
	}
}

func TestOnlyAPersonsWinMarksAMatch(t *testing.T) {
	outcomes := map[bool]bool{}
	for deal := rules.Deal(1); len(outcomes) < 2; deal++ {
		s, game := open(new(store.Memory)), flaming.NewGame(deal, flaming.DefaultOptions())
		game.Seats, game.Journey = []rules.Player{{}, {Colour: 1, Level: rules.Novice}}, string(journey.MatchID(1))
		for p := Start(s, game); p.Phase() != seat.Over; {
			step(t, p.Seat)
		}
		won := game.Now().Winner() == 0
		outcomes[won] = true
		if marked := journey.Progress(s.Progress()).Has(journey.MatchID(1), journey.Solved); marked != won {
			t.Errorf("deal %v is marked: %v", deal, marked)
		}
	}
}
