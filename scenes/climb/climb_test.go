package climb_test

import (
	"bytes"
	"errors"
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/climb"
	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/ondemand"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

var phone = image.Pt(360, 640)

func begin(saves store.Backend, means playtest.Means) *playtest.Player {
	p := playtest.Return(saves, phone, means)
	p.OpenClimb()
	p.Tap("Begin the climb")
	p.ClimbTry()
	_ = p.Stage.Store.Flush()
	return p
}

func expect(t *testing.T, p *playtest.Player, said ...string) {
	t.Helper()
	for _, words := range said {
		if !p.HasHeard(words) {
			t.Errorf("%q was not said", words)
		}
	}
}

func TestAWholeClimbByEveryMeans(t *testing.T) {
	for _, means := range []playtest.Means{playtest.Mouse, playtest.Touch, playtest.Keyboard, playtest.Gamepad} {
		t.Run(string(means), func(t *testing.T) {
			p := begin(new(store.Memory), means)
			p.SolvePitch()
			p.Tap("Skip this puzzle")
			p.ClimbTry()
			if !p.Find("Skip this puzzle").Disabled {
				t.Error("there is a second skip")
			}
			for _, onward := range []string{"Climb on", "Climb on", "Results"} {
				p.MissPitch()
				p.Tap(onward)
			}
			p.Tap("Share", "Review", "Guide")
			p.Until("the solution's end", func() bool { return p.HasHeard("That is how it is done.") })
			p.Tap("Next puzzle", "Next puzzle", "Next puzzle", "Results", "Climb again")
			p.ClimbTry()
			expect(t, p, "Height 1. 1 life left.", "A new best!", "Skipped at height 1.", "Missed at height 1.")
			if !strings.HasSuffix(p.Clipboard, "Height 1\n🟨⬜🟥🟥🟥") || len(p.Stage.Scenes()) != 3 {
				t.Error(p.Clipboard, len(p.Stage.Scenes()))
			}
		})
	}
}

func TestTheSkyChangesAndTheBestIsPassed(t *testing.T) {
	p := begin(new(store.Memory), playtest.Mouse)
	p.SolvePitch()
	p.Tap("Menu", "End the climb", "Cancel", "End the climb", "Give it up", "Climb again")
	for range 4 {
		if p.ClimbTry(); p.Stage.Outlook().Stretch != 1 {
			t.Error(p.Stage.Outlook())
		}
		p.SolvePitch()
	}
	if p.ClimbTry(); p.Stage.Outlook().Stretch != 2 {
		t.Error(p.Stage.Outlook())
	}
	p.Press(ebiten.KeyH)
	expect(t, p, "A new best!", "Giza", "no hint and no undo")
}

func TestAWindowFollowsAnother(t *testing.T) {
	disk := new(store.Memory)
	first, second := begin(disk, playtest.Mouse), playtest.Return(disk, phone, playtest.Mouse)
	second.OpenClimb()
	second.Tap(second.Stage.Top().Core().Root.WithID("enter").Name)
	second.ClimbTry()
	first.MissPitch()
	_ = first.Stage.Store.Flush()
	second.Wait(1.1)
	_ = second.Stage.Store.Flush()
	expect(t, second, "another window", "2 lives left.")
	first.Wait(2)
	first.Tap("Climb on")
	if a, b := first.ClimbTry().Level().ID, second.ClimbTry().Level().ID; a != b {
		t.Error(a, b)
	}
}

func TestAClimbAskedForEarlyBeginsWhenThePuzzlesCome(t *testing.T) {
	carried := climb.Puzzles
	t.Cleanup(func() { climb.Puzzles = carried })
	var arrive func([]byte, error)
	climb.Puzzles = ondemand.New(func(done func([]byte, error)) { arrive = done }, climb.ReadPool)
	p := playtest.New(phone, playtest.Keyboard)
	p.OpenClimb()
	p.Tap("Begin the climb")
	p.Wait(1)
	arrive(nil, errors.ErrUnsupported)
	p.Tap("Try again")
	p.Wait(0.1)
	arrive(bytes.Clone(climb.PoolFile), nil)
	p.ClimbTry()
	expect(t, p, "Fetching the puzzles", "could not be fetched")
	if climbs := local.AllClimbs(p.Stage.Store); len(climbs) != 1 {
		t.Error(len(climbs))
	}
}

func TestTheGaugeDoesNotCountAReplyBeforeItIsMade(t *testing.T) {
	p := begin(new(store.Memory), playtest.Mouse)
	move, found := nearMiss(t, p.ClimbTry())
	for !found {
		p.SolvePitch()
		move, found = nearMiss(t, p.ClimbTry())
	}
	p.PlayTile(move)
	p.Until("the miss", func() bool { return p.HasHeard("2 lives left.") })
	p.Heard = nil
	p.Press(ebiten.KeyT)
	expect(t, p, "The Climb: Imhotep: 0 of ", "2 lives left.")
}

// nearMiss is a move that sets a trap which catches some tiles, but too few.
func nearMiss(t *testing.T, try *local.ClimbTry) (flaming.Move, bool) {
	t.Helper()
	game, goal := local.Unveil(try).(match.Tiles), try.Level().Goal
	if goal.Kind != rules.GoalTrap {
		return flaming.Move{}, false
	}
	for _, move := range game.Now().Moves() {
		opened, err := match.Open(game.Record())
		if err != nil {
			t.Fatal(err)
		}
		tried := match.Of(opened)
		_ = tried.Make(move) // it is legal
		judge := tried.Judge(goal)
		finding, done := judge()
		for !done {
			finding, done = judge()
		}
		if finding.Verdict == rules.Missed && finding.Count > 0 {
			return move, true
		}
	}
	return flaming.Move{}, false
}

func TestMissesThatWereNotCanStillBeReviewed(t *testing.T) {
	pool, _ := climb.Puzzles.Get()
	for _, band := range []climb.Band{1, 4, climb.Bands} {
		p := playtest.Return(new(store.Memory), phone, playtest.Mouse)
		journal := store.Climbs.Begin(p.Stage.Store, "climb -1 99999999999")
		for i, puzzle := range pool.In(band)[:climb.Lives] {
			journal.Add("puzzle " + string(puzzle.ID))
			solution := puzzle.Level().Solution
			for _, move := range solution[:i*len(solution)/2] {
				journal.Add("move " + move)
			}
			journal.Add("missed")
		}
		p.OpenClimb()
		p.Tap("Height 0", "Review", "Next puzzle", "Next puzzle", "Results")
		expect(t, p, "Missed at height 0.")
	}
}

func TestWhoeverSolvesNothingIsPointedToTheTutorialAndTheRules(t *testing.T) {
	p := begin(new(store.Memory), playtest.Touch)
	p.MissPitch()
	p.Tap("Menu", "End the climb", "Give it up")
	p.Await("Review")
	expect(t, p, "The Tutorial teaches them")
	p.Heard = nil
	p.OpenClimb()
	expect(t, p, "one step higher", "Recent climbs")
}
