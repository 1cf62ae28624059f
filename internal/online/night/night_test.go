package night_test

import (
	"errors"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"pyramids/internal/online/client"
	"pyramids/internal/online/contacts"
	"pyramids/internal/online/night"
	"pyramids/internal/online/protocol"
	"pyramids/internal/testing/servertest"
	"pyramids/rules"
)

const hostKey, guestKey = "the-secret-key-of-the-host", "the-secret-key-of-a-guest"

func start(t *testing.T, m *servertest.Machine) *night.Night {
	t.Helper()
	n := m.Night()
	if err := n.Start(hostKey, false); err != nil {
		t.Fatal(err)
	}
	return n
}

func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for began := time.Now(); !done(); time.Sleep(time.Millisecond) {
		if time.Since(began) > 20*time.Second {
			t.Fatal("gave up waiting for", what)
		}
	}
}

func ask(t *testing.T, dial client.Dialer, at protocol.Address, key string, request protocol.Request) protocol.Reply {
	t.Helper()
	session := client.NewSession(at, key, "Ana", dial)
	defer session.Close()
	var reply *protocol.Reply
	session.Ask(request, func(r protocol.Reply) { reply = &r })
	await(t, "a reply", func() bool {
		session.Tick(time.Now())
		return reply != nil
	})
	return *reply
}

func askAsHost(t *testing.T, n *night.Night, request protocol.Request) protocol.Reply {
	t.Helper()
	return ask(t, func(string) client.Socket { return n.Dial() }, contacts.Here, hostKey, request)
}

func first(n *night.Night) protocol.Address { return n.Entrances()[0].Address }

func servesPage(at protocol.Address) bool {
	browser := http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: 20 * time.Second}
	response, err := browser.Get("http://" + servertest.Loopback(string(at)))
	return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
}

var create = protocol.Request{Do: protocol.Create, Setup: protocol.Setup{Game: rules.Flaming, Seats: []protocol.Occupant{protocol.Human, protocol.Human}}}

func TestNothingIsTouchedBeforeStartOrOpenAfterStop(t *testing.T) {
	m := servertest.NewMachine(t)
	n := m.Night()
	files, _ := os.ReadDir(m.Config.Folder)
	if _, alive := n.Dial().Receive(); alive || len(files) > 0 || n.Entrances() != nil {
		t.Fatal(alive, files, n.Entrances())
	}
	n = start(t, m)
	at := first(n)
	if !servesPage(at) {
		t.Fatal("no page while hosting")
	}
	if n.Stop(); servesPage(at) {
		t.Fatal("a page after stopping")
	}
}

func TestOnlyTheHostsKeyMakesTablesEvenFromLoopback(t *testing.T) {
	m := servertest.NewMachine(t)
	m.CallFrom("127.0.0.1")
	n := start(t, m)
	if reply := ask(t, servertest.DialLoopback, first(n), guestKey, create); reply.Error != protocol.Forbidden {
		t.Errorf("a guest got %+v", reply)
	}
	if reply := askAsHost(t, n, create); reply.Table == "" {
		t.Errorf("the host got %+v", reply)
	}
}

func TestANightIsTakenUpAgainWithItsPortAddressAndTables(t *testing.T) {
	m := servertest.NewMachine(t)
	m.Connect("wlan0 192.168.1.20/24", "eth0 10.0.0.5/8")
	n := start(t, m)
	code, wired := askAsHost(t, n, create).Table, n.Entrances()[1]
	n.Choose(wired)
	n.Stop()
	n = start(t, m)
	if listed := askAsHost(t, n, protocol.Request{Do: protocol.Tables}).Tables; n.Entrances()[0] != wired || len(listed) != 1 || listed[0].Table != code {
		t.Error(n.Entrances(), listed)
	}
}

func TestABusyPortIsGivenUpOnlyWhenAsked(t *testing.T) {
	m := servertest.NewMachine(t)
	n := start(t, m)
	old := first(n)
	n.Stop()
	squatter, err := net.Listen("tcp", servertest.Loopback(string(old)))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = squatter.Close() }()
	if err := n.Start(hostKey, false); !errors.Is(err, contacts.ErrPortBusy) {
		t.Fatal(err)
	}
	if err := n.Start(hostKey, true); err != nil || first(n) == old || !servesPage(first(n)) {
		t.Fatal(err, n.Entrances())
	}
}

func TestASecondWindowCannotHost(t *testing.T) {
	m := servertest.NewMachine(t)
	start(t, m)
	if err := m.Night().Start(hostKey, false); !errors.Is(err, contacts.ErrOtherWindow) {
		t.Error(err)
	}
}

func TestADamagedAddressFileStopsNothing(t *testing.T) {
	m := servertest.NewMachine(t)
	if err := os.WriteFile(filepath.Join(m.Config.Folder, "address.txt"), []byte("\x00:port"), 0o600); err != nil {
		t.Fatal(err)
	}
	if !servesPage(first(start(t, m))) {
		t.Error("no page")
	}
}

func TestTheLikeliestAddressComesFirst(t *testing.T) {
	m := servertest.NewMachine(t)
	useless := []string{"lo 127.0.0.1/8", "eth1 169.254.3.4/16", "wlan0 fe80::1/64", "wlan0 2001:db8::1/64"}
	m.Connect(useless...)
	if err := m.Night().Start(hostKey, false); !errors.Is(err, contacts.ErrNoNetwork) {
		t.Fatal(err)
	}
	m.Connect(append(useless, "vboxnet0 192.168.56.1/24", "eth2 203.0.113.9/24", "eth0 10.0.0.5/8", "Wi-Fi 192.168.1.20/24")...)
	n := start(t, m)
	var names []string
	for _, entrance := range n.Entrances() {
		names = append(names, entrance.Network)
	}
	if !slices.Equal(names, []string{"Wi-Fi", "eth0", "eth2", "vboxnet0"}) {
		t.Error(names)
	}
	m.Connect()
	await(t, "the networks to go", func() bool { return len(n.Entrances()) == 0 })
}

func TestOnlyNeighboursGetInAndOnlyOthersCountAsVisitors(t *testing.T) {
	for from, want := range map[string][2]bool{
		"127.0.0.1": {true, false}, "203.0.113.9": {true, false}, "203.0.113.10": {true, true}, "192.168.7.7": {true, true}, "198.51.100.1": {false, false},
	} {
		m := servertest.NewMachine(t)
		m.Connect("eth0 203.0.113.9/24")
		m.CallFrom(from)
		n := start(t, m)
		if got := [2]bool{servesPage(first(n)), n.Visited()}; got != want {
			t.Errorf("from %s, served and visited are %v", from, got)
		}
	}
}
