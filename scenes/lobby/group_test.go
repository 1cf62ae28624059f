package lobby_test

import (
	"net"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pyramids/internal/online/client"
	"pyramids/internal/seat"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/rules/flaming/bot"
	"pyramids/scenes/play"
)

// deaf is a listener that nobody reaches. Guests use the host's own way in, so that time can be simulated.
type deaf chan struct{}

func (d deaf) Accept() (net.Conn, error) {
	<-d
	return nil, net.ErrClosed
}

func (d deaf) Close() error {
	select {
	case <-d:
	default:
		close(d)
	}
	return nil
}

func (deaf) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 8737} }

func (d *device) seat() seat.Seat { return d.Stage.Top().(*play.Screen).Seat() }

func (d *device) racing() bool { return d.atTable() && d.Ready("Stop here") }

func (d *device) stops() {
	d.await("the race", d.racing)
	d.tap("Stop here", "Stop here")
	d.await("the stop", func() bool { return !d.racing() })
}

func TestAGroupGoesFromTilesToARaceToATournamentByOneLink(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e := newEvening(t)
		e.pace = 100 * time.Millisecond
		e.machine.Config.Listen = func(uint16) (net.Listener, error) { return make(deaf), nil }
		tv, link := e.hosts("This computer: Big screen", "Options", "Short game", "OK")
		e.dial = func(string) client.Socket { return tv.Net.Night.Dial() }
		reload := func(d *device) *device {
			fragment := d.Menu.Friends.Fragment()
			d.close()
			d = e.device(d.saves, d.Means)
			d.Stage.Receive([]byte(fragment))
			return d
		}
		ana, ben := e.scans(link, "Ana"), e.scans(link, "Ben")
		tv.tap("Start")
		tv.await("the tiles", func() bool { return tv.atTable() && ana.atTable() && ben.atTable() })
		cy := e.scans(link, "Cy")
		cy.tap("Watch")
		cy = reload(cy)
		cy.hears("Waiting for Ana.")
		tv.Heard, ana.Heard, ben.Heard = nil, nil, nil

		seats := []seat.Seat{ana.seat(), ben.seat()}
		for !seats[0].View().Won() {
			before := seats[0].View()
			mover := seats[before.Actor()]
			mover.Send(bot.Choose(mover.View().Tiles.View, rules.Adept))
			ana.await("the move", func() bool { return min(seats[0].View().Played, seats[1].View().Played) > before.Played })
		}
		tv.tap("Another game", "Solitaire race", "Bring everyone")
		tv.await("the watcher to be seated", func() bool { return cy.HasHeard("Cy: You.") })
		tv.tap("Start")
		for _, d := range []*device{ana, ben, cy} {
			d.stops()
		}

		tv.tap("Another game", "Format: Tournament", "Bring everyone")
		dee := e.scans(link, "Dee") // two tables behind
		tv.await("everyone", func() bool { return tv.HasHeard("Dee: Here.") && ana.HasHeard("Dee: Here.") })
		tournament := dee.Menu.Friends.Fragment()
		tv.tap("Start")
		ana.await("the standings", func() bool { return ana.Ready("Menu") })
		ana.tap("Menu") // she is taken from under it
		for round := range 3 {
			dee.await("the round", dee.racing)
			if round == 1 {
				dee = reload(dee)
				watchAGame(tv)
			}
			for _, d := range []*device{ana, ben, cy, dee} {
				d.stops()
			}
		}
		tv.tap("Another game", "Flaming Pyramids", "Format: One table")
		ben.await("the podium", func() bool {
			return ben.HasHeard("Final standings")
		})
		if got := ben.Menu.Friends.Fragment(); got != tournament {
			t.Errorf("Ben is at %q, not %q", got, tournament)
		}
		tv.tap("Options", "Seats: 3", "OK", "Bring everyone", "Start")
		tv.await("the tiles again", func() bool { return !slices.ContainsFunc(e.devices, func(d *device) bool { return !d.atTable() }) })
		if fragment := dee.Menu.Friends.Fragment(); fragment != cy.Menu.Friends.Fragment()+"&wait" {
			t.Errorf("the one who does not fit is at %q", fragment)
		}
		for _, d := range []*device{tv, ana, ben, cy} {
			if d.HasHeard("Connecting") {
				t.Errorf("a page flashed between games: %q", d.Heard)
			}
		}
	})
}

// watchAGame has a big screen open a game of the round, and come back.
func watchAGame(tv *device) {
	if tv.atTable() {
		tv.party.Fatal("the big screen has left the standings")
	}
	var game string
	tv.await("a game to open", func() bool {
		for n := range tv.Stage.Top().Core().Root.Visible {
			if n.Tap != nil && strings.HasPrefix(n.Name, "Watch") {
				game = n.Name
			}
		}
		return game != ""
	})
	tv.tap(game)
	tv.await("the game", tv.atTable)
	tv.tap("Menu", "Standings")
	tv.await("the standings", func() bool { return tv.Ready(game) })
}

func TestABrowserBecomesTheBigScreenInOneTap(t *testing.T) {
	e := newEvening(t)
	host, link := e.hosts()
	tv := e.device(new(store.Memory), playtest.Gamepad)
	tv.Stage.Pasted(link)
	tv.tap("Big screen")
	host.hears("Watching: 1")
	ben := e.scans(link, "Ben")
	ben.hears("Ben: You.")
	ben.tap("Big screen")
	host.hears("Watching: 2")
	ben.tap("Take a seat")
	host.tap("Start")
	tv.await("the game", tv.atTable)
	if !tv.Stage.Distant || ben.Stage.Distant || !strings.HasSuffix(tv.Menu.Friends.Fragment(), "&watch") {
		t.Error(tv.Stage.Distant, ben.Stage.Distant, tv.Menu.Friends.Fragment())
	}
}

func TestAHostAddsComputersAndStartsWithoutCountingHeads(t *testing.T) {
	e := newEvening(t)
	host := e.window(new(store.Memory), playtest.Keyboard)
	host.tap("Play with friends", "Host here", "Invite friends")
	if host.hears("Waiting for 1 more player."); host.Ready("Start") {
		t.Error("one can start alone")
	}
	host.tap("Seat 2: Seat a computer", "How many: 3", "Bek the Adept")
	host.hears("Room for 2 more")
	host.tap("Start")
	host.await("the table", host.atTable)
	if players := host.seat().View().Tiles.Players; len(players) != 4 {
		t.Error(players)
	}
}
