package night

import (
	"context"
	"net"
	"net/netip"
	"slices"
)

// doorman turns the internet away, and notes when another device comes in.
type doorman struct {
	net.Listener
	night   *Night
	hosting context.Context
}

func (d doorman) Accept() (net.Conn, error) {
	for {
		conn, err := d.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if d.admit(addressOf(conn.RemoteAddr()).Addr()) {
			return guest{conn, context.AfterFunc(d.hosting, func() { _ = conn.Close() })}, nil
		}
		_ = conn.Close()
	}
}

// guest is a connection that ends with the hosting, so that the window never waits for a download or an idle browser.
type guest struct {
	net.Conn
	forget func() bool
}

func (g guest) Close() error {
	g.forget()
	return g.Conn.Close()
}

func (d doorman) admit(from netip.Addr) bool {
	interfaces := *d.night.interfaces.Load()
	own := from.IsLoopback() || slices.ContainsFunc(interfaces, func(f Interface) bool { return f.Prefix.Addr() == from })
	near := from.IsPrivate() || slices.ContainsFunc(interfaces, func(f Interface) bool { return f.Prefix.Contains(from) })
	if near && !own {
		d.night.visited.Store(true)
	}
	return own || near
}

func addressOf(address net.Addr) netip.AddrPort {
	parsed, _ := netip.ParseAddrPort(address.String()) // one that cannot be read is on no network
	return parsed
}
