package servertest

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"pyramids/internal/online/client"
	"pyramids/internal/online/night"
)

// Machine is a host's computer on made-up networks. It really listens on loopback alone.
type Machine struct {
	Config night.Config

	t          testing.TB
	interfaces atomic.Pointer[[]night.Interface]
	caller     atomic.Pointer[netip.Addr]
}

// NewMachine has a web game, and is on the Wi-Fi as 192.168.1.20, as are all who call it.
func NewMachine(t testing.TB) *Machine {
	m := &Machine{t: t}
	page := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "the game") })
	m.Config = night.Config{
		Folder: t.TempDir(), Site: func() http.Handler { return page }, Ports: []uint16{0}, Listen: m.listen,
		Interfaces: func() []night.Interface { return *m.interfaces.Load() }, Gap: 5 * time.Millisecond, Wake: func() {},
	}
	m.Connect("wlan0 192.168.1.20/24")
	m.CallFrom("192.168.1.50")
	return m
}

// Night is that of one window. It stops when the test ends.
func (m *Machine) Night() *night.Night {
	n := night.New(m.Config)
	m.t.Cleanup(n.Stop)
	return n
}

// Connect replaces the interfaces. Each is a name, a space and a prefix.
func (m *Machine) Connect(interfaces ...string) {
	var all []night.Interface
	for _, written := range interfaces {
		name, prefix, _ := strings.Cut(written, " ")
		all = append(all, night.Interface{Name: name, Prefix: netip.MustParsePrefix(prefix)})
	}
	m.interfaces.Store(&all)
}

// CallFrom sets the address that connections seem to come from.
func (m *Machine) CallFrom(address string) { m.caller.Store(new(netip.MustParseAddr(address))) }

// Loopback is the host and port that really answer for a URL on a made-up network.
func Loopback(url string) string {
	port, _, _ := strings.Cut(url[strings.LastIndex(url, ":")+1:], "/")
	return "127.0.0.1:" + port
}

// DialLoopback is a client.Dialer for a Machine's guests.
func DialLoopback(url string) client.Socket {
	return client.WebSockets(func() {})("ws://" + Loopback(url) + url[strings.LastIndex(url, "/"):])
}

func (m *Machine) listen(port uint16) (net.Listener, error) {
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return nil, err
	}
	return disguiser{listener, m}, nil
}

type disguiser struct {
	net.Listener
	machine *Machine
}

func (d disguiser) Accept() (net.Conn, error) {
	conn, err := d.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return disguised{conn, *d.machine.caller.Load()}, nil
}

type disguised struct {
	net.Conn
	from netip.Addr
}

func (d disguised) RemoteAddr() net.Addr {
	return net.TCPAddrFromAddrPort(netip.AddrPortFrom(d.from, 1))
}
