package system

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/rules/flaming/bot"
)

// servedSite is the web page as `pyramids serve` gives it, with a way to stop that server.
func servedSite(t testing.TB) (s site, stop func()) {
	s = builtSite(t)
	server := exec.Command(builtProgram(t), "serve", "--listen", "127.0.0.1:0", "--data", t.TempDir())
	server.Env, server.Stderr = append(os.Environ(), "PYRAMIDS_HOME="+t.TempDir()), t.Output()
	out, err := server.StdoutPipe()
	check(t, err)
	check(t, server.Start())
	stop = sync.OnceFunc(func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	})
	t.Cleanup(stop)
	line, err := bufio.NewReader(out).ReadString('\n')
	check(t, err)
	s.url = strings.TrimSpace(strings.TrimPrefix(line, "listening on ")) + "/games/pyramids/"
	return s, stop
}

func TestThePageKnowsItsServerEvenOffline(t *testing.T) {
	t.Parallel()
	const marked = `!!document.querySelector("meta[name=pyramids-server]")`
	const healthy = `fetch("healthz").then(answer => answer.ok, () => false)`
	const keptGameBytes = `(async () => {
		const cache = await caches.open((await caches.keys())[0]);
		const game = (await cache.keys()).find(request => request.url.endsWith(".wasm.gz"));
		return (await (await cache.match(game)).blob()).size;
	})()`
	b := newTab(t, small, playtest.Mouse)
	b.excused = "ERR_CONNECTION_REFUSED|when fetching the script" // the browser looks for a newer worker
	s, stop := servedSite(t)
	b.visit(s.url)
	b.keeps(s)
	if !evaluate[bool](b, marked) || !evaluate[bool](b, healthy) {
		t.Error("the page does not find its server")
	}
	if size := evaluate[int](b, keptGameBytes); size < 10e6 {
		t.Errorf("the kept game has %d bytes, so it did not come as Brotli", size)
	}
	stop()
	b.visit(s.url)
	if !evaluate[bool](b, marked) {
		t.Error("the kept page has forgotten its server")
	}
	if evaluate[bool](b, healthy) {
		t.Error("the worker answers for a server that has stopped")
	}
	b.visit(builtSite(t).url)
	if evaluate[bool](b, marked) {
		t.Error("a static host's page thinks that it has a server")
	}
}

// rival is the host of a tile game for two, in this process.
type rival struct {
	testing.TB
	session *client.Session
	table   *client.Table
}

func (r *rival) await(what string, done func() bool) {
	r.Helper()
	eventually(r.TB, what, func() bool {
		r.session.Tick(time.Now())
		return done()
	})
}

func (r *rival) move() {
	r.table.Seat().Send(bot.Choose(r.table.Seat().View().Tiles.View, rules.Adept))
}

// waitForRival seats the page in a game whose first move is Ana's. Any settings are JSON fields, each after a comma.
func (b *tab) waitForRival(s site, settings string) *rival {
	r := &rival{TB: b.TB, session: client.NewSession(protocol.Address(s.url), "the-key-of-the-host-of-this-test", "Ana", client.WebSockets(func() {}))}
	b.Cleanup(r.session.Close)
	setup := protocol.Setup{Game: rules.Flaming, Seats: []protocol.Occupant{protocol.Human, protocol.Human}}
	r.session.Ask(protocol.Request{Do: protocol.Create, Setup: setup}, func(reply protocol.Reply) { r.table = r.session.Join(reply.Table, "") })
	r.await("the table", func() bool { return r.table != nil && r.table.News() != nil })

	b.inject(`localStorage["pyramids/settings.json"] ??= '{"format":1,"owner":{"name":"Ben","known":true}` + settings + `}'`)
	check(b.TB, chromedp.Do(b.ctx, chromedp.Navigate(r.table.Invitation().Link())))
	r.await("the friend", func() bool { return r.table.News().Seats[1].Present })
	r.table.Ask(protocol.Request{Do: protocol.Start}, nil)
	r.await("the start", r.table.YourTurn)
	b.hears("Waiting for Ana.", 1)
	return r
}

func TestAHiddenTabShowsItsTurnInItsTitle(t *testing.T) {
	t.Parallel()
	s, _ := servedSite(t)
	b := newTab(t, small, playtest.Mouse)
	ana := b.waitForRival(s, "")
	b.setWindow(browser.WindowStateMinimized)
	b.reaches("the page to be hidden", `document.hidden && !document.title.includes("Your turn")`)
	ana.move()
	ana.await("the title", func() bool { return evaluate[bool](b, `document.hidden && document.title.includes("Your turn")`) })
	b.setWindow(browser.WindowStateNormal)
}
