//go:build linux

package system

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pyramids/internal/text"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
	"pyramids/scenes"
	"pyramids/scenes/tiles/tileboard"
)

// device is a browser with a keyboard, whose keys are named as for xdotool.
type device interface {
	look() pageReport
	key(name string)
	write(words string)
}

// guest is a person at a browser's keyboard, who goes by what a screen reader would say. It has no twin.
type guest struct {
	testing.TB
	device
	name  string
	heard []string // as of the last look
	said  int      // how much of that came before the guest's last move
}

func newGuest(t testing.TB, d device, name string) *guest {
	g := &guest{TB: t, device: d, name: name}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("%s last heard %q", name, g.heard[max(0, len(g.heard)-12):])
		}
	})
	return g
}

func (g *guest) awaitPage(what string, done func(pageReport) bool) {
	g.Helper()
	eventually(g.TB, what, func() bool {
		report := g.look()
		g.heard = report.Heard
		return done(report)
	})
}

func (g *guest) awaitNameField() {
	g.awaitPage("a field for the name", func(p pageReport) bool { return p.Ready && p.Editing })
}

func (g *guest) giveName() {
	g.write(g.name)
	g.awaitPage("the name to arrive", func(p pageReport) bool { return p.Field == g.name })
	g.key("Return")
}

// hears waits for words that come after the guest's last move.
func (g *guest) hears(words string) {
	g.Helper()
	g.awaitPage(g.name+" to hear "+strconv.Quote(words), func(p pageReport) bool { return g.hasHeard(words) })
}

// hearsWinner waits for an ending's title, which tells the winner apart from the others.
func (g *guest) hearsWinner(name string) {
	g.Helper()
	if name == g.name {
		g.hears("You won!")
	} else {
		g.hears(name + " wins!")
	}
}

func (g *guest) hasHeard(words string) bool {
	return len(g.heard) > g.said && timesHeard(g.heard[g.said:], words) > 0
}

// press gives what a key makes the game say.
func (g *guest) press(key string) (said []string) {
	g.Helper()
	before := len(g.look().Heard)
	g.key(key)
	g.awaitPage(g.name+" to hear an answer to "+key, func(p pageReport) bool { return len(p.Heard) > before })
	return g.heard[before:]
}

// reach presses a key, and then Tab until a control has the focus.
func (g *guest) reach(key, control string) {
	g.Helper()
	eventually(g.TB, g.name+" to reach "+control, func() bool {
		said := g.press(key)
		key = "Tab"
		return slices.ContainsFunc(said, func(line string) bool { return strings.HasPrefix(line+",", control+",") })
	})
}

func (g *guest) choose(key, control string) {
	g.Helper()
	g.reach(key, control)
	g.confirm()
}

// confirm presses Enter, after the pause that a control which has just appeared may need.
func (g *guest) confirm() {
	g.Helper()
	g.awaitPage("a pause", func(p pageReport) bool { return p.Quiet > 2*scenes.ImpatientGap })
	g.enter()
}

func (g *guest) enter() {
	g.said = len(g.heard)
	g.key("Return")
}

// awaitTurn waits until the question for a position has been asked, and the table has settled.
func (g *guest) awaitTurn(s flaming.State) {
	g.Helper()
	question := g.name + ", place a tile."
	if _, falling := s.Falling(); falling {
		question = g.name + ", does it fall left or right?"
	}
	g.awaitPage(g.name+"'s turn", func(p pageReport) bool { return g.hasHeard(question) && p.Quiet > 0.3 })
}

func (g *guest) play(s flaming.State, m flaming.Move) {
	g.Helper()
	g.awaitTurn(s)
	if m.Fall != 0 {
		g.choose("Tab", "Fall "+m.Fall.String())
		return
	}
	view := s.View(s.Actor())
	g.reach(strconv.Itoa(1+slices.Index(view.Hand(view.Seat), m.Tile)), tileboard.SpotName(m.Cell))
	g.enter()
}

func (g *guest) playCards(m solitaire.Move) {
	g.Helper()
	if m.Action != solitaire.Remove {
		g.press("d")
		return
	}
	for _, card := range []solitaire.Card{m.Low, m.High} {
		if card != solitaire.NoCard {
			g.reach("Tab", text.Card(card))
			g.enter()
		}
	}
}
