package local

import (
	"testing"
	"time"

	"pyramids/internal/journey"
	"pyramids/internal/store"
	"pyramids/rules"
)

func daysLater(disk store.Backend, days int) *store.Store {
	return store.Open(disk, func() time.Time { return noon.AddDate(0, 0, days) })
}

func TestACleanFirstTryOnALaterDayWinsTheThirdStar(t *testing.T) {
	disk, level := new(store.Memory), firstLevel(rules.Flaming)
	for day := range 2 {
		s := daysLater(disk, day)
		try := attempt(s, level)
		if try.ThirdStarWaits() {
			t.Errorf("day %d began spent", day)
		}
		fail(t, try)
		try.Retry()
		wantStars(t, "a second try", solve(t, judged(try)), 2)
		wantStars(t, "a third try", solve(t, attempt(s, level)), 2)
		if !try.ThirdStarWaits() {
			t.Error("the star is not said to wait")
		}
		settle(t, s)
	}
	try := attempt(daysLater(disk, 2), level)
	wantStars(t, "a later day", solve(t, try), 3)
	if try.ThirdStarWaits() {
		t.Error("a star that is won still waits")
	}
}

func TestClearingAwayYesterdaysMissCostsNothing(t *testing.T) {
	disk, level := new(store.Memory), firstLevel(rules.Flaming)
	s := open(disk)
	fail(t, attempt(s, level))
	settle(t, s)
	try := attempt(daysLater(disk, 1), level)
	if !try.CanUndo() {
		t.Fatal("the miss was not continued")
	}
	try.Retry()
	wantStars(t, "the next day", solve(t, judged(try)), 3)
}

func TestAHintedSolveSpendsTheDay(t *testing.T) {
	s, level := open(new(store.Memory)), firstLevel(rules.Flaming)
	try := attempt(s, level)
	try.NoteHelp()
	wantStars(t, "a hint", solve(t, try), 1)
	wantStars(t, "the same day", solve(t, attempt(s, level)), 2)
}

func TestAReleasesTriedMarkOrAWrongClocksBarsNoStar(t *testing.T) {
	for _, tried := range []int{1, int(journey.DayOf(noon)) + 400} {
		s, level := open(new(store.Memory)), firstLevel(rules.Flaming)
		s.Raise(store.Progress{store.Mark("tried/" + level.ID): tried, level.ID.Mark(journey.Solved): 1})
		wantStars(t, "a clean try", solve(t, attempt(s, level)), 3)
	}
}

func TestADailyPuzzleHasOneFirstTry(t *testing.T) {
	disk, level := new(store.Memory), journey.Daily(journey.DayOf(noon))
	s := open(disk)
	try := attempt(s, level)
	fail(t, try)
	try.Retry()
	settle(t, s)
	wantStars(t, "the next day", solve(t, attempt(daysLater(disk, 1), level)), 2)
}
