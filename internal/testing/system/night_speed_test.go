//go:build linux

package system

import (
	"flag"
	"image"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
	"pyramids/internal/testing/playtest"
)

// returningSettings are the defaults, but for the first visit's welcome.
const returningSettings = `{"format":1,"welcomed":true}`

// timings is how long something took each time.
type timings []time.Duration

func (t timings) report(b *testing.B, name string) {
	slices.Sort(t)
	b.ReportMetric(float64(t[len(t)/2].Milliseconds()), "median-"+name+"-ms")
	b.ReportMetric(float64(t[len(t)-1].Milliseconds()), "worst-"+name+"-ms")
	b.ReportMetric(0, "ns/op") // which would count the waits in between
}

// hostAt20Mbits gives a big screen and its link. Outside a room, it runs the benchmark in one, which prints the figures.
func hostAt20Mbits(b *testing.B, size image.Point) (screen *bigScreen, link string) {
	if os.Getenv(inRoom) == "" {
		only := "^" + strings.ReplaceAll(b.Name(), "/", "$/^") + "$"
		runInRoom(b, os.Stdout, "-test.run=^$", "-test.bench="+only, "-test.benchtime="+flag.Lookup("test.benchtime").Value.String())
		b.SkipNow()
	}
	network := newWiFi(b)
	network.limit("20mbit")
	screen = openBigScreen(b, network, size, returningSettings)
	return screen, screen.host()
}

// BenchmarkANewPhoneIsSeated times a running browser with an empty profile, from opening the link to hearing of its seat.
func BenchmarkANewPhoneIsSeated(b *testing.B) {
	screen, link := hostAt20Mbits(b, smallTelevision)
	o := screen.watch(link)
	var seated, downloaded timings
	for b.Loop() {
		visit := &errand{TB: b}
		h := newHandset(visit, phone)
		g := newGuest(visit, h, "Ana")
		time.Sleep(3 * time.Second) // for the browser to finish starting

		opened := time.Now()
		h.open(link)
		g.awaitNameField()
		loading := time.Since(opened)
		g.write(g.name)
		g.awaitPage("the name to arrive", func(p pageReport) bool { return p.Field == g.name })
		entered := time.Now()
		g.key("Return")
		g.hears("Ana: You.")
		seated = append(seated, loading+time.Since(entered))

		end := evaluate[float64](h.tab, `performance.getEntriesByType("resource").find(e => e.name.endsWith(".wasm.gz")).responseEnd`)
		downloaded = append(downloaded, time.Duration(end*float64(time.Millisecond)))
		o.awaitNews("the seat to be taken", func(news *protocol.News) bool { return news.Seats[0].Present })
		g.choose("Tab", "Leave")
		o.awaitNews("the seat to be free again", func(news *protocol.News) bool { return news.Seats[0].Free })
		visit.end()
	}
	seated.report(b, "seated")
	downloaded.report(b, "downloaded")
}

// errand is part of a benchmark, which is cleaned up before the next part.
type errand struct {
	testing.TB
	cleanups []func()
}

func (e *errand) Cleanup(clean func()) {
	if e.cleanups == nil {
		e.TB.Cleanup(e.end)
	}
	e.cleanups = append(e.cleanups, clean)
}

func (e *errand) end() {
	for _, clean := range slices.Backward(e.cleanups) {
		clean()
	}
	e.cleanups = nil
}

// BenchmarkAMoveReachesTheBigScreen times a move from its sending to the first change in the X server's frame buffer.
// The players are bare connections, since real phones do not draw on the host's processors.
func BenchmarkAMoveReachesTheBigScreen(b *testing.B) {
	for _, size := range []image.Point{smallTelevision, {1920, 1080}} {
		b.Run(strings.ReplaceAll(strings.Trim(size.String(), "()"), ",", "x"), func(b *testing.B) {
			screen, link := hostAt20Mbits(b, size)
			timeMoves(b, screen, screen.watch(link))
		})
	}
}

func timeMoves(b *testing.B, screen *bigScreen, o *overseer) {
	var players []*client.Table
	for seat, name := range []string{"Ana", "Ben"} {
		player := connect(b, o.Session.Server, name).Join(o.Code, "")
		players = append(players, player)
		o.awaitNews(name+"'s seat", func(news *protocol.News) bool {
			player.Session.Tick(time.Now())
			return news.Seats[seat].Present
		})
	}
	screen.click("Start")
	o.awaitNews("the start", func(news *protocol.News) bool { return news.Phase == protocol.Playing })

	var shown, told timings
	frame := screen.x.frame
	for b.Loop() {
		game := o.stored()
		n, player := len(game.Played()), players[game.Now().Actor()]
		move := protocol.Request{Do: protocol.Move, N: &n, Move: playtest.Careful(game.Now()).String()}
		screen.awaitStill(image.Rectangle{Max: screen.x.size})
		for _, p := range players {
			p.Session.Tick(time.Now())
		}
		before := slices.Clone(frame)

		sent := time.Now()
		player.Ask(move, nil)
		for unchanged := true; unchanged || len(told) == len(shown); time.Sleep(time.Millisecond) {
			player.Session.Tick(time.Now())
			if len(told) == len(shown) && player.News().N > n {
				told = append(told, time.Since(sent))
			}
			unchanged = sameRows(frame, before, 4*screen.x.size.X)
			if time.Since(sent) > patience {
				b.Fatal("the move was never shown")
			}
		}
		shown = append(shown, time.Since(sent))
	}
	shown.report(b, "shown")
	told.report(b, "told")
}

// sameRows compares one row in eight, which is quick, and can only make a change seem later.
func sameRows(a, b []byte, row int) bool {
	for i := 0; i+row <= len(a); i += 8 * row {
		if string(a[i:i+row]) != string(b[i:i+row]) {
			return false
		}
	}
	return true
}
