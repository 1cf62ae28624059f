//go:build linux

package system

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pyramids/internal/geom"
	"pyramids/internal/online/client"
	"pyramids/internal/online/contacts"
	"pyramids/internal/online/protocol"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/scenes"
	"pyramids/scenes/kit/input"
)

// bigScreen is the packaged game in a real window, hosting from a network namespace of its own.
// A desktop does not speak, so a twin with the same key finds its buttons. The twin never asks the server to change anything.
type bigScreen struct {
	testing.TB
	x    xSession
	twin *playtest.Player
}

// borrowedNight is the window's server, as the twin reaches it.
type borrowedNight struct{ contacts.Night }

const nightAddress protocol.Address = "http://" + hostAddress + ":8737/"

func (borrowedNight) Start(string, bool) error { return nil }
func (borrowedNight) Visited() bool            { return true }
func (borrowedNight) Entrances() []contacts.Entrance {
	return []contacts.Entrance{{Address: nightAddress}}
}

func (borrowedNight) Dial() client.Socket {
	return client.WebSockets(func() {})("ws" + strings.TrimPrefix(string(nightAddress), "http") + protocol.SocketPath)
}

func openBigScreen(t testing.TB, w wifi, size image.Point, settings string) *bigScreen {
	s := &bigScreen{TB: t, x: newXSession(t, size)}
	twinSaves := new(store.Memory)
	for _, saves := range []store.Backend{store.Folder(s.x.home), twinSaves} {
		check(t, saves.Write("settings.json", []byte(settings)))
		store.Kind[string]("keys").Settle(store.Open(saves, time.Now), string(contacts.Here), "the-key-of-the-window-and-its-twin")
	}
	s.twin = playtest.Return(twinSaves, size, playtest.Mouse)
	s.twin.Net.Night, s.twin.Quit = borrowedNight{}, func() {}
	s.twin.Menu.Layout(s.twin.Stage.Size())
	s.x.env = append(s.x.env, "PYRAMIDS_HOME="+s.x.home)
	s.x.start(w.onHost(builtProgram(t)))
	s.x.do("search", "--sync", "--onlyvisible", "--name", "Pyramids$")
	t.Cleanup(func() { s.photograph("last") })
	return s
}

func (s *bigScreen) photograph(moment string) (path string) {
	path = filepath.Join(os.Getenv(inRoom), moment+"-big-screen.png")
	s.x.photograph(path)
	return path
}

// host sets up a table, and gives the link that a scanner reads from the screen.
func (s *bigScreen) host(choices ...string) (link string) {
	s.tap("Play with friends", "Host here", "This computer: Big screen")
	s.tap(choices...)
	s.click("Invite friends")
	eventually(s.TB, "a QR code", func() bool {
		read, _ := s.x.run(need(s.TB, "zbarimg"), "--quiet", "--raw", "-Sdisable", "-Sqrcode.enable", s.photograph("1-invitation"))
		link = strings.TrimSpace(read)
		return link != ""
	})
	s.show(link)
	return link
}

// show takes the twin to the table that the window has made.
func (s *bigScreen) show(link string) {
	s.twin.Stage.Home()
	s.twin.Stage.Pasted(link + "&watch")
}

// tap clicks in both the window and its twin.
func (s *bigScreen) tap(names ...string) {
	s.Helper()
	for _, name := range names {
		s.click(name)
		s.twin.Tap(name)
	}
}

// click is for the window alone. It waits for the button to be still, and afterwards for it to change.
func (s *bigScreen) click(name string) {
	s.Helper()
	button := s.find(name)
	s.x.do(mouseTo(s.onScreen(button.Centre()))...)
	face := s.bandOf(button)
	before := s.awaitStill(face)
	s.x.do("click", "1")
	eventually(s.TB, "an answer to the click on "+name, func() bool { return !slices.Equal(s.x.pixels(face), before) })
}

// find turns the wheel in both, as far as it takes to bring a button into view.
func (s *bigScreen) find(name string) geom.Rect {
	s.Helper()
	eventually(s.TB, "the twin to show "+name, func() bool {
		s.twin.Today = time.Now()
		s.twin.Wait(1)
		return s.twin.Ready(name)
	})
	if scroller := s.twin.Find(name).Scroller(); scroller != nil {
		s.scrollTo(name, scroller.Content.Parent().Bounds())
	}
	return s.twin.Find(name).Bounds()
}

func (s *bigScreen) scrollTo(name string, view geom.Rect) {
	const up, down = "4", "5" // the wheel, as X numbers its buttons
	var turns []string
	s.twin.Point(input.Move, view.Centre())
	s.twin.Until(name+" to scroll into view", func() bool {
		switch button := s.twin.Find(name).Bounds(); {
		case button.At(0, 0.1).Y < view.Y:
			turns = append(turns, "click", up)
			s.twin.Step(input.Frame{Wheel: -1})
		case button.At(0, 0.9).Y > view.Bottom():
			turns = append(turns, "click", down)
			s.twin.Step(input.Frame{Wheel: 1})
		default:
			return true
		}
		return false
	})
	if len(turns) > 0 {
		s.x.do(mouseTo(s.onScreen(view.Centre()))...)
		before := s.awaitStill(s.bandOf(view))
		s.x.do(turns...)
		eventually(s.TB, "the page to scroll", func() bool { return !slices.Equal(s.x.pixels(s.bandOf(view)), before) })
	}
}

func (s *bigScreen) bandOf(r geom.Rect) image.Rectangle {
	return image.Rectangle{Min: s.onScreen(r.At(0.01, 0.2)), Max: s.onScreen(r.At(0.99, 0.8))}
}

// awaitStill waits until something has been drawn in an area, and has stayed for longer than any button is wary.
func (s *bigScreen) awaitStill(area image.Rectangle) (still []byte) {
	s.Helper()
	var since time.Time
	eventually(s.TB, "the big screen to be still", func() bool {
		if now := s.x.pixels(area); !slices.Equal(now, still) {
			still, since = now, time.Now()
		}
		blank := slices.Equal(still[4:], still[:len(still)-4])
		return !blank && time.Since(since).Seconds() > scenes.ImpatientGap+0.3
	})
	return still
}

func (s *bigScreen) onScreen(at geom.Vec) image.Point {
	at = at.Mul(s.twin.Stage.Density())
	return image.Pt(int(at.X), int(at.Y))
}

// watch oversees the table of a link from the phones' side.
func (s *bigScreen) watch(link string) *overseer {
	way, err := protocol.ParseInvitation(link)
	check(s.TB, err)
	return oversee(s.TB, connect(s.TB, way.Server, "Overseer").Watch(way.Table), filepath.Join(s.x.home, "night"))
}
