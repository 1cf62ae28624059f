package games_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"pyramids/internal/journey"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
	"pyramids/scenes/cards"
	"pyramids/scenes/company"
	"pyramids/scenes/tiles"
)

func newcomer() *playtest.Player { return playtest.New(playtest.Sizes[0], playtest.Mouse) }

func lastHeard(p *playtest.Player) string { return p.Heard[len(p.Heard)-1] }

func today(p *playtest.Player) journey.Day { return journey.DayOf(p.Today) }

func clearPyramid(p *playtest.Player) {
	p.Menu.Start(playtest.BronzeDeal())
	p.PlayFirstMoves(solver.Stuck)
	p.Await("Review")
}

func TestHelpAfterABronzeDoesNotHollowIt(t *testing.T) {
	p := newcomer()
	clearPyramid(p)
	p.Tap("Review")
	p.Until("the verdict", func() bool { return p.HasHeard("Move 22 lost it") })
	p.Tap("Close", "New deal", "New deal")
	if s := stats.Summarise(p.Stage.Store.Results()).Overall; s.Medals[stats.Bronze] != 1 || s.HelpedMedals[stats.Bronze] != 0 {
		t.Errorf("%+v", s)
	}
}

func TestAnUnfinishedGamesBronzeIsInTheStatistics(t *testing.T) {
	p := newcomer()
	clearPyramid(p)
	p.Tap("Menu", "Main menu", "Statistics")
	if p.Wait(1); !strings.Contains(lastHeard(p), "Bronze") {
		t.Error(lastHeard(p))
	}
}

func TestARestoredSettingIsNoHelp(t *testing.T) {
	backup, err := os.ReadFile("testdata/backup-shows-winnable.json")
	if err != nil {
		t.Fatal(err)
	}
	p := newcomer()
	p.Tap("Daily", "Play the deal")
	game, table := p.Cards(), p.Stage.Top()
	p.Chosen = backup
	p.Tap("Menu", "Settings", "Restore")
	p.Until("the setting", func() bool { return p.Stage.Settings.Outlook })
	p.Stage.Return(table)
	if p.Wait(5); game.Helped {
		t.Error("the date is marked as helped")
	}
}

func TestADailyAsksBeforeItsFirstHelp(t *testing.T) {
	for _, open := range []func(*playtest.Player){
		func(p *playtest.Player) { p.Stage.Home(cards.Daily(p.Stage, today(p))) },
		func(p *playtest.Player) { p.Stage.Home(tiles.Level(p.Stage, journey.Daily(today(p)))) },
	} {
		p := newcomer()
		open(p)
		p.Tap("Hint")
		if p.Wait(5); p.Find("Cancel") == nil {
			t.Fatal("it did not ask:", lastHeard(p))
		}
		p.Tap("Cancel", "Hint", "Take help")
		p.Await("Show me the win", "Show the solution")
		p.Tap("Hint")
		if p.Wait(1); p.Find("Cancel") != nil {
			t.Error("it asked twice")
		}
	}
}

func TestWatchingWinsNothingAndHelpSticksToTheDeck(t *testing.T) {
	p := newcomer()
	deck := func() *solitaire.Game {
		return solitaire.FromDeck(solitaire.Shuffle(897712762), solitaire.DefaultOptions())
	}
	p.Stage.Home(cards.Solve(p.Stage, deck()))
	if p.Await("Main menu"); len(p.Stage.Store.Results()) != 0 || p.HasHeard("first win") || p.HasHeard("medal") {
		t.Errorf("watching earned %+v: %s", p.Stage.Store.Results(), lastHeard(p))
	}
	p.Menu.Start(deck())
	p.PlayCards(playtest.WinningLine)
	if s := stats.Summarise(p.Stage.Store.Results()).Overall; s.Score != (stats.Score{Played: 1, Helped: 1}) || s.Streak != 0 {
		t.Errorf("%+v", s)
	}
}

// takeHint agrees to it, if it is asked about.
func takeHint(p *playtest.Player) {
	p.Tap("Hint")
	if p.Await("Take help", "Show me the win", "Show the solution") == "Take help" {
		p.Tap("Take help")
	}
}

func TestADayIsDoneOnlyByThePlayersOwnMoves(t *testing.T) {
	p := newcomer()
	day := today(p)
	p.Tap("Daily", "Play the deal")
	takeHint(p)
	p.Tap("Show me the win")
	if p.Await("Calendar"); journey.HabitOf(p.Stage.Store).Done(day) {
		t.Error("watching the deal did the day")
	}
	p.Stage.Home(tiles.Level(p.Stage, journey.Daily(day)))
	takeHint(p)
	p.Tap("Show the solution")
	if p.Await("Calendar"); journey.HabitOf(p.Stage.Store).Stars(day) > 0 || p.HasHeard("Solved!") {
		t.Fatal("watching the puzzle solved it")
	}
	p.Tap("Play it yourself")
	p.Solve(journey.Daily(day))
	if p.Await("Calendar"); journey.HabitOf(p.Stage.Store).Stars(day) != 1 || journey.HabitOf(p.Stage.Store).Streak(day) != 1 {
		t.Error(p.Stage.Store.Progress())
	}
}

func TestADailyBegunOnItsDateCountsForSomeHoursMore(t *testing.T) {
	for wait, counts := range map[time.Duration]bool{7 * time.Minute: true, 9 * time.Hour: false} {
		disk, moves := new(store.Memory), strings.Fields(playtest.WinningLine)
		p := playtest.Return(disk, playtest.Sizes[0], playtest.Mouse)
		p.Today = time.Date(2030, time.March, 14, 23, 55, 0, 0, time.UTC)
		day, later := today(p), p.Today.Add(wait)
		game := solitaire.NewGame(897712762, solitaire.DefaultOptions())
		game.Daily = day.String()
		p.Menu.Start(game)
		p.PlayCards(moves[0])
		p.Stage.Close()
		p = playtest.Return(disk, playtest.Sizes[0], playtest.Mouse)
		p.Today = later
		p.Stage.Home(cards.Daily(p.Stage, day))
		p.PlayCards(strings.Join(moves[1:], " "))
		if journey.HabitOf(p.Stage.Store).OnTime(day) != counts {
			t.Errorf("after %v: %v", wait, p.Stage.Store.Progress())
		}
	}
}

func TestPracticeChangesNoRecordAndReturnsToThePodium(t *testing.T) {
	p, lost := newcomer(), playtest.LostDuel()
	lost.Undo()
	p.Menu.Start(lost)
	p.Tap("Review with the coach")
	p.Until("the review", func() bool { return p.HasHeard("Better was ") })
	p.Tap("Play on from here")
	p.FinishTiles()
	if results := p.Stage.Store.Results(); len(results) != 1 || len(p.Stage.Store.Games()) != 0 {
		t.Fatalf("%+v", results)
	}
	p.Tap("Back to the review", "Close", "Rematch")
	if series := p.Tiles().Series; series != lost.ID {
		t.Errorf("the rematch is in the series %q", series)
	}
}

func TestTheOwnerIsNotWhoeverLastSatFirst(t *testing.T) {
	p := newcomer()
	solo := func() string {
		p.Stage.Home(tiles.Level(p.Stage, journey.Daily(today(p))))
		return p.Tiles().Seats[0].Name
	}
	p.SetUpTiles()
	p.SeatNew(1, "Mum")
	p.SeatNew(2, "Bo")
	if p.Tap("Start"); solo() != "" {
		t.Fatal("the solo player is", solo())
	}
	p.Stage.Home()
	p.Tap("Settings", "Your name and portrait")
	p.Type("Name", "Ann")
	if p.Tap("Save"); solo() != "Ann" {
		t.Error("the solo player is", solo())
	}
}

func TestATypedNameStaysAsTyped(t *testing.T) {
	newcomer().Speak("de")
	defer text.Use(text.English)
	for _, name := range []string{"Teacher", "Apprentice"} {
		if shown := text.Player(name, rules.Human); shown != name {
			t.Errorf("%s is shown as %s", name, shown)
		}
	}
}

func TestAddedSeatsGetDifferentRivals(t *testing.T) {
	p := newcomer()
	p.SetUpTiles("Players: 6", "Start")
	levels := map[rules.Level]bool{}
	for _, seat := range p.Tiles().Seats {
		levels[seat.Level] = true
	}
	if len(levels) != 6 {
		t.Errorf("%+v", p.Tiles().Seats)
	}
}

func TestASeriesScoreKeepsNamesAndNumbersApart(t *testing.T) {
	score := company.SeriesScore([]rules.Player{{Name: "Player 1"}, {Name: "Paneb", Colour: 1}}, stats.Series{Games: 1, Wins: map[int]int{1: 1}})
	if score != "Series after 1 game: 1 win for Paneb, 0 wins for Player 1." {
		t.Error(score)
	}
}

func TestAnUndoNamesItsMove(t *testing.T) {
	p := newcomer()
	p.Open(playtest.WinningDeal)
	p.PlayCards("draw draw Kc")
	p.Tap("Undo", "Undo")
	if !p.HasHeard("Undone: king of clubs.") || !p.HasHeard("Undone: the draw.") {
		t.Error(p.Heard)
	}
}

func TestRussianTellsHelpFromAHint(t *testing.T) {
	newcomer().Speak("ru")
	defer text.Use(text.English)
	for _, message := range []string{"with help", "Won, with help", "Gold medal, with help"} {
		if said := text.T(message); strings.Contains(said, "подсказ") {
			t.Error(said)
		}
	}
}

func TestAnOldLossAndANewWinOfOneDateCountOnce(t *testing.T) {
	const date = "2030-03-14"
	results := []stats.Result{
		{ID: "old", Cards: &stats.Cards{Daily: date}},
		{ID: "daily-" + date, Game: "new", Cards: &stats.Cards{Daily: date, Won: true}},
	}
	if score := stats.Summarise(results).Overall.Score; score != (stats.Score{Played: 1, Won: 1}) {
		t.Errorf("%+v", score)
	}
}
