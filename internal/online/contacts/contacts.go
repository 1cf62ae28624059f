// Package contacts is this device's dealings with servers: its key for each, those that the player has agreed to, and their sessions.
package contacts

import (
	"cmp"
	"crypto/rand"
	"maps"
	"reflect"
	"slices"
	"time"

	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
	"pyramids/internal/store"
)

// Both are kept under a server's address, and neither is carried into a backup.
const (
	keys store.Kind[string] = "keys"
	// A choice is whether the server was used or dropped.
	choices store.Kind[decision] = "servers"
)

const (
	used, dropped = "used", "dropped"

	// MostServers is how many of the latest servers are asked for the player's tables.
	MostServers = 8
	listingGap  = 15 * time.Second
	// linger is time enough for a last request, such as leaving, to get through.
	linger = time.Minute
)

// Book contacts no server until Open is called for it.
type Book struct {
	saves    *store.Store
	dial     client.Dialer
	contacts map[protocol.Address]*contact
}

type contact struct {
	session *client.Session
	state   client.State
	tables  []protocol.Summary
	changed bool
	listing bool
	listAt  time.Time
	needed  time.Time
}

// Table is one of the player's tables.
type Table struct {
	Server protocol.Address
	protocol.Summary
}

func New(saves *store.Store, dial client.Dialer) *Book {
	return &Book{saves: saves, dial: dial, contacts: map[protocol.Address]*contact{}}
}

// Known reports whether the player has agreed to a server.
func (b *Book) Known(server protocol.Address) bool {
	return choices.Get(b.saves, string(server))[1] == used
}

// Servers is those that the player has agreed to, from the one used last.
func (b *Book) Servers() (servers []protocol.Address) {
	all := choices.All(b.saves)
	for written, choice := range all {
		if server, err := protocol.ParseAddress(written); err == nil && choice[1] == used {
			servers = append(servers, server)
		}
	}
	slices.SortFunc(servers, func(x, y protocol.Address) int {
		return cmp.Or(cmp.Compare(all[string(y)][0], all[string(x)][0]), cmp.Compare(x, y))
	})
	return servers[:min(len(servers), MostServers)]
}

// Use makes a server known, and the latest.
func (b *Book) Use(server protocol.Address) { b.choose(server, used) }

// Drop stops contacting a server until the player agrees to it again. Its key is kept, and so its seats are.
func (b *Book) Drop(server protocol.Address) {
	b.choose(server, dropped)
	b.close(server)
}

func (b *Book) choose(server protocol.Address, what string) {
	earlier := slices.Collect(maps.Values(choices.All(b.saves)))
	choices.Add(b.saves, string(server), decided(what, b.saves.Now(), earlier...))
}

func (b *Book) key(server protocol.Address) string {
	if key := keys.Get(b.saves, string(server)); key != "" {
		return key
	}
	return keys.Settle(b.saves, string(server), rand.Text())
}

// Open gives a session with a server, which is tried at once, and asked afresh for the player's tables.
func (b *Book) Open(server protocol.Address, name string) *client.Session {
	c := b.contacts[server]
	if c == nil || c.session.State() == client.Rejected {
		c = &contact{session: client.NewSession(server, b.key(server), name, b.dial)}
		b.contacts[server] = c
	}
	c.needed, c.listAt = b.saves.Now(), time.Time{}
	c.session.Rename(name)
	c.session.RetryNow()
	return c.session
}

func (b *Book) close(server protocol.Address) {
	if c := b.contacts[server]; c != nil {
		c.session.Close()
		delete(b.contacts, server)
	}
}

// Idle reports whether no server is being contacted.
func (b *Book) Idle() bool { return len(b.contacts) == 0 }

// RetryNow cuts every back-off short, and has the tables listed again.
func (b *Book) RetryNow() {
	for _, c := range b.contacts {
		c.session.RetryNow()
		c.listAt = time.Time{}
	}
}

// Tick runs the sessions, and reports whether any one's state or tables have changed.
// It ends those that are not in use and have no game to wait for.
func (b *Book) Tick(now time.Time, inUse func(*client.Session) bool) (changed bool) {
	for server, c := range b.contacts {
		c.session.Tick(now)
		c.list(now)
		changed = changed || c.changed || c.state != c.session.State()
		c.changed, c.state = false, c.session.State()
		if inUse(c.session) || slices.ContainsFunc(c.tables, func(t protocol.Summary) bool { return t.Phase != protocol.Over }) {
			c.needed = now
		}
		if now.Sub(c.needed) > linger {
			b.close(server)
		}
	}
	return changed
}

func (c *contact) list(now time.Time) {
	if c.listing || now.Before(c.listAt) || c.session.State() != client.Online {
		return
	}
	c.listing, c.listAt = true, now.Add(listingGap)
	c.session.Ask(protocol.Request{Do: protocol.Tables}, func(reply protocol.Reply) {
		c.listing = false
		if reply.Error == "" && !reflect.DeepEqual(reply.Tables, c.tables) {
			c.tables, c.changed = reply.Tables, true
		}
	})
}

// Tables is the player's, at the servers that are open: those where it is their turn, the other unfinished ones, and then the rest.
func (b *Book) Tables() (tables []Table) {
	for _, server := range slices.Sorted(maps.Keys(b.contacts)) {
		for _, summary := range gathered(b.contacts[server].tables) {
			tables = append(tables, Table{server, summary})
		}
	}
	slices.SortStableFunc(tables, func(x, y Table) int {
		return cmp.Or(cmp.Compare(y.urgency(), x.urgency()), y.Changed.Compare(x.Changed))
	})
	return tables
}

// gathered has a tournament stand for its games, and wait for the player when one of them does.
func gathered(all []protocol.Summary) []protocol.Summary {
	tables, listed := slices.Clone(all), map[protocol.Code]bool{}
	for i, t := range tables {
		listed[t.Table] = t.Tournament
		if slices.ContainsFunc(all, func(game protocol.Summary) bool { return game.PartOf == t.Table && game.YourTurn() }) {
			tables[i].Actor = t.You
		}
	}
	return slices.DeleteFunc(tables, func(t protocol.Summary) bool { return listed[t.PartOf] || t.PartOf != "" && t.Phase == protocol.Over })
}

func (t Table) urgency() int {
	switch {
	case t.YourTurn():
		return 2
	case t.Phase != protocol.Over:
		return 1
	default:
		return 0
	}
}

// YourTurn reports whether any listed table waits for the player.
func (b *Book) YourTurn() bool {
	for _, c := range b.contacts {
		if slices.ContainsFunc(c.tables, protocol.Summary.YourTurn) {
			return true
		}
	}
	return false
}
