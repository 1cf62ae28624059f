package scenes_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/testing/playtest"
	"pyramids/internal/text"
	"pyramids/scenes"
)

func TestAnOpenDialogFollowsTheLanguage(t *testing.T) {
	words := func() []string {
		question := text.Join(
			text.N(21, "The {n} result and its replay will be gone for good.", "All {n} results and their replays will be gone for good."),
			text.T("The calendar and the journey keep their medals and stars."))
		return []string{text.T("{player} wins!", "Settings"), question, text.T("Reset")}
	}
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	asked := words()
	scenes.Confirm(p.Stage, asked[0], asked[1], asked[2], func() {})
	page := p.Stage.Top().(*scenes.Page)
	for _, language := range []text.Language{"ru", "de", text.English} {
		p.Speak(language)
		if want := words(); page.Title != want[0] || !slices.Equal(page.Words(), want[1:2]) || page.Root.Find(want[2]) == nil {
			t.Errorf("%s: it says %q and %q, not %q", language, page.Title, page.Words(), want)
		}
	}
}

func TestTheFocusRingIsWholeOnEveryRowOfSettings(t *testing.T) {
	const ring = 7 // how far it reaches outside a control
	p := playtest.New(image.Pt(360, 640), playtest.Keyboard)
	p.Tap("Settings")
	p.Wait(0.5)
	for range 40 {
		p.Press(ebiten.KeyTab)
		n := p.Stage.Top().Core().Focused()
		if n.Scroller() == nil || n.Scroll != nil {
			continue
		}
		view, box := n.Scroller().Content.Parent().Bounds(), n.Bounds().Inset(-ring+0.01, -ring+0.01)
		if box.Y < view.Y || box.Bottom() > view.Bottom() {
			t.Errorf("the ring of %q, %.0f, is clipped by %.0f", n.Name, box, view)
		}
	}
}

func TestReadingTheTableNamesTheNotesButton(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Keyboard)
	p.Open(playtest.WinningDeal)
	p.Tap("Hint")
	p.Await("Show me the win")
	p.Press(ebiten.KeyT)
	if said := p.Heard[len(p.Heard)-1]; !strings.Contains(said, "Button: Show me the win.") {
		t.Error(said)
	}
}
