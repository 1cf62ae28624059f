//go:build linux

package system

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	"pyramids/internal/online/protocol"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// gathering is everyone at one table. The browsers have the first seats, the desktop the next, and a computer the last.
type gathering struct {
	*overseer
	server           *servedGame
	browsers         []windowGuest
	desktop, watcher xSession
	screens          map[string]xSession
	album            string
}

const desktopSeat, computerSeat rules.Seat = 2, 3

// TestFriendsFinishAGameOnline has no fixed deal, as a server shuffles in secret. A failure logs the record.
func TestFriendsFinishAGameOnline(t *testing.T) {
	g := gather(t)
	g.photograph("1-lobby")
	ask(t, g.Session, protocol.Request{Do: protocol.Start, Table: g.Code})
	defer func() {
		if t.Failed() {
			t.Logf("the game was %s", rules.Encode(g.stored().Record()))
			g.photograph("failure")
		}
	}()

	faller := g.playUntilABrowserMustChooseAFall()
	faller.awaitTurn(g.stored().Now())
	g.photograph("2-fall")
	faller.reloadPage()
	faller.awaitTurn(g.stored().Now())
	g.photograph("3-reloaded")
	g.restartServer()
	for g.stored().Now().Winner() == rules.NoSeat {
		g.move(playtest.Careful)
	}
	g.checkEndings()
	g.photograph("5-end")
}

func gather(t *testing.T) *gathering {
	g := &gathering{server: serveGame(t), album: t.ArtifactDir()}
	seats := []protocol.Occupant{protocol.Human, protocol.Human, protocol.Human, protocol.OccupantOf(rules.Adept)}
	g.overseer = g.server.host(protocol.Setup{Game: rules.Flaming, Short: true, Seats: seats})

	first := g.server.invite(webEngines[0], g.server.chromium, phone, "Cleo", "--app="+g.Invitation().Link()) // its other windows are wider than a phone
	first.choose("Tab", "Copy a link for this computer")
	link := first.window.copied()
	second := g.server.invite(webEngines[1], g.server.firefox, xScreen, "Felix", "--kiosk", link)
	g.browsers = []windowGuest{first, second}
	g.desktop = g.joinAtDesktop(xScreen, "Dora", link, func() bool { return g.News().Seats[desktopSeat].Present })
	g.watcher = g.joinAtDesktop(smallWindow, "Walt", link+"&watch", func() bool { return g.News().Watchers == 2 })
	g.screens = map[string]xSession{"chromium": first.window.x, "firefox": second.window.x, "desktop": g.desktop, "watcher": g.watcher}

	for seat, name := range []string{"Cleo", "Felix", "Dora"} {
		if got := g.News().Seats[seat].Name; got != name {
			t.Fatalf("seat %d has %q, not %s", seat, got, name)
		}
	}
	return g
}

// photograph keeps every screen among the test's artifacts: see `go test -artifacts`.
func (g *gathering) photograph(moment string) {
	for name, x := range g.screens {
		x.photograph(filepath.Join(g.album, moment+"-"+name+".png"))
	}
}

// move has whoever's turn it is make one move. The desktop takes whatever has the focus.
func (g *gathering) move(pick func(flaming.State) flaming.Move) {
	game := g.stored()
	now, n := game.Now(), len(game.Played())
	moved := func() bool { return g.News().N > n }
	switch actor := now.Actor(); {
	case now.Winner() != rules.NoSeat:
	case actor == computerSeat:
		g.awaitNews("the computer's move", func(*protocol.News) bool { return moved() })
	case actor == desktopSeat:
		g.pressEnterUntil(g.desktop, "the desktop's move", moved)
	default:
		g.seesPlayed(g.browsers[actor].guest, game, pick(now))
	}
}

func (g *gathering) playUntilABrowserMustChooseAFall() windowGuest {
	for {
		now := g.stored().Now()
		if now.Winner() != rules.NoSeat {
			g.Fatal("the game ended before a browser could make a tile fall")
		}
		if _, falling := now.Falling(); falling && now.Actor() < desktopSeat {
			return g.browsers[now.Actor()]
		}
		g.move(toppling)
	}
}

// toppling is a move that leaves its player a fall to choose, if there is one.
func toppling(s flaming.State) flaming.Move {
	for _, m := range s.Moves() {
		after, _, _ := s.Apply(m)
		if _, falling := after.Falling(); falling && after.Actor() == s.Actor() {
			return m
		}
	}
	return playtest.Careful(s)
}

func (g *gathering) restartServer() {
	g.server.kill()
	for _, b := range g.browsers {
		b.hears("Reconnecting")
	}
	g.photograph("4-lost")
	g.server.start()
	changes := g.Changes()
	g.awaitNews("everyone to come back", func(news *protocol.News) bool {
		away := slices.ContainsFunc(news.Seats[:computerSeat], func(s protocol.Seat) bool { return !s.Present })
		return g.Changes() > changes && !away && news.Watchers == 2
	})
}

// checkEndings finds the server's ending in each player's own device.
func (g *gathering) checkEndings() {
	g.awaitNews("the record", func(news *protocol.News) bool { return news.Record != nil })
	for _, b := range g.browsers {
		b.awaitPage(b.name+"'s result to be stored", func(p pageReport) bool { return p.Results == 1 })
		b.hearsWinner(g.News().Seats[g.stored().Now().Winner()].Name)
		b.hears("Rematch")
	}
	eventually(g.TB, "the desktop's result to be stored", func() bool {
		return len(store.Open(store.Folder(g.desktop.home), time.Now).Results()) == 1
	})
}
