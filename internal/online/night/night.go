// Package night runs a server inside the desktop window, for the local network.
package night

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"pyramids/internal/online/contacts"
	"pyramids/internal/online/database"
	"pyramids/internal/online/protocol"
	"pyramids/internal/online/server"
	"pyramids/internal/online/site"
	"pyramids/internal/online/tables"
)

// Config is what a night needs of its machine.
type Config struct {
	Folder string
	// Site gives the web game, or nil.
	Site func() http.Handler
	// Ports is tried in order when a new one is needed.
	Ports  []uint16
	Listen func(port uint16) (net.Listener, error)
	// Interfaces is called again after each Gap, since networks come and go.
	Interfaces func() []Interface
	Gap        time.Duration
	// Wake is called, from any goroutine, when the host has news.
	Wake func()
}

// OnThisMachine listens on every IPv4 address.
func OnThisMachine(folder string, wake func()) Config {
	return Config{
		Folder: folder, Site: site.Handler, Ports: []uint16{8737, 8738, 8739, 18737, 28737},
		Listen:     func(port uint16) (net.Listener, error) { return net.Listen("tcp4", fmt.Sprintf(":%d", port)) },
		Interfaces: systemInterfaces, Gap: 2 * time.Second, Wake: wake,
	}
}

// Night is a contacts.Night. Its methods are for one goroutine.
type Night struct {
	config Config
	server *server.Server // nil unless it is hosting
	stop   func()
	// place is the chosen address, and the port. Browsers keep their keys by both.
	place netip.AddrPort

	interfaces atomic.Pointer[[]Interface]
	visited    atomic.Bool
}

// New touches neither the disk nor the network.
func New(config Config) *Night { return &Night{config: config} }

func (n *Night) Start(key string, newPort bool) error {
	n.Stop()
	found := n.survey()
	if len(found) == 0 {
		return contacts.ErrNoNetwork
	}
	db, err := database.Open(n.config.Folder)
	if errors.Is(err, database.ErrInUse) {
		return contacts.ErrOtherWindow
	} else if err != nil {
		return err
	}
	n.recall()
	listener, err := n.listen(newPort)
	if err != nil {
		return errors.Join(err, db.Close())
	}
	n.place = netip.AddrPortFrom(n.ordered()[0].Prefix.Addr(), addressOf(listener.Addr()).Port())
	if err := n.remember(); err != nil {
		return errors.Join(err, listener.Close(), db.Close())
	}
	n.serve(listener, db, tables.PlayerOf(key))
	return nil
}

// listen takes any failure for a busy port, as systems have several words for one.
func (n *Night) listen(newPort bool) (net.Listener, error) {
	ports := []uint16{n.place.Port()}
	if newPort || !n.place.IsValid() {
		ports = n.config.Ports
	}
	for _, port := range ports {
		if listener, err := n.config.Listen(port); err == nil {
			return listener, nil
		}
	}
	return nil, contacts.ErrPortBusy
}

func (n *Night) serve(listener net.Listener, db *database.DB, owner tables.Player) {
	s := server.New(server.Config{Database: db, Site: n.config.Site(), Owner: owner})
	ctx, cancel := context.WithCancel(context.Background())
	n.visited.Store(false)
	var running sync.WaitGroup
	running.Go(func() { _ = s.Listen(ctx, doorman{listener, n, ctx}) }) // if it fails, the host is told that nobody connects
	running.Go(func() { n.surveyUntil(ctx) })
	n.server, n.stop = s, func() {
		cancel()
		running.Wait()
		s.Close()
		_, _ = listener.Close(), db.Close() // every move was stored before anyone heard of it
	}
}

func (n *Night) Stop() {
	if n.server != nil {
		n.stop()
		n.server = nil
	}
}

func (n *Night) Visited() bool { return n.visited.Load() }

func (n *Night) survey() []Interface {
	found := usable(n.config.Interfaces())
	n.interfaces.Store(&found)
	return found
}

func (n *Night) surveyUntil(ctx context.Context) {
	for {
		select {
		case <-time.After(n.config.Gap):
			n.survey()
		case <-ctx.Done():
			return
		}
	}
}

// ordered has the chosen interface first, while it is there.
func (n *Night) ordered() []Interface {
	all := *n.interfaces.Load()
	if i := slices.IndexFunc(all, func(f Interface) bool { return f.Prefix.Addr() == n.place.Addr() }); i > 0 {
		return slices.Concat(all[i:i+1], all[:i], all[i+1:])
	}
	return all
}

func (n *Night) entrance(f Interface) contacts.Entrance {
	at := netip.AddrPortFrom(f.Prefix.Addr(), n.place.Port())
	return contacts.Entrance{Address: protocol.Address("http://" + at.String() + "/"), Network: f.Name}
}

func (n *Night) Entrances() (entrances []contacts.Entrance) {
	if n.server == nil {
		return nil
	}
	for _, f := range n.ordered() {
		entrances = append(entrances, n.entrance(f))
	}
	return entrances
}

func (n *Night) Choose(chosen contacts.Entrance) {
	for _, f := range n.ordered() {
		if n.entrance(f) == chosen {
			n.place = netip.AddrPortFrom(f.Prefix.Addr(), n.place.Port())
			n.visited.Store(false)
			_ = n.remember() // at worst, the host chooses again next time
		}
	}
}

func (n *Night) placeFile() string { return filepath.Join(n.config.Folder, "address.txt") }

// recall starts afresh if the file is missing or damaged.
func (n *Night) recall() {
	written, _ := os.ReadFile(n.placeFile())
	n.place, _ = netip.ParseAddrPort(strings.TrimSpace(string(written)))
}

func (n *Night) remember() error {
	return os.WriteFile(n.placeFile(), []byte(n.place.String()+"\n"), 0o600)
}
