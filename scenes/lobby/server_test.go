package lobby_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
	"pyramids/internal/seat"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/internal/testing/servertest"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming/bot"
	"pyramids/scenes"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/play"
)

// party is several devices at a real server. While one waits, all of them run.
type party struct {
	*testing.T
	server  *servertest.Server
	devices []*device
	// pace is how much simulated time a frame takes, if time is simulated.
	pace time.Duration
	dial client.Dialer
}

type device struct {
	*playtest.Player
	party   *party
	saves   *store.Memory
	sockets []client.Socket
}

func newParty(t *testing.T) *party { return &party{T: t, server: servertest.Start(t)} }

// open starts the page that the server serves.
func (p *party) open(saves *store.Memory, means playtest.Means) *device {
	d := &device{Player: playtest.Return(saves, image.Pt(1280, 800), means), party: p, saves: saves}
	d.Net = scenes.Network{Home: p.server.Address, Dial: func(url string) client.Socket {
		d.sockets = append(d.sockets, client.WebSockets(func() {})(url))
		return d.sockets[len(d.sockets)-1]
	}}
	p.devices = append(p.devices, d)
	p.Cleanup(d.close)
	return d
}

func (d *device) close() {
	d.Stage.Close()
	d.party.devices = slices.DeleteFunc(d.party.devices, func(other *device) bool { return other == d })
	for _, socket := range d.sockets {
		socket.Close()
	}
}

// reload keeps only what is stored, and the page's address.
func (d *device) reload() *device {
	fragment := d.Menu.Friends.Fragment()
	d.close()
	again := d.party.open(d.saves, d.Means)
	again.Stage.Receive([]byte(fragment))
	return again
}

func (d *device) await(what string, done func() bool) {
	d.party.Helper()
	for start := time.Now(); !done(); time.Sleep(max(time.Millisecond, d.party.pace)) {
		if time.Since(start) > 20*time.Second+1000*d.party.pace {
			d.party.Fatalf("gave up waiting for %s; last heard %q", what, d.Heard[max(0, len(d.Heard)-4):])
		}
		for _, each := range d.party.devices {
			each.Today = each.Today.Add(max(5*time.Millisecond, d.party.pace))
			each.Step(input.Frame{})
		}
	}
}

func (d *device) tap(names ...string) {
	d.party.Helper()
	for _, name := range names {
		d.await(name, func() bool { return d.Ready(name) })
		d.Tap(name)
	}
}

// hears waits for words, and then forgets all that was heard.
func (d *device) hears(words string) {
	d.party.Helper()
	d.await(words, func() bool { return d.HasHeard(words) })
	d.Heard = nil
}

func (d *device) atTable() bool {
	_, is := d.Stage.Top().(*play.Screen)
	return is
}

// host makes a table of so many seats, and gives its link.
func (p *party) host(means playtest.Means, seats string) (*device, string) {
	d := p.open(new(store.Memory), means)
	d.Stage.Settings.Owner.Name, d.Stage.Settings.Owner.Known = "Ana", true
	d.tap("Play with friends", "Host a table", "Options", "Seats: "+seats, "OK", "Invite friends", "Copy a link for this computer")
	return d, d.Clipboard
}

// arrive opens a link on a new device, and gives a name.
func (p *party) arrive(link, name string) *device {
	d := p.open(new(store.Memory), playtest.Touch)
	d.Stage.Pasted("Come and play! " + link + " See you there.")
	d.Type("Your name", name)
	d.tap("Take a seat")
	return d
}

func (p *party) duel() (ana, ben *device, link string) {
	ana, link = p.host(playtest.Mouse, "2")
	ben = p.arrive(link, "Ben")
	ana.tap("Start")
	ana.await("both tables", func() bool { return ana.atTable() && ben.atTable() })
	return ana, ben, link
}

func TestAHostSeatsAFriendAndAComputerAndStarts(t *testing.T) {
	for _, means := range []playtest.Means{playtest.Mouse, playtest.Touch, playtest.Keyboard, playtest.Gamepad} {
		t.Run(string(means), func(t *testing.T) {
			p := newParty(t)
			ana, link := p.host(means, "3")
			ben := p.arrive(link, "<b>{name}%s")
			ana.hears("<b>{name}%s: Here.")
			if ben.Find("Start") != nil || ben.Find("Seat 3: Seat a computer") != nil {
				t.Error("a guest has the host's buttons")
			}
			ana.tap("Seat 3: Seat a computer")
			ana.tap(text.RivalInFull(rules.Novice), "Start")
			ana.await("both tables", func() bool { return ana.atTable() && ben.atTable() })
			if a, b := ana.Menu.Friends.Title(), ben.Menu.Friends.Title(); a != "Your turn · Pyramids" || b != "Pyramids" {
				t.Errorf("the titles are %q and %q", a, b)
			}
		})
	}
}

func TestAReloadReturnsToTheSeatWithNoQuestion(t *testing.T) {
	p := newParty(t)
	ana, link := p.host(playtest.Mouse, "2")
	ben := p.arrive(link, "Ben")
	ben.hears("Ben: You.")
	ben = ben.reload()
	ben.hears("Ben: You.")
	ana.tap("Start")
	ana.await("the table", ana.atTable)
	ana = ana.reload()
	ana.await("her turn", func() bool { return ana.atTable() && ana.Menu.Friends.YourTurn() })
}

func TestTheLobbyOutlastsARestartOfTheServer(t *testing.T) {
	p := newParty(t)
	ana, link := p.host(playtest.Mouse, "2")
	p.server.Stop()
	ana.hears("The connection is lost.")
	p.server.Restart()
	p.arrive(link, "Ben")
	ana.tap("Start")
	ana.await("the table", ana.atTable)
}

func TestLeavingFreesTheSeatAndPassesOnTheHosting(t *testing.T) {
	p := newParty(t)
	ana, link := p.host(playtest.Mouse, "2")
	ben := p.arrive(link, "Ben")
	ben.hears("Waiting for the host")
	ana.tap("Leave")
	ben.hears("Ben: You · Host.")
	if ana.Menu.Friends.Fragment() != "" || ben.Find("Seat 1: Seat a computer") == nil {
		t.Error("the leaver keeps the table's address, or her seat is not free")
	}
}

func TestSomeoneWhoIsRemovedIsToldSo(t *testing.T) {
	p := newParty(t)
	ana, link := p.host(playtest.Mouse, "2")
	ben := p.arrive(link, "Ben")
	ana.tap("Seat 2: Remove", "Remove")
	ben.hears("The host has removed you")
	ben.reload().hears("The host has removed you from this table.")
}

func TestAFullTableCanBeWatchedThroughAReload(t *testing.T) {
	p := newParty(t)
	_, _, link := p.duel()
	cy := p.arrive(link, "Cy")
	cy.tap("Watch")
	cy.hears("You are watching.")
	cy.reload().hears("You are watching.")
}

func TestALostSeatIsGivenOnlyByAgreementAndCanBeRetaken(t *testing.T) {
	for _, started := range []bool{false, true} {
		p := newParty(t)
		ana, link := p.host(playtest.Mouse, "2")
		ben := p.arrive(link, "Ben")
		ben.hears("Ben: You.")
		if started {
			ana.tap("Start")
			ana.await("the table", ana.atTable)
		}
		answer := func(button string) {
			if started {
				ana.tap("Answer")
			}
			ana.tap(button)
		}
		ben.close()
		phone := p.arrive(link, "Benny")
		phone.tap("I had a seat here", "Ben")
		answer("Refuse")
		phone.hears("did not give you the seat")
		phone.tap("I had a seat here", "Ben")
		answer("Agree")
		phone.hears(map[bool]string{false: ": You.", true: "Waiting for Ana."}[started])
		ben = p.open(ben.saves, playtest.Touch)
		ben.Stage.Receive([]byte(link))
		ben.hears("It is yours again.")
		phone.hears("Your seat has gone to another device.")
	}
}

func TestASpentPassLeavesTheAddress(t *testing.T) {
	p := newParty(t)
	ana, _, link := p.duel()
	ana.tap("Menu", "Play on another device", "Copy the link")
	phone := p.open(new(store.Memory), playtest.Touch)
	phone.Stage.Receive([]byte(ana.Clipboard))
	phone.await("her turn", func() bool { return phone.atTable() && phone.Menu.Friends.YourTurn() })
	if fragment := phone.Menu.Friends.Fragment(); !strings.HasSuffix(link, "#"+fragment) {
		t.Errorf("the address ends with %q", fragment)
	}
	phone = phone.reload()
	phone.await("her turn again", func() bool { return phone.atTable() && phone.Menu.Friends.YourTurn() })
	thief := p.open(new(store.Memory), playtest.Touch)
	thief.Stage.Receive([]byte(ana.Clipboard))
	thief.hears("This link is used up")
	if fragment := thief.Menu.Friends.Fragment(); strings.Contains(fragment, "pass") {
		t.Errorf("the address ends with %q", fragment)
	}
}

func TestATableIsListedAndItsTurnShownOnTheMenu(t *testing.T) {
	p := newParty(t)
	ana, _, link := p.duel()
	way, _ := protocol.ParseInvitation(link)
	ana.Stage.Home()
	ana.await("the title", func() bool { return strings.HasPrefix(ana.Menu.Friends.Title(), "Your turn") })
	ana.tap("Play with friends", "Table "+way.Table.Shown())
	ana.await("the table", ana.atTable)
}

func TestACodeIsTypedInAnyCase(t *testing.T) {
	p := newParty(t)
	_, link := p.host(playtest.Mouse, "2")
	way, _ := protocol.ParseInvitation(link)
	ben := p.open(new(store.Memory), playtest.Mouse)
	ben.Stage.Settings.Owner.Name, ben.Stage.Settings.Owner.Known = "Ben", true
	ben.tap("Play with friends")
	for _, try := range [][2]string{{"K3Q", "eight letters and digits"}, {"0000 0000", "There is no table 0000-0000"}, {strings.ToLower(string(way.Table)), "Ben: You."}} {
		if ben.Find("Code or link") == nil {
			ben.Press(ebiten.KeyEscape)
		}
		ben.Type("Code or link", try[0])
		ben.tap("Join")
		ben.hears(try[1])
	}
}

func TestARematchCarriesBothPlayersToTheNextTable(t *testing.T) {
	ana, ben, _ := newParty(t).duel()
	first := ana.Menu.Friends.Fragment()
	for _, d := range []*device{ana, ben} {
		d.Stage.Settings.Speed = 3
	}
	seats := []seat.Seat{ana.Stage.Top().(*play.Screen).Seat(), ben.Stage.Top().(*play.Screen).Seat()}
	for !seats[0].View().Won() {
		before := seats[0].View()
		mover := seats[before.Actor()]
		mover.Send(bot.Choose(mover.View().Tiles.View, rules.Adept))
		ana.await("the move", func() bool { return min(seats[0].View().Played, seats[1].View().Played) > before.Played })
	}
	ana.tap("Rematch")
	ben.tap("Rematch")
	ana.await("the next table", func() bool { return ana.Menu.Friends.Fragment() != first && ana.atTable() && ben.atTable() })
	ben.await("Ben's first move", func() bool { return ben.Stage.Top().(*play.Screen).Choosing() })
	if ben.Menu.Friends.Fragment() != ana.Menu.Friends.Fragment() || len(ben.Stage.Store.Results()) != 1 {
		t.Error(ben.Menu.Friends.Fragment(), ben.Stage.Store.Results())
	}
}
