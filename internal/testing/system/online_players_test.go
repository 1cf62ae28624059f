//go:build linux

package system

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"pyramids/internal/online/protocol"
	"pyramids/rules/flaming"
	"pyramids/scenes/tiles/tileboard"
)

// guest is a person at a browser's keyboard, who goes by what a screen reader would say. It has no twin.
type guest struct {
	*headed
	name string
}

// invite starts a browser with the arguments that open a link, and gives a name there.
func (s *servedGame) invite(e webEngine, host reportingHost, size image.Point, name string, opening ...string) guest {
	g := guest{&headed{T: s.T, host: host, x: newXSession(s.T, size)}, name}
	g.x.start(exec.Command(need(s.T, e.programs()...), append(e.args(s.T, g.x.home, s.address), opening...)...))
	s.Cleanup(func() {
		if s.Failed() {
			s.Logf("%s last heard %q", name, g.latest.Heard[max(0, len(g.latest.Heard)-8):])
		}
	})
	g.awaitPage("a field for the name", func(p pageReport) bool { return p.Ready && p.Editing })
	g.x.do("type", name)
	g.awaitPage("the name to arrive", func(p pageReport) bool { return p.Field == name })
	g.x.do("key", "Return")
	g.hears("Table's code")
	return g
}

func (g guest) hears(words string) {
	g.Helper()
	g.awaitPage(g.name+" to hear "+strconv.Quote(words), func(p pageReport) bool { return timesHeard(p.Heard, words) > 0 })
}

// press gives what a key makes the game say.
func (g guest) press(key string) (said []string) {
	g.Helper()
	before := len(g.look().Heard)
	g.x.do("key", key)
	g.awaitPage(g.name+" to hear an answer to "+key, func(p pageReport) bool { return len(p.Heard) > before })
	return g.latest.Heard[before:]
}

// choose presses a key, then Tab until a control has the focus, and then Enter.
func (g guest) choose(key, control string) {
	g.Helper()
	eventually(g.T, g.name+" to reach "+control, func() bool {
		said := g.press(key)
		key = "Tab"
		return slices.ContainsFunc(said, func(line string) bool { return strings.HasPrefix(line+",", control+",") })
	})
	g.awaitPage("a pause, which a fall's arrows need", func(p pageReport) bool { return p.Quiet > 0.8 })
	g.x.do("key", "Return")
}

// awaitTurn waits until the question for a position is the last thing said, and the table has settled.
func (g guest) awaitTurn(s flaming.State) {
	g.Helper()
	question := g.name + ", place a tile."
	if _, falling := s.Falling(); falling {
		question = g.name + ", does it fall left or right?"
	}
	g.awaitPage(g.name+"'s turn", func(p pageReport) bool {
		return len(p.Heard) > g.said && timesHeard(p.Heard[g.said:], question) > 0 && p.Quiet > 0.3
	})
}

func (g guest) play(s flaming.State, m flaming.Move) {
	g.Helper()
	g.awaitTurn(s)
	if view := s.View(s.Actor()); m.Fall == 0 {
		g.choose(handKey(&view, m.Tile), tileboard.SpotName(m.Cell))
	} else {
		g.choose("Tab", "Fall "+m.Fall.String())
	}
	g.said = len(g.latest.Heard)
}

func (g guest) reloadPage() {
	old := g.look().Load
	g.x.do("key", "F5")
	g.awaitPage("the game to start again", func(p pageReport) bool { return p.Load != old && p.Ready })
	g.said = 0
}

func handKey(view *flaming.View, t flaming.Tile) string {
	return strconv.Itoa(1 + slices.Index(view.Hand(view.Seat), t))
}

// joinAtDesktop runs `pyramids join`, and agrees to the server until the overseer has news of it.
func (o *overseer) joinAtDesktop(size image.Point, name, link string, joined func() bool) xSession {
	x := newXSession(o.T, size)
	x.env = append(x.env, "PYRAMIDS_HOME="+x.home)
	settings := `{"format":1,"speed":3,"owner":{"known":true,"name":` + strconv.Quote(name) + `}}`
	check(o.T, os.WriteFile(filepath.Join(x.home, "settings.json"), []byte(settings), 0o600))
	x.start(exec.Command(builtProgram(o.T), "join", link))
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
