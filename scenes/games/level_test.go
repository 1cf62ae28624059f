package games_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"pyramids/internal/journey"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/games"
	"pyramids/scenes/journeymap"
	"pyramids/scenes/play"
)

var desktop, phone = image.Pt(1280, 800), image.Pt(390, 844)

func enter(p *playtest.Player, level journey.Level) {
	p.Stage.Settings.Speed = 3
	p.Stage.Home(journeymap.New(p.Stage), games.Level(p.Stage, level))
	p.Await("Hint")
}

func stars(p *playtest.Player, level journey.Level) int {
	return journey.Progress(p.Stage.Store.Progress()).Stars(level.ID)
}

// The defenders' moves are left to the game, and must be those of the solution.
func TestEverySolutionEarnsThreeStarsThroughTheScenes(t *testing.T) {
	levels := journey.Levels()
	first, _ := journey.ParseDay("2027-01-01")
	for day := first; day < first+366; day++ {
		levels = append(slices.Clip(levels), journey.Daily(day))
	}
	means := []playtest.Means{playtest.Mouse, playtest.Touch, playtest.Keyboard, playtest.Gamepad}
	for i, level := range levels {
		t.Run(string(level.ID), func(t *testing.T) {
			p := playtest.New([]image.Point{desktop, phone, {844, 390}}[i%3], means[i%4])
			enter(p, level)
			if !p.HasHeard(games.Goal(level)) {
				t.Errorf("the goal was not said: %q", p.Heard)
			}
			p.Solve(level)
			p.Until("the stars", func() bool { return p.HasHeard("stars of three") })
			if stars(p, level) != 3 {
				t.Errorf("%d stars", stars(p, level))
			}
		})
	}
}

func TestAFailedTrySaysWhyAndOffersARetryAHintAndThenTheSolution(t *testing.T) {
	for _, level := range journey.Levels() {
		t.Run(string(level.ID), func(t *testing.T) {
			p := playtest.New(desktop, playtest.Mouse)
			enter(p, level)
			if !p.Fail(level) {
				t.Fatal("careless play solved the level")
			}
			if p.Find("Show the solution") != nil || p.Find("Retry") == nil || stars(p, level) != 0 {
				t.Error("the solution is on offer before any hint, or a retry is not")
			}
			if p.Find("Close") != nil {
				p.Tap("Close")
			}
			p.Tap("Hint", "Show the solution")
			p.Until("the star", func() bool { return p.HasHeard("1 star of three") })
		})
	}
}

func TestAMissedPuzzlePlaysOutOnTheTableAndIsNoHelp(t *testing.T) {
	means := []playtest.Means{playtest.Mouse, playtest.Touch, playtest.Keyboard, playtest.Gamepad}
	unasked := 0
	for i, level := range journey.Bank(3, rules.Flaming) {
		p := playtest.New(phone, means[i%len(means)])
		enter(p, level)
		table := p.Stage.Top()
		p.Fail(level)
		if p.Stage.Top() == table {
			p.Tap("Show why")
		} else {
			unasked++
		}
		study := p.Stage.Top().(*play.Screen)
		p.Until("the refutation's end", func() bool { return study.Settled() && p.Stage.Top().Core().Root.WithID("next").Disabled })
		end := study.View()
		if _, falling := end.Tiles.Falling(); falling || study.Note.Text() == "" || !p.HasHeard(study.Note.Text()) {
			t.Errorf("%s ends in a fall, or without a word: %q", level.ID, study.Note.Text())
		}
		ended, _, _ := strings.Cut(study.Table().Describe(), "Lately")
		if p.Tap("Previous"); study.View().Played != end.Played-1 {
			t.Errorf("%s did not step back", level.ID)
		}
		if i%2 == 0 {
			p.Tap("Close")
			p.Await("Show why")
			if shown := table.(*play.Screen).Table().Describe(); !strings.HasPrefix(shown, ended) {
				t.Errorf("%s is left at %q, and not at %q", level.ID, shown, ended)
			}
		}
		p.Tap("Retry")
		p.Solve(level)
		p.Until("the stars", func() bool { return p.HasHeard("stars of three") })
		if stars(p, level) != 2 {
			t.Errorf("%s has %d stars", level.ID, stars(p, level))
		}
	}
	if unasked == 0 {
		t.Error("no refutation opened by itself")
	}
}

func TestALevelIsLeftAndResumedAndKeptOffThePosters(t *testing.T) {
	disk, level := new(store.Memory), journey.Bank(1, rules.Solitaire)[0]
	p := playtest.Return(disk, phone, playtest.Touch)
	enter(p, level)
	p.PlayCards(level.Solution[0])
	p.Tap("Menu", "Map")
	if err := p.Stage.Store.Flush(); err != nil {
		t.Fatal(err)
	}
	p = playtest.Return(disk, phone, playtest.Touch)
	if p.Await("Journey"); p.Find("Continue solitaire") != nil || p.Find("Journey").Value() != "Unfinished: "+level.Title()+", 0 stars" {
		t.Errorf("the menu says %q", p.Find("Journey").Value())
	}
	p.Menu.Continue()
	if len(p.Cards().Played()) != 1 {
		t.Fatal("the move is gone")
	}
	p.Tap("Retry")
	if len(p.Cards().Played()) != 0 || len(p.Stage.Store.Games()) != 0 {
		t.Error("one tap did not start it again")
	}
}

func TestFourLevelsOfOneBankOpenTheNextStretchAndStarsUnlockAReward(t *testing.T) {
	p := playtest.New(desktop, playtest.Keyboard)
	bank := journey.Bank(1, rules.Flaming)
	enter(p, bank[0])
	for i, level := range bank[:journey.LevelsToGoOn] {
		p.Solve(level)
		p.Await("Next level")
		if opened := p.HasHeard("A new stretch is open: Giza!"); opened != (i == 3) {
			t.Errorf("after %d levels, the next stretch is open: %v", i+1, opened)
		}
		if i == 1 {
			p.Tap("Use it")
		}
		p.Tap("Next level")
	}
	if p.Stage.Settings.Back != journey.Rewards[0].Back {
		t.Errorf("the card back is %q", p.Stage.Settings.Back)
	}
}

func TestAPuzzleShowsNoPreviewOrCost(t *testing.T) {
	p := playtest.New(desktop, playtest.Keyboard)
	enter(p, journey.Bank(3, rules.Flaming)[0])
	now := p.Tiles().Now()
	if aids := p.Stage.Settings.AidsOf(p.Tiles().Seats[now.Actor()]); aids != rules.NoAids || !p.Stage.Settings.Preview {
		t.Errorf("the aids are %q", aids)
	}
}

// BenchmarkOpenLevel is from the tap to the first frame's layout, with nothing drawn.
func BenchmarkOpenLevel(b *testing.B) {
	p, levels := playtest.New(desktop, playtest.Mouse), journey.Levels()
	for i := 0; b.Loop(); i++ {
		p.Stage.Home(games.Level(p.Stage, levels[i%len(levels)]))
		p.Wait(p.FrameSeconds)
	}
}

func TestAMissedThirdStarIsPromisedForTomorrow(t *testing.T) {
	p, level := playtest.New(playtest.Sizes[0], playtest.Mouse), journey.Bank(1, rules.Flaming)[4]
	promised := func() bool {
		p.Solve(level)
		p.Await("Next level")
		return strings.Contains(strings.Join(p.Stage.Top().(*scenes.Page).Words(), " "), "Come back tomorrow")
	}
	p.OpenLevel(level)
	p.Fail(level)
	p.OpenLevel(level)
	p.Wait(3)
	p.Tap("Retry")
	if !promised() {
		t.Error("the ending did not say how to win the star")
	}
	p.Today = p.Today.AddDate(0, 0, 1)
	p.OpenLevel(level)
	if promised() || journey.Progress(p.Stage.Store.Progress()).Stars(level.ID) != journey.MostStars {
		t.Error("a clean try on the next day did not win it")
	}
}
