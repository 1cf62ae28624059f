package pixels

import (
	_ "embed"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"pyramids/internal/geom"
	"pyramids/internal/testing/playtest"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// screen is a size in pixels, and the system's scale factor.
type screen struct {
	width, height int
	scale         float64
}

func (s screen) String() string { return fmt.Sprintf("%dx%d@%v", s.width, s.height, s.scale) }

func (s screen) player() *playtest.Player {
	size := image.Pt(s.width, s.height)
	p := playtest.New(size, playtest.Mouse)
	p.Quit = func() {} // as on a desktop
	p.Stage.Resize(size, s.scale)
	return p
}

func (s *surveyor) check(t *testing.T, studio *playtest.Studio, p *playtest.Player, scene string) {
	faults, inked := s.inspect(studio, p)
	for _, fault := range faults {
		t.Errorf("%s: %s", scene, fault)
	}
	if inked == 0 {
		t.Errorf("%s: nothing was seen", scene)
	}
}

func TestEveryLabelAndPieceLeavesInk(t *testing.T) {
	// These have 1, 0.97, 1.125 and 1.25 pixels to the point. Software rendering makes larger ones slow.
	for _, on := range []screen{{660, 380, 1}, {640, 480, 1}, {1440, 900, 1}, {488, 1055, 1.25}} {
		t.Run(on.String(), func(t *testing.T) {
			film(t, func(studio *playtest.Studio) {
				var s surveyor
				p := on.player()
				p.Tour(func(scene string) { s.check(t, studio, p, scene) })
			})
		})
	}
}

//go:embed testdata/long-log.json
var longLog string

func TestALogThatHasScrolledIsDrawn(t *testing.T) {
	for _, on := range []screen{{1280, 800, 1}, {1440, 900, 1}, {1920, 1080, 1}, {1600, 1200, 2}} {
		t.Run(on.String(), func(t *testing.T) {
			film(t, func(studio *playtest.Studio) {
				p := on.player()
				p.Open(longLog)
				p.Wait(1)
				new(surveyor).check(t, studio, p, "the table")
				p.Tap("Log")
				p.Stage.Top().(*scenes.Page).ScrollToEnd()
				p.Wait(1)
				new(surveyor).check(t, studio, p, "the log")
			})
		})
	}
}

func TestEverySceneIsDrawnAtAnySize(t *testing.T) {
	for _, on := range []screen{{1, 1, 1}, {2, 500, 1}, {500, 1, 2}, {23, 17, 1}} {
		t.Run(on.String(), func(t *testing.T) {
			film(t, func(studio *playtest.Studio) {
				p := on.player()
				p.Tour(func(scene string) {
					if studio.Shoot(p).RGBAAt(0, 0).A == 0 {
						t.Errorf("%s is blank", scene)
					}
				})
			})
		})
	}
}

// withLabel is the menu, with a label on a black panel over it.
func withLabel(label string, width float64, style graph.Style) *playtest.Player {
	p := screen{660, 380, 1}.player()
	p.Wait(1)
	n := p.Stage.Top().Core().Root.Add(graph.New(geom.R(20, 20, width, 40)))
	n.Paint = func(c *graph.Canvas) {
		c.Box(n.Box(), 2, sprites.Night)
		c.Text(label, n.Box(), style)
	}
	return p
}

func TestTheInspectionFindsPlantedFaults(t *testing.T) {
	film(t, func(studio *playtest.Studio) {
		for want, p := range map[string]*playtest.Player{
			`"Unseen" leaves no ink`:          withLabel("Unseen", 100, ui.Body.In(sprites.Night)),
			`"Cards in hand 24" is shortened`: withLabel("Cards in hand 24", 20, ui.Body),
		} {
			faults, _ := new(surveyor).inspect(studio, p)
			if !slices.ContainsFunc(faults, func(fault string) bool { return strings.Contains(fault, want) }) {
				t.Errorf("want %s among %q", want, faults)
			}
		}
	})
}
