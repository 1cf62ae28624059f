//go:build linux

package system

import (
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"pyramids/internal/geom"
	"pyramids/internal/testing/playtest"
)

var otherBuild = flag.String("beside", "", "a folder with another build's `web` and pyramids.exe, for the benchmarks to measure too")

type namedBuild struct{ name, folder string }

// BenchmarkRest measures the processor's time, as a share of one core, for a game that is left alone.
func BenchmarkRest(b *testing.B) {
	check(b, buildGame())
	builds := []namedBuild{{"this", built.folder}}
	if *otherBuild != "" {
		builds = append(builds, namedBuild{"other", *otherBuild})
	}
	for _, build := range builds {
		name, folder := build.name, build.folder
		b.Run("page/silent/"+name, func(b *testing.B) { idlePage(b, folder, muted) })
		b.Run("page/music/"+name, func(b *testing.B) { idlePage(b, folder, "") })
		b.Run("window/alone/"+name, func(b *testing.B) { idleWindow(b, folder) })
		b.Run("window/pad/"+name, func(b *testing.B) { idleWindowWithPad(b, folder) })
	}
	b.Run("window/start", func(b *testing.B) { firstFrames(b, builds) })
	b.Run("waiting/silent", func(b *testing.B) { waitingPage(b, muted) })
	b.Run("waiting/music", func(b *testing.B) { waitingPage(b, "") })
}

const muted = `,"muted":true`

// processorTime is what a process and all under it have used.
func processorTime(pid string) (used time.Duration) {
	const tick = 10 * time.Millisecond
	stat, err := os.ReadFile("/proc/" + pid + "/stat")
	if err != nil {
		return 0 // it has ended, and counts in its parent's
	}
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')'):]))
	for _, field := range fields[12:16] { // user and system time: its own, and its ended children's
		ticks, _ := strconv.Atoi(field)
		used += time.Duration(ticks) * tick
	}
	lists, _ := filepath.Glob("/proc/" + pid + "/task/*/children")
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			used += processorTime(child)
		}
	}
	return used
}

// percentOfCore measures a process over so many seconds, and calls meanwhile in each.
func percentOfCore(process *os.Process, seconds int, meanwhile func()) float64 {
	pid := strconv.Itoa(process.Pid)
	start, before := time.Now(), processorTime(pid)
	for range seconds {
		time.Sleep(time.Second)
		meanwhile()
	}
	return 100 * float64(processorTime(pid)-before) / float64(time.Since(start))
}

// reportRest measures from the last move: its first seconds, and a long rest after them.
func reportRest(b *testing.B, process *os.Process, meanwhile func()) {
	b.ReportMetric(percentOfCore(process, 6, meanwhile), "%first-6s")
	percentOfCore(process, 12, meanwhile) // in which a first visit stores its files for offline play
	b.ReportMetric(percentOfCore(process, 40, meanwhile), "%idle")
	b.ReportMetric(0, "ns/op")
}

// audibleTab is a phone's browser that plays through a real sound server, and optimises the game as a player's does.
func audibleTab(b *testing.B) (page *tab, recording string) {
	d := newDesktop(b)
	_, recording = d.listenToSound()
	page = newTabReaching(b, "127.0.0.1", phone, playtest.Mouse, chromedp.Flag("mute-audio", false), chromedp.Env(d.env[len(d.env)-2:]...))
	page.inject(`window.leftAlone = true`)
	page.inject(spyOnDrawing)
	return page, recording
}

func (b *tab) process() *os.Process { return chromedp.FromContext(b.ctx).Browser.Process() }

// checkSound keeps a figure from being taken with the wrong sound.
func checkSound(b *testing.B, recording, settings string) {
	if peak := loudest(recording); (peak == 0) != (settings == muted) {
		b.Errorf("the sound's peak is %d", peak)
	}
}

// idlePage is a solitaire whose clock is running.
func idlePage(b *testing.B, folder, settings string) {
	host := httptest.NewServer(http.FileServer(http.Dir(filepath.Join(folder, "web"))))
	b.Cleanup(host.Close)
	page, recording := audibleTab(b)
	page.inject(fmt.Sprintf(`localStorage["pyramids/settings.json"] ??= '{"format":1%s}'`, settings))
	check(b, chromedp.Do(page.ctx, chromedp.Navigate(host.URL+"/"+link(b, playtest.WinningDeal))))
	page.hears("Stock: 24 cards", 1)
	b.ReportMetric(percentOfCore(page.process(), 6, func() {}), "%opening-6s")
	check(b, chromedp.Do(page.ctx, chromedp.KeyEvent("d")))
	page.hears("Drew the", 1)
	reportRest(b, page.process(), func() {})
	checkSound(b, recording, settings)

	milliseconds, missed := page.timedTap()
	b.ReportMetric(milliseconds, "tap-ms")
	b.ReportMetric(missed, "frames-missed")
	if settings != muted {
		music := loudest(recording)
		check(b, chromedp.Do(page.ctx, chromedp.KeyEvent("d")))
		eventually(b, "an effect, louder than the music", func() bool { return loudest(recording) > music+music/4 })
	}
}

func waitingPage(b *testing.B, settings string) {
	s, _ := servedSite(b)
	page, recording := audibleTab(b)
	ana := page.waitForRival(s, settings)
	check(b, chromedp.Do(page.ctx, chromedp.MouseClickXY(2, 2))) // which allows sound
	reportRest(b, page.process(), func() { ana.session.Tick(time.Now()) })
	checkSound(b, recording, settings)
}

func (d desktop) commandOf(folder string, args ...string) *exec.Cmd {
	game := exec.Command(filepath.Join(folder, "pyramids.exe"), args...)
	game.Env = d.env
	return game
}

func (d desktop) startClock() {
	eventually(d.TB, "a move", func() bool {
		d.press("d")
		return len(d.saved().Moves) > 0
	})
}

func idleWindow(b *testing.B, folder string) {
	d := newDesktop(b)
	game := d.commandOf(folder, "play", "solitaire", "--deal", "1")
	launch(b, game)
	d.startClock()
	reportRest(b, game.Process, func() {})
}

// idleWindowWithPad ends with some short presses, each after a rest, and counts those that made no move.
func idleWindowWithPad(b *testing.B, folder string) {
	d := newDesktop(b)
	game := d.commandOf(folder, "play", "solitaire", "--deal", "1")
	pad := launchWithPad(b, game)
	d.startClock()
	reportRest(b, game.Process, func() {})
	const presses = 3
	moves := len(d.saved().Moves)
	for range presses {
		pad.set(padButtonX, 1)
		time.Sleep(80 * time.Millisecond)
		pad.set(padButtonX, 0)
		time.Sleep(3 * time.Second)
	}
	b.ReportMetric(float64(moves+presses-len(d.saved().Moves)), "presses-lost")
}

// firstFrames starts the builds in turn, and times each until its menu is on the screen.
func firstFrames(b *testing.B, builds []namedBuild) {
	const starts = 7
	clock, processor := make([]timings, len(builds)), make([]timings, len(builds))
	for range starts {
		for i, build := range builds {
			visit := &errand{TB: b}
			d := newDesktop(visit)
			game, start := d.commandOf(build.folder), time.Now()
			launch(visit, game)
			eventually(b, "the menu", func() bool { return d.brightness(geom.V(100, 450)) > 0 })
			clock[i] = append(clock[i], time.Since(start))
			processor[i] = append(processor[i], processorTime(strconv.Itoa(game.Process.Pid)))
			visit.end()
		}
	}
	for i, build := range builds {
		clock[i].report(b, build.name)
		processor[i].report(b, build.name+"-processor")
	}
}
