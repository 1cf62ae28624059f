package server

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pyramids/internal/online/protocol"
	"pyramids/internal/online/tables"
)

const elsewhere = "198.51.100.1"

var ping = protocol.Request{Do: protocol.Ping}

func (g *guest) meets(limit int, r protocol.Request) {
	g.w.Helper()
	reply := g.gets(protocol.OverLimit, r)
	g.w.check(reply.Limit == limit, reply)
}

// calmly keeps within the limit on messages.
func (g *guest) calmly(r protocol.Request) protocol.Reply {
	g.w.Helper()
	g.w.sleep(time.Second / 50)
	return g.ok(r)
}

func TestAMessageIsAtMost16KBEvenWithoutLimits(t *testing.T) {
	onOneServer(t, func(w *world) {
		w.config.NoLimits = true
		w.restart(0)
		g, message := w.guest("ann"), `{"id":1,"do":"ping"}`
		message += strings.Repeat(" ", 16384-len(message))
		w.check(g.say(message).Error == "" && g.say(message+" ").Limit == 16384)
		for range floodBurst + 1 {
			g.ok(ping)
		}
		for range 100 {
			g.gets(protocol.Unknown, at(nowhere, protocol.Join))
		}
		for range mostConnections {
			w.guest("bob")
		}
	})
}

func TestABotMaySend50MessagesASecondAndAFloodIsDropped(t *testing.T) {
	onOneServer(t, func(w *world) {
		g, neighbour := w.guest("bot"), w.guest("ann")
		for range 1000 {
			g.calmly(ping)
		}
		w.sleep(time.Minute)
		for range messageBurst {
			g.ok(ping)
		}
		g.meets(100, ping)
		for range floodBurst {
			g.post("{}")
		}
		w.check(g.dropped())
		neighbour.ok(ping)
	})
}

func TestConnectionsAreCountedByAddressOrBySlash64(t *testing.T) {
	onOneServer(t, func(w *world) {
		var first *guest
		for i := range mostConnections {
			first = w.guestAt(fmt.Sprintf("2001:db8::%x", i), "ann")
		}
		surplus := w.connect("2001:db8::ffff:0:0:1")
		surplus.meets(200, hello("bob"))
		w.guestAt("2001:db8:0:1::1", "bob")
		for range mostConnections - 1 {
			w.connect("2001:db8::1")
		}
		w.check(w.connect("2001:db8::1").dropped())
		first.quit()
		w.sleep(helloTime)
		w.check(surplus.dropped())
		w.guestAt("2001:db8::1", "bob")
	})
}

func TestTablesAreCountedByAddressAndByConnection(t *testing.T) {
	onOneServer(t, func(w *world) {
		_, p := w.game("human adept", 0)
		g, last := w.guest("ann"), create("human human", 0)
		var codes []protocol.Code
		for i := range mostRunning - 1 {
			last.Token = fmt.Sprint(i)
			codes = append(codes, g.calmly(last).Table)
		}
		w.guest("bob").meets(200, create("human human", 0))
		g.ok(last)
		w.guestAt(elsewhere, "bob").ok(create("human human", 0))
		w.finish(p...)
		g.ok(create("human human", 0))
		w.check(len(g.ok(protocol.Request{Do: protocol.Tables}).Tables) == mostListed)

		for _, code := range codes[:mostFollowed] {
			g.calmly(at(code, protocol.Watch))
		}
		g.meets(100, at(codes[mostFollowed], protocol.Join))
		g.ok(at(codes[0], protocol.Join))
		g.ok(at(codes[0], protocol.Forget))
		g.ok(at(codes[mostFollowed], protocol.Join))

		g.meets(200, create("human human", 0))
		g.ok(at(codes[mostFollowed+1], protocol.Leave))
		g.ok(create("human human", 0))
	})
}

func TestWatchersCannotCrowdOutAPlayerOrTheHost(t *testing.T) {
	onOneServer(t, func(w *world) {
		code := w.guest("host").ok(create("human human", 0)).Table
		for range mostWatchers {
			w.entering("w", at(code, protocol.Watch))
		}
		w.guest("w").meets(100, at(code, protocol.Watch))
		w.entering("ann", at(code, protocol.Join))
		news := w.entering("host", at(code, protocol.Watch)).news()
		w.check(news.Hosting && news.Host == nil && news.Watchers == 101, news.Terms)
	})
}

func TestNobodyCanTry100WrongCodesInAMinute(t *testing.T) {
	onOneServer(t, func(w *world) {
		code, _ := w.lobby("human human", 0)
		answered := 0
		for range 300 {
			g := w.guest("guesser")
			if g.ask(at(nowhere, protocol.Watch)).Error == protocol.Unknown {
				answered++
			}
			g.quit()
			w.sleep(time.Second / 5)
		}
		w.check(answered >= 40 && answered <= 80, answered)
		guesser := w.guest("guesser")
		guesser.ask(at(nowhere, protocol.Watch))
		guesser.meets(40, at(nowhere, protocol.Start))
		guesser.meets(40, at(code, protocol.Start)) // a right guess looks the same
		w.check(*w.guest("p1").ok(at(code, protocol.Join)).Seat == 1)
		w.guestAt(elsewhere, "w").ok(at(code, protocol.Watch))
		w.check(w.server.loaded(nowhere) == nil)
	})
}

func TestAFamilyOfTwentyMeetsNoLimit(t *testing.T) {
	onOneServer(t, func(w *world) {
		shared, _ := w.lobby("human adept", 0)
		for i := range 20 {
			g := w.guest(fmt.Sprint("cousin", i))
			g.gets(protocol.Unknown, at(nowhere, protocol.Join))
			for range 3 {
				g.ok(at(g.ok(create("human human", 0)).Table, protocol.Join))
				w.entering(fmt.Sprint("cousin", i), at(shared, protocol.Watch))
			}
		}
	})
}

func TestReactionsGoToTheOthersAndAreLimited(t *testing.T) {
	onOneServer(t, func(w *world) {
		code, p := w.game("human human", 0)
		watcher := w.entering("w", at(code, protocol.Watch))
		laugh := protocol.Request{Do: protocol.React, Table: code, Reaction: "laugh"}
		watcher.gets(protocol.Forbidden, laugh)
		for range reactionBurst {
			p[1].ok(laugh)
		}
		p[1].meets(30, laugh)
		for g, want := range map[*guest]int{p[0]: reactionBurst, p[1]: 0, watcher: reactionBurst} {
			got := strings.Count(fmt.Sprintf("%s", g.messages()), `{"news":"reaction","table":"`+string(code)+`","seat":1,"reaction":"laugh"}`)
			w.check(got == want, got, want)
		}
	})
}

func TestPassesAndDevicesAreLimited(t *testing.T) {
	onOneServer(t, func(w *world) {
		code, p := w.lobby("human human", 0)
		withPass := func() protocol.Request {
			return protocol.Request{Do: protocol.Join, Table: code, Pass: p[0].ok(at(code, protocol.Pass)).Pass}
		}
		for i := 1; i < tables.MostDevices; i++ {
			w.entering(fmt.Sprint("device", i), withPass())
		}
		w.guest("one more").meets(16, withPass())
		for range changesAMinute - tables.MostDevices {
			g := w.guest("stranger")
			g.gets(protocol.Forbidden, at(code, protocol.Pass))
			g.quit()
		}
		p[1].meets(600, at(code, protocol.Pass))
		p[1].ok(at(code, protocol.Join))
	})
}

func TestASilentOrSlowConnectionIsDroppedAndHoldsNobodyUp(t *testing.T) {
	onOneServer(t, func(w *world) {
		code, p := w.game("human human", 0)
		mute, slow := w.connect(home), w.entering("w", at(code, protocol.Watch))
		slow.stuck.Store(true)
		p[0].playTurn()
		w.check(p[1].toMove() && !slow.dropped() && !mute.dropped())
		w.sleep(writeTime)
		w.check(mute.dropped() && slow.dropped() && !p[0].dropped() && p[0].news().Watchers == 0)

		hoarder := w.guest("h")
		hoarder.stuck.Store(true)
		for range mostUnsent/16000 + 1 {
			hoarder.post(`{"do":"ping","id":"` + strings.Repeat("x", 16000) + `"}`)
		}
		w.check(hoarder.dropped())
	})
}

func TestALogCannotGrowWithoutMovesAndItsGameCanStillBeFinished(t *testing.T) {
	onSQLite(t, func(w *world) {
		w.config.NoLimits = true
		w.restart(0)
		code, p := w.game("human human", 0)
		for range mostChanges - 4 { // the founding, two joinings and the deal
			p[0].ok(at(code, protocol.Pass))
		}
		p[0].meets(mostChanges, at(code, protocol.Pass))
		w.finish(p...)
	})
}
