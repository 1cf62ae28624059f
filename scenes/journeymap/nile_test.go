package journeymap_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/internal/local"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/games"
	"pyramids/scenes/journeymap"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play"
)

// traveller is a player with the map open.
type traveller struct {
	*playtest.Player
	river scenes.Scene
}

func solved(ids ...journey.ID) store.Progress {
	marks := store.Progress{}
	for _, id := range ids {
		marks[id.Mark(journey.Solved)] = 1
	}
	return marks
}

var toGiza = []journey.ID{"tiles-1-1", "tiles-1-2", "tiles-1-3", "cards-1-1"}

func open(p *playtest.Player, done ...journey.ID) traveller {
	p.Stage.Store.Raise(solved(done...))
	river := journeymap.New(p.Stage)
	p.Stage.Push(river)
	p.Wait(1)
	return traveller{p, river}
}

func desktop(means playtest.Means) *playtest.Player { return playtest.New(playtest.Sizes[0], means) }

func (p traveller) marker(id journey.ID) *graph.Node { return p.river.Core().Root.WithID(graph.ID(id)) }
func (p traveller) focus() journey.ID                { return journey.ID(p.river.Core().Focused().ID) }

// playing is the level or match that is on top, if one is.
func (p traveller) playing() journey.ID {
	if screen, ok := p.Stage.Top().(*play.Screen); ok {
		return journey.ID(local.Unveil(screen.Seat()).Record().Journey)
	}
	return ""
}

// showing is the stretch whose markers are there once the river is still, or 0 if that is not just one.
func (p traveller) showing() (stretch int) {
	p.Wait(1.5)
	for s := 1; s <= journey.Stretches; s++ {
		if p.marker(journey.MatchID(s)) != nil {
			if stretch != 0 {
				return 0
			}
			stretch = s
		}
	}
	return stretch
}

func TestItOpensAtTheNextLevelOfTheFavouriteGame(t *testing.T) {
	for want, done := range map[journey.ID][]journey.ID{
		"cards-1-1": nil,
		"cards-1-2": {"cards-1-1"},
		"tiles-2-1": toGiza,
		"tiles-2-2": append(slices.Clone(toGiza), "tiles-2-1"),
	} {
		if got := open(desktop(playtest.Mouse), done...).focus(); got != want {
			t.Errorf("after %v the focus is on %s, want %s", done, got, want)
		}
	}
}

func TestEveryMeansStartsALevelAndAMatch(t *testing.T) {
	for _, means := range []playtest.Means{playtest.Mouse, playtest.Touch, playtest.Keyboard, playtest.Gamepad} {
		for _, id := range []journey.ID{"cards-1-4", "tiles-1-6", journey.MatchID(1)} {
			p := open(desktop(means), toGiza...)
			p.Tap("The Delta")
			p.Wait(1)
			p.Tap(p.marker(id).Name)
			if got := p.playing(); got != id {
				t.Errorf("%s: %s started %q", means, id, got)
			}
		}
	}
}

func TestALockedLevelSaysWhatOpensIt(t *testing.T) {
	p := open(desktop(playtest.Mouse), append(slices.Clone(toGiza), "cards-2-1", "tiles-2-1")...)
	p.Tap("Amarna")
	p.Wait(1)
	p.Heard = nil
	locked := p.marker("cards-3-1")
	if p.Tap(locked.Name); p.Stage.Top() != p.river || !p.HasHeard("Solve 2 more levels in Giza.") {
		t.Error(p.Heard)
	}
	if !strings.HasPrefix(locked.Value(), "Locked.") {
		t.Error(locked.Value())
	}
}

func TestAMarkerIsSpoken(t *testing.T) {
	p := desktop(playtest.Keyboard)
	level := journey.Bank(1, rules.Flaming)[1]
	p.Stage.Store.Raise(store.Progress{level.ID.Mark(journey.Unaided): 1})
	open(p, level.ID)
	p.Press(ebiten.KeyArrowRight, ebiten.KeyArrowRight)
	for _, want := range []string{"Tile puzzle 2: " + level.Title(), "2 stars of 3.", games.Goal(level), "2 stars of 216. Lotus card back at 6 stars."} {
		if !p.HasHeard(want) {
			t.Errorf("no %q in %q", want, p.Heard)
		}
	}
}

func TestTheRiverTurnsByEveryMeans(t *testing.T) {
	drag := func(by float64) func(traveller) {
		return func(p traveller) {
			from := p.Where(p.marker("cards-2-3").Name)
			p.Carry(from, from.Add(geom.V(by, 0)))
			p.Point(input.Release, from.Add(geom.V(by, 0)))
		}
	}
	spin := func(notches float64, frames int) func(traveller) {
		return func(p traveller) {
			for range frames {
				p.Step(input.Frame{Wheel: notches})
			}
		}
	}
	keys := func(key ebiten.Key, times int) func(traveller) {
		return func(p traveller) { p.Press(slices.Repeat([]ebiten.Key{key}, times)...) }
	}
	for name, c := range map[string]struct {
		do   func(traveller)
		want int
	}{
		"a swipe left":       {drag(-120), 3},
		"a swipe right":      {drag(120), 1},
		"a short drag":       {drag(-30), 2},
		"a notch":            {spin(1, 1), 3},
		"a trackpad's flick": {spin(-0.3, 20), 1},
		"Page Down":          {keys(ebiten.KeyPageDown, 9), 6},
		"Page Up":            {keys(ebiten.KeyPageUp, 3), 1},
		"the right arrow":    {keys(ebiten.KeyArrowRight, 8), 3},
		"the left arrow":     {keys(ebiten.KeyArrowLeft, 2), 1},
		"a shoulder button":  {func(p traveller) { p.Push(ebiten.StandardGamepadButtonFrontTopRight) }, 3},
	} {
		p := open(desktop(playtest.Touch), toGiza...)
		c.do(p)
		if got := p.showing(); got != c.want || p.Stage.Top() != p.river {
			t.Errorf("%s shows stretch %d, want %d, and %T is on top", name, got, c.want, p.Stage.Top())
		}
	}
}

func TestBackAndEscapeLeave(t *testing.T) {
	p := open(desktop(playtest.Mouse))
	p.Tap("Back")
	if p.Stage.Top() == p.river {
		t.Error("Back stays")
	}
	p = open(p.Player)
	p.Press(ebiten.KeyEscape)
	if p.Stage.Top() == p.river {
		t.Error("Escape stays")
	}
}

func TestComingBackFindsThePlayersPlace(t *testing.T) {
	p := open(desktop(playtest.Mouse), toGiza...)
	p.Tap("The Delta")
	p.Wait(1)
	p.Tap(p.marker("cards-1-3").Name)
	p.PlayCards(journey.Bank(1, rules.Solitaire)[2].Solution[0])
	p.Stage.Return(p.river)
	if p.showing() != 1 || p.focus() != "cards-1-3" || !strings.Contains(p.marker("cards-1-3").Value(), "unfinished") {
		t.Errorf("after a try: %s, %q", p.focus(), p.marker("cards-1-3").Value())
	}
	if strings.Contains(p.marker("cards-1-2").Value(), "unfinished") {
		t.Error("an untried level is marked")
	}

	p.Tap(p.marker("cards-1-3").Name)
	p.Stage.Store.Raise(solved("cards-1-3", "cards-2-1")) // as if they had gone on from level to level
	p.Stage.Return(p.river)
	if p.showing() != 2 || p.focus() != "cards-2-2" {
		t.Errorf("after solving: stretch %d, %s", p.showing(), p.focus())
	}
}

func TestAnIdleMapRestsUntilAnotherWindowMakesProgress(t *testing.T) {
	saves := new(store.Memory)
	p := open(playtest.Return(saves, playtest.Sizes[0], playtest.Mouse))
	p.Wait(10)
	for range 200 {
		if p.Step(input.Frame{}) {
			t.Fatal("an idle map is drawn again")
		}
	}
	other := store.Open(saves, p.Now)
	other.Raise(solved("cards-1-5", journey.MatchID(1)))
	if err := other.Flush(); err != nil {
		t.Fatal(err)
	}
	p.Wait(2.5)
	if level, duel := p.marker("cards-1-5").Value(), p.marker(journey.MatchID(1)).Value(); !strings.HasPrefix(level, "1 star") || !strings.Contains(duel, "You have won") {
		t.Error(level, duel)
	}
}

func TestReducedMotionTurnsThePageAtOnce(t *testing.T) {
	p := desktop(playtest.Keyboard)
	p.Stage.Settings.ReducedMotion = true
	open(p)
	p.Press(ebiten.KeyPageDown)
	if p.Step(input.Frame{}) {
		t.Error("something is still moving")
	}
}

func TestEveryStretchFitsEveryScreen(t *testing.T) {
	for _, size := range append(slices.Clone(playtest.Sizes), image.Pt(320, 568), image.Pt(568, 320), image.Pt(360, 640), image.Pt(768, 1024), image.Pt(600, 600), image.Pt(2560, 1080)) {
		for _, large := range []bool{false, true} {
			t.Run(fmt.Sprint(size, large), func(t *testing.T) {
				player := playtest.New(size, playtest.Touch)
				player.Stage.Settings.LargeText = large
				p := open(player)
				for stretch := 1; stretch <= journey.Stretches; stretch++ {
					p.Tap(journey.Place(stretch))
					if p.showing() != stretch {
						t.Fatal("cannot turn to", stretch)
					}
					p.checkTargets(t)
				}
			})
		}
	}
}

// checkTargets wants every control on the screen, large enough for a finger, and with nothing over any corner.
func (p traveller) checkTargets(t *testing.T) {
	root, count := p.river.Core().Root, 0
	screen := geom.Around(p.Stage.Size().Mul(0.5), p.Stage.Size())
	for n := range root.Visible {
		if n.Tap == nil {
			continue
		}
		count++
		if least := min(n.Size.X, n.Size.Y) * p.Stage.Density(); least < ui.Touch-0.01 {
			t.Errorf("%q is only %.1f points", n.Name, least)
		}
		box := n.Bounds().Inset(1, 1)
		for _, at := range []geom.Vec{box.At(0, 0), box.At(1, 0), box.At(0, 1), box.At(1, 1)} {
			if !screen.Contains(at) || root.HitTest(at, nil) != n {
				t.Errorf("%q cannot be reached at %.0f", n.Name, at)
			}
		}
	}
	if want := journey.StretchSize + 1 + journey.Stretches + 1; count != want {
		t.Errorf("%d controls, want %d", count, want)
	}
}
