//go:build linux

package system

import (
	"image"
	"math"
	"net/url"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"pyramids/internal/geom"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/scenes/kit/input"
)

// briskSettings are those of a returning player, who likes the fastest animation and plays with a friend.
const briskSettings = `{"format":1,"welcomed":true,"speed":3,"openHands":true,"flaming":{"players":2},
"seats":[{"colour":0},{"colour":1},{"colour":2},{"colour":3},{"colour":4},{"colour":5}]}`

// headed is the game in a browser's real window, and its twin. As with a tab, the test plays the
// twin; but the input is repeated by the X server, so the browser cannot tell it from a player's.
type headed struct {
	testing.TB
	*playtest.Player
	lag
	x      xSession
	host   reportingHost
	saves  *store.Memory // the twin's
	album  string
	latest pageReport
	origin geom.Vec // where the page starts on the screen
	zoom   float64  // the screen's pixels to a CSS pixel
	held   []string // a press and what has followed it, not yet sent
}

func newHeaded(t *testing.T, e webEngine, framed bool) *headed {
	program := need(t, e.programs()...)
	b := &headed{TB: t, saves: new(store.Memory), album: t.ArtifactDir()}
	b.host, b.x = newReportingHost(t, briskSettings), newXSession(t, xScreen)
	check(t, b.saves.Write("settings.json", []byte(briskSettings)))
	server, err := url.Parse(b.host.game)
	check(t, err)
	address := b.host.game
	if framed {
		address = b.host.framed
	}
	b.x.start(exec.Command(program, append(e.args(t, b.x.home, server), address)...))
	t.Cleanup(func() {
		b.photograph("last")
		if t.Failed() {
			b.latest.Heard = b.latest.Heard[max(0, len(b.latest.Heard)-5):]
			t.Logf("the page's last report: %+v", b.latest)
		}
	})
	b.arrive()
	return b
}

// look is a report made after the call, by when the game has had a frame. An error in the page fails the test.
func (b *headed) look() pageReport {
	b.Helper()
	for range 2 { // the first was waiting already
		select {
		case b.latest = <-b.host.reports:
		case <-time.After(patience):
			b.Fatal("the page does not answer")
		}
	}
	if len(b.latest.Errors) > 0 {
		b.Fatalf("errors in the page: %q", b.latest.Errors)
	}
	return b.latest
}

func (b *headed) awaitPage(what string, done func(pageReport) bool) {
	b.Helper()
	eventually(b.TB, what, func() bool { return done(b.look()) })
}

// arrive waits for a new load of the page, and starts the twin again from what it has saved.
func (b *headed) arrive() {
	old := b.latest.Load
	b.awaitPage("the game to start", func(p pageReport) bool { return p.Load != old && p.Ready })
	b.Player, b.lag = playtest.Return(b.saves, xScreen, playtest.Mouse), lag{}
	b.AfterFrame, b.Today = b.mirror, now()
	b.measure()
	b.Wait(0.3)
}

func (b *headed) reload() {
	b.x.do("key", "F5")
	b.Stage.Close()
	b.arrive()
}

// measure finds the page on the screen by where it sees the mouse, and gives the twin the same size.
func (b *headed) measure() {
	b.Helper()
	see := func(at geom.Vec) geom.Vec {
		before := b.look().Pointer
		b.x.do(mouseTo(image.Pt(int(at.X), int(at.Y)))...)
		for range 10 {
			if b.look().Pointer != before {
				break
			}
		}
		return b.latest.Pointer
	}
	near, far := geom.V(150, 250), geom.V(650, 500)
	b.awaitPage("a steady page, whose canvas has one pixel for each of the device's", func(p pageReport) bool {
		from, to := see(near), see(far)
		b.zoom = (far.X - near.X) / (to.X - from.X)
		b.origin = near.Sub(from.Mul(b.zoom))
		square := math.Abs((to.Y-from.Y)*b.zoom-(far.Y-near.Y)) < 3 && b.zoom > 0.9
		sharp := math.Abs(p.Ratio/b.zoom-1) < 0.01 && math.Abs(float64(p.Height)*p.Ratio-float64(p.Canvas.Y)) < 3
		return square && sharp && p.Quiet > 0.3 && b.latest.Quiet >= p.Quiet
	})
	b.Stage.Resize(b.latest.Canvas, b.latest.Ratio)
}

// onScreen is where one of the twin's pixels is.
func (b *headed) onScreen(at geom.Vec) image.Point {
	at = b.origin.Add(at.Mul(b.zoom / b.latest.Ratio))
	return image.Pt(int(math.Round(at.X)), int(math.Round(at.Y)))
}

func mouseTo(at image.Point) []string {
	return []string{"mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y)}
}

// catchUp waits for the browser to say the last thing that the twin had said, and to wait as long.
func (b *headed) catchUp() {
	b.Helper()
	last, times, seconds := b.owed(b.Heard)
	b.awaitPage("the browser to say "+strconv.Quote(last), func(p pageReport) bool {
		return timesHeard(p.Heard, last) >= times && p.Quiet >= seconds
	})
	if !b.latest.Audible {
		b.Fatal("the live region is outside what fills the screen, where no screen reader finds it")
	}
}

func (b *headed) mirror(f input.Frame) {
	b.idle += b.FrameSeconds
	for _, p := range f.Pointers {
		b.point(p)
	}
	if len(f.Pointers) == 0 && len(b.held) > 0 {
		b.x.do(b.held...)
		b.held = nil
	}
	if f.Edit != nil {
		b.catchUp()
		b.awaitPage("a text field to take the focus", func(p pageReport) bool { return p.Editing })
		b.look()
		b.x.do("type", f.Edit.Before)
		b.awaitPage("the typing to arrive", func(p pageReport) bool { return p.Field == f.Edit.Before })
	}
	b.note(b.Heard, f)
}

// point sends a tap or a drag all at once, so that a slow browser does not take it for a long press.
func (b *headed) point(p input.Pointer) {
	switch at := b.onScreen(p.At); p.Gesture {
	case input.Press:
		b.catchUp()
		b.hover(at)
		b.held = []string{"mousedown", "1"}
	case input.Move:
		b.held = append(b.held, mouseTo(at)...)
	default:
		if len(b.held) == 0 { // the twin has held it a while
			b.catchUp()
		}
		before := b.latest.Releases
		b.x.do(append(b.held, "mouseup", "1")...)
		b.held = nil
		b.awaitPage("the click to arrive", func(p pageReport) bool { return p.Releases > before })
	}
}

// hover waits until the page sees the mouse at a point, so no notice of the browser's own is in the way.
func (b *headed) hover(at image.Point) {
	want := geom.V(float64(at.X), float64(at.Y))
	eventually(b.TB, "the mouse to reach the page", func() bool {
		b.x.do(append(mouseTo(at.Add(image.Pt(1, 0))), mouseTo(at)...)...)
		miss := b.origin.Add(b.look().Pointer.Mul(b.zoom)).Sub(want)
		return math.Hypot(miss.X, miss.Y) < 4
	})
}

// photograph keeps the whole screen among the test's artifacts: see `go test -artifacts`.
func (b *headed) photograph(name string) { b.x.photograph(filepath.Join(b.album, name+".png")) }
