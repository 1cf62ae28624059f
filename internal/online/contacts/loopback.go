package contacts

import (
	"net/netip"
	"net/url"
	"strings"

	"pyramids/internal/online/protocol"
)

// Loopback reports whether an address means this device, and so would lead a friend to their own.
func Loopback(server protocol.Address) bool {
	u, err := url.Parse(string(server))
	if err != nil {
		return false
	}
	ip, _ := netip.ParseAddr(u.Hostname())
	return ip.IsLoopback() || ip.IsUnspecified() || strings.HasSuffix("."+u.Hostname(), ".localhost")
}
