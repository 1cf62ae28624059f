package menu_test

import (
	"slices"
	"testing"

	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/rules/solitaire/solver"
	"pyramids/scenes/lessons"
)

func TestTheFirstPlayDealsAndTheNextOffersTheSetUp(t *testing.T) {
	p := playtest.New(playtest.Sizes[4], playtest.Touch)
	p.Tap("Play solitaire")
	game := p.Cards()
	dealer := solver.NewDealer(game.Deal, game.Options, rules.Easy)
	deal, found := dealer.Step()
	for !found && !dealer.Exhausted() {
		deal, found = dealer.Step()
	}
	if deal != game.Deal || game.Grade != rules.Easy {
		t.Errorf("deal %v, marked %q, is not an Easy one", game.Deal, game.Grade)
	}
	p.Tap("Menu", "Main menu", "Play Flaming Pyramids")
	if seats := p.Tiles().Seats; len(seats) != 2 || seats[0].Level != rules.Human || seats[1].Level != rules.Novice {
		t.Error(seats)
	}
	p.Tap("Menu", "Main menu", "Play solitaire")
	if p.Await("Deal"); !p.HasHeard("As last time: Classic · Easy.") || p.Find("Cover rule") != nil {
		t.Error(p.Heard[len(p.Heard)-1])
	}
	p.Tap("Close", "Play Flaming Pyramids")
	if p.Await("Start"); p.Find("Fire die") != nil {
		t.Error("the options are not folded")
	}
}

func TestTheDiesLessonComesWithTheSwitch(t *testing.T) {
	const offer = "Learn the die"
	p := playtest.New(playtest.Sizes[0], playtest.Gamepad)
	if p.SetUpTiles(); p.Find(offer) != nil {
		t.Error("offered with the die off")
	}
	p.Tap("Fire die", offer)
	p.Means = playtest.Mouse
	p.PlayTiles("g1@1,1")
	p.Tap("Finish")
	if p.Await("Start"); p.Stage.Settings.Learnt != 1<<6 || p.Find(offer) != nil {
		t.Errorf("learnt %b", p.Stage.Settings.Learnt)
	}
	if slices.ContainsFunc(lessons.Flaming, func(l lessons.Lesson) bool { return l.Number == lessons.Die.Number }) {
		t.Error("the die is in the first run of lessons")
	}
}

func TestTheDiesLessonIsOfferedAtTheFirstGameWithIt(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Keyboard)
	const game = `{"format":1,"game":"flaming","deal":4,"rules":{"players":2,"fireDie":true},"openHands":true}`
	p.Open(game)
	p.Tap("Learn the die")
	p.PlayTiles("g1@1,1")
	p.Tap("Finish")
	if p.Await("Hint"); p.Tiles().Deal != 4 || p.Find("Learn the die") != nil {
		t.Error("the lesson did not lead back to the game, or is still offered")
	}
	p.Stage.Settings.Learnt = 0
	p.Open(game)
	if p.Await("Hint"); p.Find("Learn the die") != nil {
		t.Error("offered at a second game")
	}
}

func TestTheFirstSolitaireSaysHowToPlayUnlessThatHasBeenLearnt(t *testing.T) {
	for _, learnt := range []bool{false, true} {
		p := playtest.New(playtest.Sizes[4], playtest.Touch)
		if learnt {
			lessons.Solitaire[0].Finish(p.Stage.Settings)
		}
		p.Tap("Play solitaire")
		if p.Wait(3); (p.Find("Note") == nil) != learnt {
			t.Errorf("learnt %v: heard %q", learnt, p.Heard)
		}
		if p.PlayCards("draw"); p.Find("Note") != nil {
			t.Error("the note outstays the first move")
		}
	}
}
