package local

import (
	"testing"
	"time"

	"pyramids/internal/journey"
	"pyramids/internal/match"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

// dailyPlayer has a disk, and a clock that the test sets.
type dailyPlayer struct {
	*testing.T
	disk store.Backend
	now  time.Time
}

var noon = time.Date(2030, time.March, 14, 12, 0, 0, 0, time.UTC)

func newDailyPlayer(t *testing.T) (*dailyPlayer, journey.Day) {
	return &dailyPlayer{t, new(store.Memory), noon}, journey.DayOf(noon)
}

func (d *dailyPlayer) window() *store.Store {
	return store.Open(d.disk, func() time.Time { return d.now })
}

func (d *dailyPlayer) win(day journey.Day) {
	s := d.window()
	win(d.T, Start(s, daily(day.String())))
	settle(d.T, s)
}

// habit is what a new window finds once it has read the results.
func (d *dailyPlayer) habit() journey.Habit {
	s := d.window()
	s.Results()
	journey.CatchUp(s)
	settle(d.T, s)
	return journey.HabitOf(s)
}

// loseMarks leaves the disk as an older release would have.
func (d *dailyPlayer) loseMarks() {
	must(d.T, d.disk.Remove("progress.json"))
	must(d.T, d.disk.Remove("progress-copy.json"))
	if marks := d.window().Progress(); len(marks) > 0 {
		d.Fatal("marks are left:", marks)
	}
}

// nearlyCleared is a try at a date's deal, and the move that clears its pyramid without winning.
func nearlyCleared(t *testing.T, s *store.Store, day journey.Day) (*Play, match.Move) {
	for game := cards(); ; game = solitaire.NewGame(game.Deal+1, game.Options) {
		line, _ := new(solver.Solver).Solve(solitaire.NewGame(game.Deal, solitaire.Options{Win: solitaire.Relaxed, Redeals: 3}).Now())
		for _, move := range line {
			_, err := game.Play(move)
			must(t, err)
		}
		if len(line) > 0 && game.Now().Status() != solitaire.Won {
			game.Undo()
			game.Daily = day.String()
			return Start(s, game), line[len(line)-1]
		}
	}
}

func TestBronzeIsEarnedTheMomentThatThePyramidIsCleared(t *testing.T) {
	d, day := newDailyPlayer(t)
	s := d.window()
	p, last := nearlyCleared(t, s, day)
	p.NoteHelp()
	if h := journey.HabitOf(s); h.Done(day) || h.Streak(day) != 0 {
		t.Fatal("the day is done too soon")
	}
	must(t, p.Submit(last))
	p.Undo()
	settle(t, s)
	h := journey.HabitOf(d.window())
	if h.Medal(day) != stats.Bronze || !h.Helped(day) || h.Streak(day) != 1 || len(s.Results()) != 0 {
		t.Error(s.Progress())
	}
}

func TestOnlyADayPlayedOnItsDateIsInTheStreak(t *testing.T) {
	const day = 24 * time.Hour
	for name, c := range map[string]struct {
		opened, cleared time.Duration // from noon on the date
		resumed, onTime bool
	}{
		"on the date":              {0, time.Hour, false, true},
		"past midnight":            {11 * time.Hour, 13 * time.Hour, false, true},
		"continued after midnight": {11 * time.Hour, 13 * time.Hour, true, true},
		"continued next morning":   {11 * time.Hour, 19 * time.Hour, true, false},
		"begun after midnight":     {13 * time.Hour, 14 * time.Hour, true, false},
		"the next day":             {day, day, false, false},
		"the clock is put right":   {900 * day, 0, false, true},
		"the clock is set back":    {0, -3 * day, false, true},
	} {
		d, date := newDailyPlayer(t)
		d.now = noon.Add(c.opened)
		s := d.window()
		p, last := nearlyCleared(t, s, date)
		d.now = noon.Add(c.cleared)
		if c.resumed {
			p = resume(t, s)
		}
		must(t, p.Submit(last))
		p.GiveUp()
		settle(t, s)
		if h := d.habit(); h.OnTime(date) != c.onTime || h.Medal(date) != stats.Bronze {
			t.Errorf("%s: %v", name, s.Progress())
		}
	}
}

func TestALossOrABorrowedWinEarnsNoDay(t *testing.T) {
	d, day := newDailyPlayer(t)
	s := d.window()
	lost := Start(s, daily(today))
	advance(t, lost, 3)
	lost.GiveUp()
	win(t, Adopt(s, daily(today)))
	settle(t, s)
	if h := d.habit(); h.Done(day) || h.OnTime(day) || len(s.Results()) != 2 {
		t.Error(s.Progress(), s.Results())
	}
}

func TestTheStreakFollowsTheLocalDateAcrossZones(t *testing.T) {
	d, day := newDailyPlayer(t)
	east, west := time.FixedZone("east", 13*3600), time.FixedZone("west", -10*3600)
	d.win(day)
	d.now = noon.Add(time.Hour).In(east)
	d.win(day + 1)
	d.now = noon.Add(10 * time.Hour).In(west) // it is the first day again
	if got := d.habit().Streak(journey.DayOf(d.now)); got != 2 {
		t.Errorf("after flying west, the streak is %d", got)
	}
	d.now = d.now.AddDate(0, 0, 2).Add(11 * time.Hour) // in UTC it is a day later still
	d.win(day + 2)
	if got := d.habit().Streak(journey.DayOf(d.now)); got != 3 {
		t.Errorf("two days on, the streak is %d", got)
	}
}

func TestResultsMendLostProgressWithoutMakingALateDayCount(t *testing.T) {
	d, day := newDailyPlayer(t)
	d.win(day)
	d.win(day - 1)
	d.loseMarks()
	if h := d.habit(); h.Streak(day) != 1 || !h.Done(day) || !h.Done(day-1) {
		t.Error(d.window().Progress())
	}
}

func TestABetterResultLaterKeepsAnUnmarkedDayInTheStreak(t *testing.T) {
	d, day := newDailyPlayer(t)
	s := d.window()
	p, last := nearlyCleared(t, s, day)
	must(t, p.Submit(last))
	p.GiveUp()
	settle(t, s)
	d.loseMarks()
	d.now = noon.AddDate(0, 0, 5)
	d.win(day)
	if h := d.habit(); !h.OnTime(day) || h.Medal(day) == stats.Bronze {
		t.Error(d.window().Progress())
	}
}

func TestAnUnfinishedBronzeWithoutMarksIsBroughtIn(t *testing.T) {
	for _, late := range []journey.Day{0, 1} {
		d, day := newDailyPlayer(t)
		s := d.window()
		p, last := nearlyCleared(t, s, day-late)
		must(t, p.Submit(last))
		settle(t, s)
		d.loseMarks()
		if h := d.habit(); h.Medal(day-late) != stats.Bronze || h.OnTime(day-late) != (late == 0) {
			t.Error(late, d.window().Progress())
		}
	}
}
