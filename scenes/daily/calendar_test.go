package daily_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/journey"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
	"pyramids/scenes/kit/input"
)

func atCalendar(disk store.Backend, means playtest.Means) (*playtest.Player, journey.Day) {
	p := playtest.Return(disk, playtest.Sizes[0], means)
	p.OpenCalendar()
	return p, journey.DayOf(p.Today)
}

func winDeal(p *playtest.Player) {
	p.Tap("Play the deal")
	p.PlayCards(strings.Join(p.WinningMoves(), " "))
	p.Await("Calendar")
}

func mustHear(t *testing.T, p *playtest.Player, words ...string) {
	t.Helper()
	for _, w := range words {
		if !p.HasHeard(w) {
			t.Errorf("%q is not in %q", w, p.Heard[max(0, len(p.Heard)-6):])
		}
	}
}

func TestADayIsPlayedByEveryMeans(t *testing.T) {
	for _, means := range []playtest.Means{playtest.Mouse, playtest.Touch, playtest.Keyboard, playtest.Gamepad} {
		t.Run(string(means), func(t *testing.T) {
			p, today := atCalendar(new(store.Memory), means)
			p.Tap("Previous month", "27 February", "Play the deal")
			if p.Cards().Daily != "2030-02-27" {
				t.Errorf("%+v", p.Cards().Notes)
			}
			p.OpenCalendar()
			p.Tap("3 March", "Back to today", "Play the puzzle")
			if got := p.Tiles().Journey; got != string(today.PuzzleID()) {
				t.Errorf("the puzzle is %q", got)
			}
		})
	}
}

func TestTodaysDealLeadsToThePuzzleAndIsCopied(t *testing.T) {
	p, today := atCalendar(new(store.Memory), playtest.Mouse)
	p.Stage.Store.Raise(store.Progress{(today - 1).Mark(): 1})
	p.Until("the grade", func() bool { return p.HasHeard("The deal's grade: Medium.") })
	winDeal(p)
	mustHear(t, p, "2 days in a row: your best.")
	p.Tap("Copy result")
	sign := map[stats.Medal]string{stats.Silver: "🥈", stats.Gold: "🥇"}[p.Stage.Store.Results()[0].Cards.Medal]
	if want := "Pyramids daily, 14 Mar 2030 · 2 days in a row\nDeal: " + sign + "\nPuzzle: ☆☆☆"; p.Clipboard != want {
		t.Errorf("copied %q", p.Clipboard)
	}
	if p.Tap("On to the day's puzzle"); p.Tiles().Journey != string(today.PuzzleID()) {
		t.Errorf("%+v", p.Tiles().Notes)
	}
}

func TestASolvedPuzzleAloneKeepsTheStreak(t *testing.T) {
	p, today := atCalendar(new(store.Memory), playtest.Mouse)
	for _, day := range []journey.Day{today - 1, today} {
		p.OpenCalendar()
		p.Tap(text.DayOfMonth(day.Time()), "Play the puzzle")
		game := p.Tiles()
		for i, move := range journey.Daily(day).Solution {
			p.Until("the defence", func() bool { return game.Now().Actor() == game.After(0).Actor() || len(game.Played()) > i })
			if len(game.Played()) == i {
				p.PlayTiles(move)
			}
		}
		p.Await("Copy result")
	}
	if h := journey.HabitOf(p.Stage.Store); h.Streak(today) != 1 || h.Stars(today-1) == 0 {
		t.Error(p.Stage.Store.Progress())
	}
}

func TestAPastDayFillsTheMonthButNotTheStreak(t *testing.T) {
	disk := new(store.Memory)
	p, today := atCalendar(disk, playtest.Mouse)
	february := today.Month() - 1
	for day := february.First() + 1; day.Month() == february; day++ {
		p.Stage.Store.Raise(store.Progress{day.PuzzleID().Mark(journey.Solved): 1})
	}
	p.Tap("Previous month", "1 February")
	winDeal(p)
	p.Tap("Calendar")
	mustHear(t, p, "too late for the streak", "February 2030 is complete!", "February 2030 has its badge", "done later")
	p.Stage.Close()
	p, _ = atCalendar(disk, playtest.Mouse)
	if p.Wait(1); journey.HabitOf(p.Stage.Store).BestStreak(today) != 0 {
		t.Error(p.Stage.Store.Progress())
	}
}

func TestAnOpenCalendarFollowsTheClockAndOffersNoDayToCome(t *testing.T) {
	p, _ := atCalendar(new(store.Memory), playtest.Mouse)
	if p.Press(ebiten.KeyPageDown); p.Find("14 March") == nil || p.Find("15 March") != nil || !p.Find("Next month").Disabled {
		t.Fatal("a day to come is offered")
	}
	p.Today = time.Date(2030, time.March, 31, 23, 59, 0, 0, time.UTC)
	p.Wait(1)
	p.Today = p.Today.Add(time.Minute)
	p.Wait(1)
	mustHear(t, p, "Today is 31 March", "Today is 1 April", "April 2030: 0 of 30 days")
	p.Tap("Previous month", "20 March")
	p.Today = p.Today.AddDate(0, 0, -20)
	if p.Wait(1); p.Find("13 March") != nil {
		t.Error("with the clock set back, a day to come is offered")
	}
	if p.Tap("Play the deal"); p.Cards().Daily != "2030-03-12" {
		t.Errorf("%+v", p.Cards().Notes)
	}
}

func TestTheWeekBeginsOnMonday(t *testing.T) {
	p, _ := atCalendar(new(store.Memory), playtest.Mouse)
	sunday, monday, tuesday := p.Where("3 March"), p.Where("4 March"), p.Where("5 March")
	if monday.Y <= sunday.Y || monday.X >= sunday.X || tuesday.Y != monday.Y {
		t.Error(sunday, monday, tuesday)
	}
}

func TestEachDateKeepsItsUnfinishedGameAndNoOtherIsTouched(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	p.SetUpCards("Deal", "Stock")
	for _, date := range []string{"14 March", "2 March", "14 March"} {
		p.OpenCalendar()
		p.Tap(date, "Play the deal", "Stock")
	}
	if saves := p.Stage.Store; len(p.Cards().Played()) != 2 || len(saves.Games()) != 3 || len(saves.Results()) != 0 {
		t.Errorf("%d moves, %d games", len(p.Cards().Played()), len(saves.Games()))
	}
}

// drawToADeadEnd draws whenever it can.
func drawToADeadEnd(p *playtest.Player) {
	for game := p.Cards(); !solver.Stuck(game.Now()); {
		moves := game.Now().Moves()
		p.PlayCards(moves[len(moves)-1].String())
	}
}

func TestADeadEndIsStartedAgainWithoutALoss(t *testing.T) {
	p, _ := atCalendar(new(store.Memory), playtest.Mouse)
	p.Tap("Play the deal")
	drawToADeadEnd(p)
	if p.Tap("Start again"); len(p.Cards().Played()) != 0 || len(p.Stage.Store.Results()) != 0 {
		t.Error(p.Cards().Played(), p.Stage.Store.Results())
	}
}

func TestABronzeThatIsLeftUnfinishedShowsOnTheCalendar(t *testing.T) {
	p, _ := atCalendar(new(store.Memory), playtest.Mouse)
	p.Today = p.Today.AddDate(0, 0, 1) // the first day's line would go on to win
	p.Wait(1)
	p.Tap("Play the deal")
	line, _ := new(solver.Solver).Solve(solitaire.NewGame(p.Cards().Deal, solitaire.Options{Win: solitaire.Relaxed, Redeals: 3}).Now())
	p.PlayCards(strings.Join(rules.Strings(line), " "))
	drawToADeadEnd(p)
	p.Tap("Results", "Copy result", "Calendar")
	mustHear(t, p, "A streak has begun.", "Today is 15 March: Bronze medal, done on the day.")
	if !strings.Contains(p.Clipboard, "Deal: 🥉\n") || len(p.Stage.Store.Games()) != 1 {
		t.Error(p.Clipboard, p.Stage.Store.Games())
	}
}

func TestAnOlderReleasesWinsComeInAfterTheFirstFrame(t *testing.T) {
	disk := new(store.Memory)
	won := func(date string) {
		entry := fmt.Sprintf(`{"format":1,"id":%q,"solitaire":{"win":"all","redeals":3,"daily":%[1]q,"won":true}}`, date)
		if err := disk.Write("results/"+date+".json", []byte(entry)); err != nil {
			t.Fatal(err)
		}
	}
	won("2030-03-13")
	p := playtest.Return(disk, playtest.Sizes[0], playtest.Mouse)
	streak := func() int { return journey.HabitOf(p.Stage.Store).Streak(journey.DayOf(p.Today)) }
	if p.Step(input.Frame{}); streak() != 0 {
		t.Error("the first frame waited for the results")
	}
	p.Until("the result to be read", func() bool { return streak() == 1 })
	won("2030-03-14")
	p.OpenCalendar()
	p.Until("the next to be read", func() bool { return streak() == 2 })
}
