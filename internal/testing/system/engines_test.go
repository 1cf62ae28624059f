//go:build linux

package system

import (
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"pyramids/internal/geom"
	"pyramids/internal/share"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
	"pyramids/scenes/tiles/tileboard"
)

// showing is a way to show the page, and the way that links are opened in it.
type showing struct {
	name    string
	framed  bool
	arrange func(*headed)
	open    func(b *headed, link string)
	// stores is true where winning and reloading are tried too. Zoom and full screen have no bearing on storage.
	stores bool
}

var showings = []showing{
	{"plain", false, func(*headed) {}, (*headed).goTo, true},
	{"zoomed", false, (*headed).zoomIn, (*headed).paste, false},
	{"full screen", false, (*headed).fillScreen, (*headed).paste, false},
	{"framed", true, func(*headed) {}, (*headed).paste, true},
}

// TestEngines plays the same sitting in every engine, and in every way of showing the page.
func TestEngines(t *testing.T) {
	t.Parallel()
	for _, e := range webEngines {
		for _, s := range showings {
			t.Run(e.name+"/"+s.name, func(t *testing.T) {
				t.Parallel()
				defer func() {
					if lost := recover(); lost != nil { // or the other sittings' browsers would outlive the tests
						t.Fatalf("%v\n%s", lost, debug.Stack())
					}
				}()
				b := newHeaded(t, e, s.framed)
				s.arrange(b)
				before := b.look()
				b.shareACollapse(s)
				b.openASolitaire()
				if after := b.look(); after.Canvas != before.Canvas || after.Fullscreen != before.Fullscreen {
					t.Error("playing changed how the page is shown")
				}
				if s.stores {
					b.winTheSolitaire()
					b.reloadAndContinue()
				}
			})
		}
	}
}

func (b *headed) shareACollapse(s showing) {
	const name, collapse = "Imhotep", "y60@0,2 r6@1,1 left" // WebKitGTK takes an F as the key to leave full screen
	b.SetUpTiles()
	b.SeatNew(1, name)
	b.Type("Deal number", "19")
	b.Tap("Start")
	b.PlayTiles(collapse)
	b.Await(tileboard.SpotName(flaming.Cell{Row: 0, X: 2}))
	b.Tap("Menu", "Share or save", "Copy the whole game")

	copied := b.copied()
	game, err := share.Parse([]byte(copied), solitaire.DefaultOptions())
	check(b.TB, err)
	if r := game.Record(); !slices.Equal(r.Moves, strings.Fields(collapse)) || r.Seats[0].Name != name {
		b.Fatalf("copied the moves %q of %v", r.Moves, r.Seats)
	}
	if !s.framed && !strings.HasPrefix(copied, b.host.game+"#") {
		b.Errorf("copied %q, which is no link to %s", copied, b.host.game)
	}
	b.catchUp()
	s.open(b, copied)
	b.follow(b.Clipboard)
	b.photograph("tiles")
	b.Tap("Menu") // which takes the focus back from MiniBrowser's address bar
	b.Wait(0.3)
	b.catchUp()
}

func (b *headed) openASolitaire() {
	code := link(b.TB, nearlyWon("won", 2))
	b.x.copy(b.host.game + code)
	b.paste("")
	b.follow(b.host.game + code)
	b.seesCard("five of spades")
	b.photograph("solitaire")
}

func (b *headed) winTheSolitaire() {
	b.PlayCards("5s+8h Kh")
	b.Tap("Skip")
	b.Await("Main menu")
	b.catchUp()
	b.awaitPage("the win to be stored", func(p pageReport) bool { return p.Results == 1 })
}

func (b *headed) reloadAndContinue() {
	b.reload()
	b.Tap("Continue Flaming Pyramids")
	b.PlayTiles("m200@0,2")
	b.Wait(1)
	b.catchUp()
}

// seesCard waits until the screen itself shows a card's bright stock where the twin has the card. The points miss a five's pips, and a small card's one large pip.
func (b *headed) seesCard(name string) {
	b.Await(name)
	b.catchUp()
	card := b.Find(name).Bounds()
	eventually(b.TB, "the "+name+" to be drawn in its place", func() bool {
		picture := b.x.picture()
		return !slices.ContainsFunc([]geom.Vec{card.At(0.5, 0.08), card.At(0.2, 0.63), card.At(0.8, 0.63), card.At(0.12, 0.88)}, func(edge geom.Vec) bool {
			at := b.onScreen(edge.Mul(b.Stage.Density()))
			c := picture.RGBAAt(at.X, at.Y)
			return min(c.R, c.G, c.B) < 150
		})
	})
}

// zoomIn presses the browser's own shortcut, twice.
func (b *headed) zoomIn() {
	for range 2 {
		before := b.look().Width
		b.x.do("key", "ctrl+plus")
		b.awaitPage("the page to zoom", func(p pageReport) bool { return p.Width < before })
	}
	b.measure()
}

// fillScreen uses the game's own button.
func (b *headed) fillScreen() {
	b.Tap("Settings", "Show: Picture", "Full screen")
	b.awaitPage("full screen", func(p pageReport) bool { return p.Fullscreen && p.Height == xScreen.Y })
	b.measure()
	b.Tap("Close")
}

// paste needs no link but the clipboard's.
func (b *headed) paste(string) { b.x.do("key", "ctrl+v") }

// goTo types a link into the address bar.
func (b *headed) goTo(link string) {
	b.x.do("key", "ctrl+l")
	b.awaitPage("the address bar to take the focus", func(p pageReport) bool { return !p.Focused })
	b.x.do("type", "--delay", "2", link)
	b.x.do("key", "Return")
}

// follow opens a link in the twin, and waits for the browser to arrive at the same place.
func (b *headed) follow(link string) {
	b.Menu.Receive([]byte(link))
	b.Wait(0.5)
	b.catchUp()
}

// copied is what the game has put on the system's clipboard.
func (b *headed) copied() (text string) {
	eventually(b.TB, "something to be copied", func() bool {
		text = b.x.pasted()
		return text != ""
	})
	return text
}
