package night

import (
	"cmp"
	"net"
	"net/netip"
	"regexp"
	"slices"
)

// Interface is one of this machine's addresses, with the length of its network.
type Interface struct {
	Name   string
	Prefix netip.Prefix
}

// systemInterfaces asks only the system, and leaves out what it cannot read.
func systemInterfaces() (found []Interface) {
	const connected = net.FlagUp | net.FlagRunning
	all, _ := net.Interfaces()
	for _, each := range all {
		if each.Flags&connected != connected {
			continue
		}
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				found = append(found, Interface{each.Name, prefix})
			}
		}
	}
	return found
}

// usable is those that a guest might reach, from the likeliest. A self-assigned address means that no router has answered.
func usable(all []Interface) []Interface {
	kept := slices.DeleteFunc(slices.Clone(all), func(f Interface) bool {
		return !f.Prefix.Addr().Is4() || !f.Prefix.Addr().IsGlobalUnicast()
	})
	slices.SortStableFunc(kept, func(a, b Interface) int { return cmp.Compare(a.doubt(), b.doubt()) })
	return kept
}

var (
	// virtual matches the usual names of containers', virtual machines' and VPNs' interfaces.
	virtual     = regexp.MustCompile(`(?i)^(docker|br-|bridge|veth|virbr|lx[cd]|podman|vbox|vmnet|u?tun|tap|wg|zt|ppp)|virtual|vmware|vpn|tailscale|zerotier`)
	homeRouters = netip.MustParsePrefix("192.168.0.0/16")
)

func (f Interface) doubt() int {
	switch address := f.Prefix.Addr(); {
	case virtual.MatchString(f.Name):
		return 3
	case !address.IsPrivate():
		return 2
	case !homeRouters.Contains(address):
		return 1
	default:
		return 0
	}
}
