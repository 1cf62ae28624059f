package journey

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"
	_ "time/tzdata" // for systems that have no zones of their own

	"pyramids/internal/stats"
	"pyramids/internal/store"
)

const someDay Day = 21987 // 14 March 2030

func habitOn(days ...Day) Habit {
	marks := Progress{}
	for _, day := range days {
		marks[day.Mark()] = 1
	}
	return Habit{marks}
}

func TestStreak(t *testing.T) {
	for name, c := range map[string]struct {
		days         []Day // from today
		streak, best int
	}{
		"nothing":                      {nil, 0, 0},
		"today alone":                  {[]Day{0}, 1, 1},
		"today is still to do":         {[]Day{-2, -1}, 2, 2},
		"yesterday was missed":         {[]Day{-3, -2}, 0, 2},
		"begun again":                  {[]Day{-4, -3, -2, 0}, 1, 3},
		"the clock is set back":        {[]Day{-1, 0, 1, 2}, 4, 4},
		"set back to before it began":  {[]Day{5, 6}, 0, 0},
		"the clock was once far ahead": {[]Day{-1, 0, 3000, 3001, 3002}, 2, 2},
		"it was once a day ahead":      {[]Day{-1, 1}, 1, 1},
	} {
		for i := range c.days {
			c.days[i] += someDay
		}
		if h := habitOn(c.days...); h.Streak(someDay) != c.streak || h.BestStreak(someDay) != c.best {
			t.Errorf("%s: %d, and %d at best", name, h.Streak(someDay), h.BestStreak(someDay))
		}
	}
}

func TestPlayingEveryDayKeepsTheStreakThroughSummerTime(t *testing.T) {
	for _, name := range []string{"Europe/London", "America/Santiago", "Australia/Lord_Howe", "Pacific/Kiritimati"} {
		zone, err := time.LoadLocation(name)
		if err != nil {
			t.Fatal(err)
		}
		h := habitOn()
		for i := range 400 {
			clock := [][2]int{{1, 5}, {23, 59}}[i%2] // one gap is nearly two days long, and the next about an hour
			today := DayOf(time.Date(2030, time.January, 1+i, clock[0], clock[1], 0, 0, zone))
			before := h.Streak(today)
			h.marks[today.Mark()] = 1
			if before != i || h.Streak(today) != i+1 {
				t.Fatalf("%s, %v: %d and then %d after %d days", name, today, before, h.Streak(today), i)
			}
		}
	}
}

func TestAMonthIsFullOnlyWithEveryDay(t *testing.T) {
	february := DayOf(time.Date(2028, time.February, 10, 0, 0, 0, 0, time.UTC)).Month()
	h := habitOn()
	for i := range Day(29) {
		if h.Full(february) {
			t.Fatalf("full after %d days", i)
		}
		day := february.First() + i
		if i%2 == 0 {
			h.marks[day.PuzzleID().Mark(Solved)] = 1
		} else {
			day.addMedal(store.Progress(h.marks), prize{stats.Bronze, true}, false)
		}
	}
	if !h.Full(february) || h.DoneIn(february+1) != 0 || h.BestStreak(someDay) != 0 || len(h.Days(someDay)) != 29 {
		t.Error(h.marks)
	}
}

func TestTheMarkKeepsTheMedalThatTheResultsKeep(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		var tries []stats.Result
		for range 3 {
			p := prizes[random.IntN(len(prizes))]
			won := p.medal == stats.Silver || p.medal == stats.Gold
			tries = append(tries, stats.Result{Helped: p.helped, Cards: &stats.Cards{Daily: someDay.String(), Won: won, Medal: p.medal}})
		}
		kept := tries[slices.IndexFunc(tries, func(r stats.Result) bool {
			return !slices.ContainsFunc(tries, func(other stats.Result) bool { return other.Replaces(r) })
		})]
		if h := (Habit{Progress(MarksOf(tries))}); h.Medal(someDay) != kept.Cards.Earned() || h.Helped(someDay) != kept.Helped {
			t.Fatalf("the mark has %v, and the result %+v", h.best(someDay), kept.Cards)
		}
	}
}

func BenchmarkHabit(b *testing.B) {
	saves, marks := store.Open(new(store.Memory), time.Now), store.Progress{}
	for day := someDay - 365; day < someDay; day++ {
		day.addMedal(marks, prize{stats.Gold, false}, true)
		for _, star := range []Star{Solved, Unaided, Perfect} {
			marks[day.PuzzleID().Mark(star)] = 1
		}
	}
	saves.Raise(marks)
	if err := saves.Flush(); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		HabitOf(saves).Streak(someDay)
	}
}
