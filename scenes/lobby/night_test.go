package lobby_test

import (
	"image"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"pyramids/internal/online/client"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/internal/testing/servertest"
	"pyramids/scenes"
	"pyramids/scenes/pages"
)

// evening is a party with no server but the one in its host's window.
type evening struct {
	*party
	machine *servertest.Machine
}

func newEvening(t *testing.T) evening {
	return evening{&party{T: t, dial: servertest.DialLoopback}, servertest.NewMachine(t)}
}

func (e evening) device(saves *store.Memory, means playtest.Means) *device {
	d := &device{Player: playtest.Return(saves, image.Pt(1280, 800), means), party: e.party, saves: saves}
	d.Net = scenes.Network{Dial: func(url string) client.Socket {
		d.sockets = append(d.sockets, e.dial(url))
		return d.sockets[len(d.sockets)-1]
	}}
	d.FrameSeconds = max(d.FrameSeconds, e.pace.Seconds())
	e.devices = append(e.devices, d)
	e.Cleanup(d.close)
	return d
}

func (e evening) window(saves *store.Memory, means playtest.Means) *device {
	d := e.device(saves, means)
	d.Net.Night = e.machine.Night()
	return d
}

// hosts opens a window, and makes a table for two.
func (e evening) hosts(choices ...string) (host *device, link string) {
	host = e.window(new(store.Memory), playtest.Mouse)
	host.tap("Play with friends", "Host here", "Options", "Seats: 2", "OK")
	host.tap(choices...)
	host.tap("Invite friends", "Copy the link")
	return host, host.Clipboard
}

func (e evening) scans(link, name string) *device {
	d := e.device(new(store.Memory), playtest.Touch)
	d.Stage.Pasted(link)
	d.Type("Your name", name)
	d.tap("Connect")
	return d
}

// quits closes a window, as its close button does.
func (e evening) quits(d *device) {
	quit := false
	pages.Quit(d.Stage, func() { quit = true })
	if d.hears("Your guests will be cut off."); quit {
		e.Fatal("it quit without asking")
	}
	if d.tap("Quit"); !quit {
		e.Fatal("it did not quit")
	}
	d.close()
	d.Net.Night.Stop()
}

func (d *device) passes(seconds int) {
	until := d.Today.Add(time.Duration(seconds) * time.Second)
	d.await("time to pass", func() bool {
		d.Today = d.Today.Add(200 * time.Millisecond)
		return d.Today.After(until)
	})
}

func TestThreeClicksReachTheInvitationAndHostingShowsUntilItStops(t *testing.T) {
	for _, means := range []playtest.Means{playtest.Mouse, playtest.Touch, playtest.Keyboard, playtest.Gamepad} {
		t.Run(string(means), func(t *testing.T) {
			e := newEvening(t)
			host := e.window(new(store.Memory), means)
			if host.tap("Play with friends"); host.Stage.Sign() != "" || host.Net.Night.Entrances() != nil {
				t.Fatal("it hosts unasked")
			}
			host.tap("Host here", "Invite friends")
			host.hears("http://192.168.1.20:")
			host.tap("Copy the link")
			ben := e.scans(host.Clipboard, "Ben")
			host.hears("Ben: Here.")
			if host.Stage.Home(); host.Stage.Sign() != "Hosting" || host.Menu.Friends.Title() != "Hosting · Pyramids" {
				t.Error(host.Stage.Sign(), host.Menu.Friends.Title())
			}
			host.tap("Play with friends", "Stop hosting", "Stop hosting")
			ben.hears("The connection is lost.")
			if host.Stage.Sign() != "" || host.Find("Stop hosting") != nil || !host.Menu.Friends.Idle() || host.Find("Choose a server") != nil {
				t.Error("something of the night is left")
			}
		})
	}
}

func TestAGuestCannotMakeATable(t *testing.T) {
	e := newEvening(t)
	_, link := e.hosts()
	ben := e.scans(link, "Ben")
	ben.hears("Ben: You.")
	ben.Stage.Home()
	ben.tap("Play with friends", "Host a table", "Invite friends")
	ben.hears("only the host's computer makes tables")
}

func TestTheHostKeepsTheSeatAtEveryAddress(t *testing.T) {
	e := newEvening(t)
	e.machine.Connect("wlan0 192.168.1.20/24", "eth0 10.0.0.5/8")
	host, old := e.hosts()
	host.tap("Change address", host.Net.Night.Entrances()[1].Address.Shown(), "Copy the link")
	if want := strings.Replace(old, "192.168.1.20", "10.0.0.5", 1); host.Clipboard != want || want == old {
		t.Fatal(old, host.Clipboard)
	}
	host.Stage.Home()
	host.Heard = nil
	host.Stage.Pasted(old)
	host.hears("You · Host.")
}

func TestAClosedNightGoesOnAtTheSameAddress(t *testing.T) {
	e := newEvening(t)
	host, link := e.hosts()
	ben := e.scans(link, "Ben")
	host.tap("Start")
	host.await("both tables", func() bool { return host.atTable() && ben.atTable() })
	e.quits(host)
	ben.hears("Reconnecting…")
	host = e.window(host.saves, playtest.Mouse)
	host.tap("Play with friends", "Host here", "Table "+link[len(link)-9:])
	host.await("the host's turn, with Ben back", func() bool {
		ben.Menu.Friends.RetryNow()
		return host.atTable() && host.Menu.Friends.YourTurn() && host.Net.Night.Visited()
	})
}

func TestTheBigScreenGivesTheSeatsOutAgainAtANewAddress(t *testing.T) {
	e := newEvening(t)
	host, link := e.hosts("This computer: Big screen")
	ana := e.scans(link, "Ana")
	ana.hears("Ana: You.")
	ben := e.scans(link, "Ben")
	host.tap("Start")
	host.await("the tables", func() bool { return host.atTable() && ana.atTable() && ben.atTable() })
	e.quits(host)
	ana.close()
	ben.close()

	e.machine.Connect("wlan0 192.168.1.77/24")
	host = e.window(host.saves, playtest.Keyboard)
	host.tap("Play with friends", "Host here", "Table "+link[len(link)-9:], "Copy the link")
	if want := strings.Replace(link, ".20:", ".77:", 1); host.Clipboard != want {
		t.Fatal(link, host.Clipboard)
	}
	ana = e.scans(host.Clipboard, "Ana")
	ana.tap("I had a seat here", "Ana")
	host.tap("Agree")
	ana.await("her turn", func() bool { return ana.atTable() && ana.Menu.Friends.YourTurn() })
	host.tap("Close")
	ben = e.scans(host.Clipboard, "Ben")
	ben.tap("I had a seat here", "Ben")
	host.tap("Agree")
	host.await("the game, though Ana has said nothing", func() bool { return host.atTable() && ben.atTable() })
}

func TestEachObstacleGetsItsAdvice(t *testing.T) {
	e := newEvening(t)
	e.machine.Connect()
	host := e.window(new(store.Memory), playtest.Mouse)
	host.tap("Play with friends", "Host here")
	host.hears("not on a network")
	e.machine.Connect("wlan0 192.168.1.20/24")
	host.tap("Try again", "Invite friends", "Copy the link")
	if host.passes(30); host.Find("What to try") != nil {
		t.Error("the advice came too soon")
	}
	host.passes(30)
	host.tap("What to try")
	host.hears("firewall")
	host.tap("OK")
	e.scans(host.Clipboard, "Ben")
	host.await("the advice to go", func() bool { return host.Find("What to try") == nil })
	e.machine.Connect()
	if host.hears("not on a network"); host.Find("Copy the link") != nil {
		t.Error("a dead link is offered")
	}

	e.machine.Connect("wlan0 192.168.1.20/24")
	second := e.window(host.saves, playtest.Mouse)
	second.tap("Play with friends", "Host here")
	second.hears("Another Pyramids window")
	e.quits(host)
	squatter, err := net.Listen("tcp", servertest.Loopback(host.Clipboard))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = squatter.Close() }()
	second.tap("Try again")
	second.hears("Another program is using the port")
	second.tap("Use another port", "Table "+host.Clipboard[len(host.Clipboard)-9:])
	second.hears("You · Host.")
}

func TestABuildWithNoWebGameSaysSo(t *testing.T) {
	e := newEvening(t)
	e.machine.Config.Site = func() http.Handler { return nil }
	host := e.window(new(store.Memory), playtest.Mouse)
	host.tap("Play with friends", "Host here", "Invite friends")
	if host.hears("no web game"); host.Find("Copy the link") != nil {
		t.Error("a dead link is offered")
	}
}

func TestANewAddressInMidGameIsShownOnceAGuestDropsOut(t *testing.T) {
	e := newEvening(t)
	host, link := e.hosts()
	ben := e.scans(link, "Ben")
	host.tap("Start")
	host.await("both tables", func() bool { return host.atTable() && ben.atTable() })
	e.machine.Connect("wlan0 192.168.1.77/24")
	host.await("the new address", func() bool {
		return strings.Contains(string(host.Net.Night.Entrances()[0].Address), ".77:")
	})
	if host.passes(2); !host.atTable() {
		t.Fatal("the game was interrupted while everyone was there")
	}
	ben.close()
	host.hears("http://192.168.1.77:")
}
