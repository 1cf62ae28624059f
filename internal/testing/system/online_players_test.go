//go:build linux

package system

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"

	"pyramids/internal/online/protocol"
)

// windowGuest is a guest in a browser's real window.
type windowGuest struct {
	*guest
	window *headed
}

// invite starts a browser with the arguments that open a link, and gives a name there.
func (s *servedGame) invite(e webEngine, host reportingHost, size image.Point, name string, opening ...string) windowGuest {
	window := &headed{TB: s.T, host: host, x: newXSession(s.T, size)}
	window.x.start(exec.Command(need(s.T, e.programs()...), append(e.args(s.T, window.x.home, s.address), opening...)...))
	g := newGuest(s.T, window, name)
	g.awaitNameField()
	g.giveName()
	g.hears("Table's code")
	return windowGuest{g, window}
}

func (b *headed) key(name string)   { b.x.do("key", name) }
func (b *headed) write(text string) { b.x.do("type", text) }

func (g windowGuest) reloadPage() {
	old := g.look().Load
	g.key("F5")
	g.awaitPage("the game to start again", func(p pageReport) bool { return p.Load != old && p.Ready })
	g.said = 0
}

// joinAtDesktop runs `pyramids join`, and agrees to the server until the overseer has news of it.
func (o *overseer) joinAtDesktop(size image.Point, name, link string, joined func() bool) xSession {
	x := newXSession(o.TB, size)
	x.env = append(x.env, "PYRAMIDS_HOME="+x.home)
	settings := `{"format":1,"speed":3,"owner":{"known":true,"name":` + strconv.Quote(name) + `}}`
	check(o.TB, os.WriteFile(filepath.Join(x.home, "settings.json"), []byte(settings), 0o600))
	x.start(exec.Command(builtProgram(o.TB), "join", link))
	x.do("search", "--sync", "--onlyvisible", "--name", "Pyramids$")
	o.pressEnterUntil(x, name+" to join", joined)
	return x
}

// pressEnterUntil is for a desktop, which does not speak, so nothing tells when it is ready for a key.
func (o *overseer) pressEnterUntil(x xSession, what string, done func() bool) {
	o.Helper()
	const pause = time.Second // longer than any control is wary for
	pressed := time.Now()
	o.awaitNews(what, func(*protocol.News) bool {
		if !done() && time.Since(pressed) > pause {
			x.do("key", "Return")
			pressed = time.Now()
		}
		return done()
	})
}
