package scenes_test

import (
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/geom"
	"pyramids/internal/testing/playtest"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/input"
)

// repeatedly presses at even times by the real clock, each in the first frame that follows it.
func repeatedly(p *playtest.Player, press input.Frame, times int, gap, frame float64) {
	usual := p.FrameSeconds
	p.FrameSeconds = frame
	for due := 0.0; times > 0; due -= frame {
		var f input.Frame
		for ; due <= 0 && times > 0; due, times = due+gap, times-1 {
			f.Pointers, f.Keys = append(f.Pointers, press.Pointers...), append(f.Keys, press.Keys...)
		}
		p.Step(f)
	}
	p.FrameSeconds = usual
}

func tap(p *playtest.Player, at geom.Vec) input.Frame {
	at = at.Mul(p.Stage.Density())
	return input.Frame{Pointers: []input.Pointer{{Gesture: input.Press, At: at, Touch: true}, {Gesture: input.Release, At: at, Touch: true}}}
}

var enter = input.Frame{Keys: []input.Key{{Code: ebiten.KeyEnter}}}

func TestAHiddenHandTurnsOverAsItsTileLands(t *testing.T) {
	p := playtest.New(playtest.Sizes[4], playtest.Touch)
	p.Open(playtest.Bonfire)
	p.PlayTiles("r7@0,-2")
	p.Wait(0.5)
	p.Until("the fall", func() bool {
		if handShows(p) {
			t.Fatal("the hand is face up during the fire")
		}
		return p.Ready("Fall left")
	})
	if p.Tap("Show my hand"); !handShows(p) {
		t.Fatal("the hand cannot be looked at before a fall")
	}
	if p.Tap("Fall left"); handShows(p) {
		t.Error("the hand stays up after the fall")
	}
}

func TestSlowFramesOpenNoHand(t *testing.T) {
	for _, frame := range []float64{1.0 / 60, 0.25, 1.0 / 3, 0.4, 0.5} {
		for _, keyboard := range []bool{false, true} {
			p := playtest.New(playtest.Sizes[4], playtest.Touch)
			p.Open(playtest.Bonfire)
			press := tap(p, p.Where(ready))
			if keyboard {
				press = enter
			}
			p.PlayTiles("y4@0,12")
			p.AfterFrame = func(input.Frame) {
				if p.Tiles().Now().Actor() != 1 || p.Find(ready) == nil && p.Find("red stone 100") != nil {
					t.Fatalf("frames of %v s, keyboard %v: the next hand opened", frame, keyboard)
				}
			}
			repeatedly(p, press, 30, 0.55, frame)
		}
	}
}

func TestEachFallIsANewQuestion(t *testing.T) {
	record, err := os.ReadFile("testdata/long-chain.json")
	if err != nil {
		t.Fatal(err)
	}
	for _, size := range playtest.Sizes {
		for _, frame := range []float64{1.0 / 30, 0.5} {
			p := playtest.New(size, playtest.Touch)
			p.Open(string(record))
			game := p.Tiles()
			for _, move := range game.Now().Moves() {
				if next, _, _ := game.Now().Apply(move); move.Tile.String() == "y6" && len(next.Moves()) == 2 {
					p.PlayTile(move)
					break
				}
			}
			before, press := len(game.Played()), tap(p, p.Where("Fall left"))
			repeatedly(p, press, 1, 0.3, 1.0/30)
			repeatedly(p, press, 4, 0.3, frame)
			hurried := p.Find("Fall left") != nil
			repeatedly(p, press, 40, 0.3, frame)
			if falls := len(game.Played()) - before; falls != 1 || !hurried && frame < 0.1 {
				t.Errorf("%v, frames of %v s: %d falls were chosen; hurried: %v", size, frame, falls, hurried)
			}
		}
	}
}

func TestARepeatedKeyNeverActsOnWhereTheFocusWasMoved(t *testing.T) {
	for _, gap := range []float64{0.1, 0.3, 0.8} {
		p := playtest.New(playtest.Sizes[0], playtest.Keyboard)
		p.Open(`{"format":1,"game":"solitaire","deal":1,"moves":["draw","draw","draw"]}`)
		helped := p.Cards().Helped
		p.Tap("Undo")
		repeatedly(p, enter, 8, gap, 1.0/30)
		if p.Wait(1); len(p.Cards().Played()) != 0 || p.Cards().Helped != helped {
			t.Errorf("every %v s: %v, helped %v", gap, p.Cards().Played(), p.Cards().Helped)
		}
	}
	p := playtest.New(playtest.Sizes[0], playtest.Keyboard)
	p.Open(`{"format":1,"game":"flaming","deal":1,"seats":[{"colour":0},{"colour":1,"level":"novice"}]}`)
	p.PlayTile(p.Tiles().Now().Moves()[0])
	if repeatedly(p, enter, 40, 0.2, 1.0/30); p.Tiles().Tally().Seats[0].Placed != 1 {
		t.Errorf("hurrying played %v", p.Tiles().Played())
	}
}

func TestTheFirstArrowKeyAtAFallGoesThatWay(t *testing.T) {
	for key, want := range map[ebiten.Key]flaming.Direction{ebiten.KeyArrowLeft: flaming.Left, ebiten.KeyArrowRight: flaming.Right} {
		p := playtest.New(playtest.Sizes[0], playtest.Mouse)
		p.Open(playtest.Inferno)
		p.PlayTiles("r7@7,7")
		p.Point(input.Move, p.Where("Fall left").Add(geom.V(0, 200)))
		if p.Press(key, ebiten.KeyEnter); len(p.Tiles().Played()) != 2 || p.Tiles().Played()[1].Fall != want {
			t.Errorf("%v chose %v", key, p.Tiles().Played())
		}
	}
}
