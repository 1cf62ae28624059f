package tileboard_test

import (
	_ "embed"
	"slices"
	"strings"
	"testing"

	"pyramids/internal/geom"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
	"pyramids/scenes/tiles/tileboard"
)

//go:embed testdata/understated-cost.json
var understated string

// dearest is the yellow 6's move whose first collapse takes two tiles, and whose cheapest end takes eight.
func dearest(t *testing.T, now flaming.State) flaming.Move {
	for _, m := range now.Moves() {
		if m.Tile.String() == "y6" && bot.LeastCost(now.View(0), m).Tiles == 8 {
			return m
		}
	}
	t.Fatal("no move of the yellow 6 costs 8")
	return flaming.Move{}
}

func TestASpotGivesTheLeastThatTheWholeMoveCanCost(t *testing.T) {
	p, board := sitDown(understated)
	spot := tileboard.SpotName(dearest(t, board.Game().Now()).Cell)
	p.Tap("yellow straw 6")
	p.Until("the cost", func() bool { return strings.Contains(p.Find(spot).Value(), "At best it costs 8 tiles in all.") })
}

func TestTheCheapestWayCostsWhatWasShownAndUndoesAsOne(t *testing.T) {
	p, board := sitDown(understated)
	game := board.Game()
	before := game.Now().View(0)
	p.PlayTile(dearest(t, game.Now()))
	p.Await("Cheapest way")
	atFirstFall := len(game.Played())
	p.Tap("Cheapest way")
	p.Until("the avalanche's end", func() bool { return game.Now().Actor() != 0 })
	after := game.Now().View(0)
	if took := after.Count(0) - (before.Count(0) - 1); took != 8 || len(game.Played()) < atFirstFall+3 || game.Helped {
		t.Errorf("took %d tiles in %d falls; helped: %v", took, len(game.Played())-atFirstFall, game.Helped)
	}
	p.Tap("Undo")
	if p.Wait(5); len(game.Played()) != atFirstFall {
		t.Errorf("undo left %d moves, not %d", len(game.Played()), atFirstFall)
	}
}

// fallingTowardsARoll is a game in mid-fall, where both ways come to a roll of the die, but neither at once.
func fallingTowardsARoll() *flaming.Game {
	random := rules.Random(1)
	for deal := rules.Deal(1); ; deal++ {
		game := flaming.NewGame(deal, flaming.Options{Players: 2, FireDie: true})
		for moves := game.Now().Moves(); len(moves) > 0 && len(game.Played()) < 100; moves = game.Now().Moves() {
			view := game.Now().View(game.Now().Actor())
			later := func(m flaming.Move) bool { cost := bot.LeastCost(view, m); return cost.Roll && !cost.MustRoll }
			if _, falling := view.Falling(); falling && later(moves[0]) && later(moves[1]) {
				return game
			}
			_, _ = game.Play(moves[random.Below(len(moves))])
		}
	}
}

func TestTheCheapestWayHandsTheChoiceBackBeforeARoll(t *testing.T) {
	p, game := playtest.New(playtest.Sizes[0], playtest.Mouse), fallingTowardsARoll()
	game.OpenHands = true
	began := len(game.Played())
	p.Menu.Open(game)
	p.Tap("Cheapest way")
	p.Wait(20)
	for move := began; move < len(game.Played()); move++ {
		if slices.ContainsFunc(game.Events(move), func(e flaming.Event) bool { return e.Kind == flaming.Rolled }) {
			t.Fatalf("move %d of %v rolled the die", move, game.Played())
		}
	}
	if len(game.Played()) == began || !p.Ready("Fall left") || p.Ready("Cheapest way") {
		t.Errorf("the choice was not handed back after %v", game.Played()[began:])
	}
}

func TestEachSeatHasItsOwnAids(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	p.SetUpTiles("Seat 2 player", "New person", "Save", "Seat 2 aids", "Seat 2 aids", "Open hands")
	p.Type("Deal number", "12")
	p.Tap("Start")
	game := p.Tiles()
	told := map[rules.Seat]bool{}
	for range 12 {
		now := game.Now()
		move := playtest.Careful(now)
		if move.Tile != flaming.NoTile {
			p.Await(move.Tile.Name())
			told[now.Actor()] = told[now.Actor()] || strings.Contains(p.Find(move.Tile.Name()).Value(), "safe")
		}
		p.PlayTile(move)
	}
	if game.Seats[1].Aids != rules.NoAids || !told[0] || told[1] {
		t.Errorf("safe tiles were marked for %v, of %+v", told, game.Seats)
	}
}

func TestEachArrowOfAFallIsOnItsLandingAndInView(t *testing.T) {
	for _, size := range playtest.Sizes {
		p := playtest.New(size, playtest.Touch)
		p.Open(understated)
		board := onTop(p)
		p.PlayTile(dearest(t, board.Game().Now()))
		for falls := 0; board.Game().Now().Actor() == 0; falls++ {
			p.Await("Fall left")
			p.Wait(1)
			for i, landing := range board.tiles.Landings() {
				if landing.Within(geom.R(0, 0, p.Stage.Size().X, p.Stage.Size().Y)) != landing {
					t.Errorf("%v, fall %d: %v is off the screen", size, falls, landing)
				}
				if arrow := []string{"Fall left", "Fall right"}[i]; !p.Find(arrow).Bounds().Contains(landing.Centre()) {
					t.Errorf("%v, fall %d: %q is not on %v", size, falls, arrow, landing)
				}
			}
			p.Tap("Fall left")
		}
	}
}
