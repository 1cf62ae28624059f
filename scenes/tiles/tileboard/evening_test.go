package tileboard_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/audio"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

func TestANewPersonIsSeatedAndARivalKeepsItsOwn(t *testing.T) {
	p := playtest.New(playtest.Sizes[4], playtest.Touch)
	p.SetUpTiles("Players: 4")
	p.SeatNew(1, "Ann")
	p.SeatNew(2, "Bo")
	p.SeatNew(3, "Cy")
	p.SeatNew(4, "Di")
	p.Tap("Seat 4 player", "Merit the Architect", "Start")
	seats := p.Tiles().Seats
	if seats[1].Level != rules.Human || seats[2].Level != rules.Human || seats[3].Level != rules.Architect || seats[3].Name != "" {
		t.Errorf("seated %+v", seats)
	}
}

func TestTwoPlayersCannotShareAName(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	p.SetUpTiles()
	p.SeatNew(1, "Ann")
	p.SeatNew(2, "ann ")
	if !p.HasHeard("Someone here has that name") || p.Find("Save") == nil {
		t.Error(p.Heard)
	}
}

func TestASeriesOfShortGamesSurvivesARestart(t *testing.T) {
	saves := new(store.Memory)
	p := playtest.Return(saves, playtest.Sizes[0], playtest.Mouse)
	p.SetUpTiles()
	p.SeatNew(1, "Ann")
	p.SeatNew(2, "Bo")
	p.Tap("Open hands", "Short game", "Start")
	if record := p.Tiles().Record(); !record.Short || len(record.Start) == 0 || record.Deal != 0 {
		t.Errorf("recorded %+v", record)
	}
	p.FinishTiles()
	p.Tap("Rematch")
	p.FinishTiles()
	if p.Await("Rematch"); !p.HasHeard("Series after 2 games") {
		t.Fatal(p.Heard[len(p.Heard)-1])
	}
	p.Stage.Close()
	p = playtest.Return(saves, playtest.Sizes[0], playtest.Mouse)
	p.SetUpTiles("Start")
	p.FinishTiles()
	if p.Await("Rematch"); !p.HasHeard("Series after 3 games") {
		t.Error(p.Heard[len(p.Heard)-1])
	}
}

func TestLosingToAComputerHasNoFanfare(t *testing.T) {
	p, game := playtest.New(playtest.Sizes[0], playtest.Mouse), playtest.LostDuel()
	game.Undo()
	p.Menu.Open(game)
	p.Await("Review with the coach")
	if slices.Contains(p.Sounds, audio.Fanfare) || !slices.Contains(p.Sounds, audio.Loss) {
		t.Error(p.Sounds)
	}
}

func TestTheReviewNamesABetterMoveAndPlaysOnFromThere(t *testing.T) {
	p, lost := playtest.New(playtest.Sizes[0], playtest.Keyboard), playtest.LostDuel()
	whole := lost.Played()
	p.Menu.Open(lost)
	p.Tap("Review with the coach")
	p.Until("the review", func() bool { return p.HasHeard("Better was ") })
	p.Tap("Play on from here")
	branch := p.Tiles()
	played := branch.Played()
	if !branch.Helped || branch.ID == lost.ID || branch.Now().Actor() != 0 || len(played) >= len(whole) || !slices.Equal(played, whole[:len(played)]) {
		t.Errorf("played on from %v, as %+v", played, branch.Notes)
	}
	if p.PlayTile(playtest.Careful(branch.Now())); len(lost.Played()) != len(whole) {
		t.Error("the finished game changed")
	}
}

func TestAHintInTheReplayGivesAReasonAndMovesNothing(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	p.Menu.Open(playtest.LostDuel())
	p.Tap("Results", "Replay", "Hint")
	p.Until("the piece", func() bool { return p.HasHeard("Ask again") })
	p.Tap("Hint")
	p.Until("the hint", func() bool { return p.HasHeard("Master would put") })
	if !p.HasHeard("hard to place later") || len(p.Tiles().Played()) != 0 {
		t.Error(p.Heard[len(p.Heard)-1])
	}
}

func TestARivalsQuietTurnTakesAboutASecond(t *testing.T) {
	p, board := seated(rules.Adept, rules.Adept)
	game, quiet, seconds := board.Game(), 0, 0.0
	for quiet < 10 {
		moves, began := len(game.Played()), game.Seconds
		p.Until("a move", func() bool { return len(game.Played()) > moves })
		if moves > 0 && !slices.ContainsFunc(game.Events(moves-1), func(e flaming.Event) bool {
			return e.Kind != flaming.Played && e.Kind != flaming.Drew && e.Kind != flaming.Passed
		}) {
			quiet, seconds = quiet+1, seconds+game.Seconds-began
		}
	}
	if each := seconds / float64(quiet); each < 0.8 || each > 1.4 {
		t.Errorf("a quiet turn takes %.2f s of the game's clock", each)
	}
}

func TestSteppingBackInAReplayStillShowsTheCause(t *testing.T) {
	p := playtest.New(playtest.Sizes[4], playtest.Touch)
	p.Menu.Open(playtest.LostDuel())
	p.Tap("Results", "Replay")
	p.Await("Next")
	p.Press(ebiten.KeyEnd)
	game := p.Tiles()
	collapsed := func(e flaming.Event) bool { return e.Kind == flaming.Collapsed }
	for p.Tap("Previous"); !slices.ContainsFunc(game.Events(len(game.Played())-1), collapsed); {
		p.Tap("Previous")
	}
	if p.Wait(3); !strings.Contains(onTop(p).tiles.Recap(), " takes") {
		t.Errorf("the recap is %q", onTop(p).tiles.Recap())
	}
}
