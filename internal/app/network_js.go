package app

import (
	"syscall/js"

	"pyramids/internal/dom"
	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
	"pyramids/scenes"
)

func setTitle(title string) { dom.Document.Set("title", title) }

func (g *game) findNetwork() scenes.Network {
	tick := g.tickWhileHidden()
	onNews := func() {
		ring()
		tick()
	}
	network := scenes.Network{
		Dial:   client.WebSockets(onNews),
		Secure: location.Get("protocol").String() == "https:",
		Browse: func(link string) { js.Global().Call("open", link, "_blank", "noopener") },
	}
	if dom.ServedByServer() {
		network.Home, _ = protocol.ParseAddress(pageAddress()) // one that cannot be read is asked for instead
	}
	return network
}

// tickWhileHidden keeps the sessions going in a hidden tab, which has no frames. It gives the function to call on news.
func (g *game) tickWhileHidden() (tick func()) {
	// Browsers slow a long chain of timers to one a minute. At this pace, a ping's answer begins a new chain in time.
	const milliseconds = 2000
	var timer js.Value
	again := js.FuncOf(func(js.Value, []js.Value) any {
		tick()
		return nil
	})
	tick = func() {
		defer rescue(&g.stop)
		js.Global().Call("clearTimeout", timer)
		if g.stop != nil || !dom.Document.Get("hidden").Bool() || g.menu.Friends.Idle() {
			return
		}
		g.menu.Friends.Tick()
		g.followTitle()
		timer = js.Global().Call("setTimeout", again, milliseconds)
	}
	comeBack := func(js.Value) {
		g.menu.Friends.RetryNow()
		tick()
	}
	dom.Listen(dom.Document, "visibilitychange", comeBack)
	dom.Listen(js.Global(), "online", comeBack)
	timer = js.Global().Call("setTimeout", again, milliseconds) // a link may have been opened in a tab behind
	return tick
}
