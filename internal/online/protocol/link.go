package protocol

import (
	"net/netip"
	"net/url"
	"path"
	"regexp"
	"strings"

	"pyramids/internal/fault"
)

// Address is a server's scheme, host, port and path, written in one way only. It ends with a slash.
type Address string

const longestAddress = 300

var errAddress = fault.New("a server's address looks like https://games.example.org or 192.168.1.20:8080")

// ParseAddress reads an address as people type it. With no scheme, a bare machine's is http and a site's is https.
func ParseAddress(typed string) (Address, error) {
	typed = strings.TrimSpace(typed)
	guessed := !strings.Contains(typed, "://")
	if guessed {
		typed = "https://" + typed
	}
	u, err := url.Parse(typed)
	if err != nil || len(typed) > longestAddress || u.Hostname() == "" || u.User != nil || u.Scheme != "http" && u.Scheme != "https" {
		return "", errAddress
	}
	host := strings.ToLower(u.Host)
	if guessed && isBareMachine(u) {
		u.Scheme = "http"
	}
	host = strings.TrimSuffix(host, map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
	folder := strings.TrimSuffix(path.Clean("/"+strings.TrimSuffix(u.Path, "index.html")), "/") + "/"
	return Address((&url.URL{Scheme: u.Scheme, Host: host, Path: folder}).String()), nil
}

func isBareMachine(u *url.URL) bool {
	_, err := netip.ParseAddr(u.Hostname())
	bare := err == nil || !strings.Contains(u.Hostname(), ".") || strings.HasSuffix(u.Hostname(), ".local")
	return u.Port() != "443" && (bare || u.Port() != "")
}

// Secure reports whether the address is an https one.
func (a Address) Secure() bool { return strings.HasPrefix(string(a), "https:") }

// Socket is the address of the server's WebSocket.
func (a Address) Socket() string { return "ws" + strings.TrimPrefix(string(a), "http") + SocketPath }

// Shown is the address without what nobody needs to read.
func (a Address) Shown() string {
	return strings.TrimSuffix(strings.TrimPrefix(string(a), "https://"), "/")
}

// Invitation is the way to a table.
type Invitation struct {
	// Server is empty if the link did not name one.
	Server Address
	Table  Code
	// Pass, if set, lets a second device share a seat.
	Pass string
}

// Fragment is the part of the link after its #.
func (i Invitation) Fragment() string {
	if i.Pass == "" {
		return "table=" + i.Table.Shown()
	}
	return "table=" + i.Table.Shown() + "&pass=" + i.Pass
}

// Link is what is sent to a friend.
func (i Invitation) Link() string { return string(i.Server) + "#" + i.Fragment() }

var link = regexp.MustCompile(`(?i)(?:(https?://[^\s#<>"]+|[^\s#<>"(]*)(?:#|%23)|^\s*)table=([\w-]*)(?:&(?:amp;)?pass=(\w{1,64}))?`)

// IsInvitation reports whether a text is meant as a table's link, even if it has a mistake.
func IsInvitation(text string) bool { return link.MatchString(text) }

// ParseInvitation finds a table's link, or just its fragment, among whatever was pasted with it.
func ParseInvitation(text string) (invitation Invitation, err error) {
	found := link.FindStringSubmatch(text)
	if found == nil {
		return invitation, errCode
	}
	if found[1] != "" {
		if invitation.Server, err = ParseAddress(found[1]); err != nil {
			return invitation, err
		}
	}
	invitation.Pass = found[3]
	invitation.Table, err = ParseCode(found[2])
	return invitation, err
}

// ParseWay reads a table's link, or its bare code.
func ParseWay(text string) (Invitation, error) {
	if IsInvitation(text) {
		return ParseInvitation(text)
	}
	code, err := ParseCode(text)
	return Invitation{Table: code}, err
}
