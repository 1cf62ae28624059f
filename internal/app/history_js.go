package app

import (
	"cmp"
	"strings"
	"syscall/js"
	"time"

	"pyramids/internal/dom"
)

var history = js.Global().Get("history")

// trail keeps an entry in the browser's history for each screen over the menu, so that Back closes one.
// A single entry, put back after each Back, would not do: browsers skip those that no gesture made.
// The address has a link only while a reload would otherwise lose its game or its table.
type trail struct {
	depth     int       // of the current entry; the menu's is 0
	code      string    // in its address
	unwinding time.Time // when the trail asked to go back, until it gets there
	unheeded  int       // moves of the player's that the stage has yet to make
}

// longestUnwinding is for a browser that has dropped the entry, and so never answers.
const longestUnwinding = 3 * time.Second

func link() string { return strings.TrimPrefix(location.Get("hash").String(), "#") }

func pageAddress() string {
	address, _, _ := strings.Cut(location.Get("href").String(), "#")
	return address
}

// entryDepth reports false for an entry that the trail did not make.
func entryDepth() (int, bool) {
	state := history.Get("state")
	if state.Type() != js.TypeNumber {
		return 0, false
	}
	return state.Int(), true
}

func (t *trail) start(g *game) {
	depth, _ := entryDepth() // a reload keeps it
	t.replace(depth, link())
	dom.Listen(js.Global(), "popstate", func(js.Value) { t.arrive(g) })
}

// arrive notes a move to another entry, or a link that was followed without leaving the page.
func (t *trail) arrive(g *game) {
	depth, known := entryDepth()
	byPlayer := t.unwinding.IsZero()
	t.unwinding = time.Time{}
	switch {
	case !known && link() != t.code && !framed:
		depth = t.depth + 1
		t.open(g, link())
	case !known, byPlayer && depth == t.depth: // the link has taken the current entry's place
		depth = t.depth
		t.open(g, link())
	case byPlayer && depth < t.depth:
		t.steer(g, func() { g.stage.Return(g.stage.Scenes()[min(depth, len(g.stage.Scenes())-1)]) })
	}
	t.replace(depth, link())
}

func (t *trail) open(g *game, code string) {
	if code != "" {
		t.steer(g, func() { g.stage.Receive([]byte(code)) })
	}
}

// steer has the stage make a move in its turn among the page's other events.
func (t *trail) steer(g *game, move func()) {
	t.unheeded++
	g.later(func() {
		move()
		t.unheeded--
	})
}

// follow brings the history into line with the stage.
func (t *trail) follow(g *game) {
	depth, code := len(g.stage.Scenes())-1, cmp.Or(g.menu.Friends.Fragment(), g.menu.VisitorCode())
	if framed {
		depth = 0 // Back belongs to the page around the frame
	}
	switch {
	case t.unheeded > 0, time.Since(t.unwinding) < longestUnwinding:
	case !t.unwinding.IsZero():
		t.unwinding = time.Time{}
		t.replace(depth, code)
	case depth < t.depth:
		t.unwinding = time.Now()
		history.Call("go", depth-t.depth)
	case depth > t.depth:
		t.push(code)
	case code != t.code:
		t.replace(depth, code)
	}
}

func (t *trail) push(code string) {
	if t.depth == 0 && t.code != "" {
		t.replace(0, "") // the link moves to its game's entry
	}
	if writeEntry("pushState", t.depth+1, code) {
		t.depth, t.code = t.depth+1, code
	}
}

func (t *trail) replace(depth int, code string) {
	t.depth, t.code = depth, code
	writeEntry("replaceState", depth, code)
}

// writeEntry reports false if the browser refuses, as Safari does after many changes in a short time.
func writeEntry(method string, depth int, code string) (written bool) {
	defer func() { _ = recover() }()
	address := pageAddress()
	if code != "" {
		address += "#" + code
	}
	history.Call(method, depth, "", address)
	return true
}
