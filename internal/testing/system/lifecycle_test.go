package system

import (
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"pyramids/internal/testing/playtest"
	"pyramids/scenes/pages"
)

// small is cheap to draw in software.
var small = image.Pt(660, 380)

func TestLifecycle(t *testing.T) {
	t.Parallel()
	needBrowser(t)
	s := builtSite(t)
	alongside(t, "hidden", s.hidden)
	alongside(t, "upgrade", s.upgrade)
	alongside(t, "back", s.back)
	alongside(t, "links", s.links)
	alongside(t, "keeping", s.keeping)
	alongside(t, "frame", s.frame)
	alongside(t, "keeping in a frame", s.keepingInAFrame)
	alongside(t, "reduced motion", s.reducedMotion)
	alongside(t, "icons", s.icons)
}

// reaches waits for a script to be true. The page may be reloading meanwhile.
func (b *tab) reaches(what, script string) {
	b.Helper()
	eventually(b.TB, what, func() bool {
		reached, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](script, chromedp.EvalAwaitPromise))
		return reached
	})
}

func (b *tab) run(script string) {
	b.Helper()
	evaluate[bool](b, script+"; true")
}

// reloadPage leaves the twin behind, and waits for the game's first frame.
func (b *tab) reloadPage() {
	b.Helper()
	b.run(`window.stale = true; setTimeout(() => location.reload())`)
	b.reaches("the game to start again", `!window.stale && !!document.querySelector("#curtain.lifted") && heard.length > 0`)
}

// spyOnSound keeps every audio context, and as `sound` the last to be made, which is the music's.
const spyOnSound = `window.contexts = [];
window.AudioContext = class extends AudioContext {
	constructor(options) { super(options); contexts.push(window.sound = this) }
}`

func (b *tab) setWindow(state browser.WindowState) {
	window, err := chromedp.Call(b.ctx, browser.GetWindowForTarget, browser.GetWindowForTargetParams{})
	check(b.TB, err)
	_, err = chromedp.Call(b.ctx, browser.SetWindowBounds, browser.SetWindowBoundsParams{WindowID: window.WindowID, Bounds: &browser.Bounds{WindowState: state}})
	check(b.TB, err)
}

func (s site) hidden(t *testing.T) {
	const savedClock = `JSON.parse(localStorage[Object.keys(localStorage).find(k => k.startsWith("pyramids/games/"))]).record.seconds`
	b := newTab(t, small, playtest.Mouse)
	b.inject(spyOnSound)
	b.visit(s.url + link(t, playtest.WinningDeal))
	b.PlayCards("draw")
	b.reaches("sound", `sound.state == "running"`)
	evaluate[bool](b, `sound.suspend().then(() => true)`)
	b.PlayCards("draw")
	b.reaches("sound after an interruption", `sound.state == "running"`)

	b.catchUp()
	for _, event := range []string{"blur", "visibilitychange"} { // a frame between the two saves the clock already
		b.run(`addEventListener("` + event + `", () => window.clockBefore ??= ` + savedClock + ` ?? 0, {capture: true, once: true})`)
	}
	b.setWindow(browser.WindowStateMinimized)
	b.reaches("the page to be hidden", `document.hidden`)
	b.reaches("silence", `contexts.every(c => c.state == "suspended")`)
	b.reaches("the clock to be saved", savedClock+` > window.clockBefore`)
	b.setWindow(browser.WindowStateNormal)
	b.reaches("sound on coming back", `sound.state == "running"`)
}

// pressBack goes back as the browser's button does, and has the twin close its screen.
func (b *tab) pressBack() {
	b.Helper()
	b.catchUp()
	b.run(`history.back()`)
	b.Stage.Pop()
	b.Wait(0.5)
}

func (b *tab) isPastMenu(entries int) {
	b.Helper()
	b.reaches(fmt.Sprint(entries, " entries after the menu's"), fmt.Sprint("navigation.currentEntry.index == ", entries))
}

func (s site) back(t *testing.T) {
	b := newTab(t, small, playtest.Mouse)
	b.visit(s.url + link(t, playtest.WinningDeal))
	b.PlayCards("draw")
	b.Tap("Menu", "Settings")
	b.isPastMenu(3)
	b.pressBack()
	b.Tap("Resume")
	b.isPastMenu(1)
	b.PlayCards("draw")
	eventually(t, "the game to go on", func() bool { return slices.Equal(b.savedMoves(), []int{2}) })
	b.pressBack()
	b.Tap("Continue solitaire", "Menu")
	b.isPastMenu(2)
	b.reloadPage()
	b.hears("Welcome", 1)
	b.isPastMenu(1)
	b.run(`history.back()`)
	b.isPastMenu(0)
	b.run(`setTimeout(() => history.back())`)
	b.reaches("the page before", `location.href == "about:blank"`)
}

func (s site) links(t *testing.T) {
	const refusal, dealWords = "Cannot open that", "Stock: 24 cards"
	b, good := newTab(t, small, playtest.Mouse), link(t, playtest.WinningDeal)
	b.visit(s.url + "#PYR1.abc")
	b.hears(refusal, 1)
	b.reloadPage()
	if evaluate[bool](b, `heard.some(s => s.includes("`+refusal+`"))`) {
		t.Error("a bad link was refused again after a reload")
	}

	for range 2 {
		b.run(`heard.length = 0; location.href = "` + good + `"`)
		b.hears(dealWords, 1)
		b.isPastMenu(1)
		b.run(`history.back()`)
		b.isPastMenu(0)
	}

	b.run(`heard.length = 0`)
	dragged := &cdpinput.DragData{Items: []*cdpinput.DragDataItem{{MimeType: "text/uri-list", Data: s.url + good}}, DragOperationsMask: 3}
	for _, kind := range []cdpinput.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		_, err := chromedp.Call(b.ctx, cdpinput.DispatchDragEvent, cdpinput.DispatchDragEventParams{Type: kind, X: 300, Y: 200, Data: dragged})
		check(t, err)
	}
	b.hears(dealWords, 1)
	b.reloadPage()
	b.hears(dealWords, 1)
}

// refuseToPersist counts the requests, and puts the date forward by the tab's sessionStorage.days.
const refuseToPersist = `if (navigator.storage) {
	window.asked = 0;
	navigator.storage.persist = async () => { asked++; return false };
	const now = Date.prototype.getTime, ahead = 864e5 * (sessionStorage.days ?? 0);
	Date.prototype.getTime = function () { return now.call(this) + ahead };
}`

func (s site) keeping(t *testing.T) {
	const offer = "Keep a backup?"
	b, downloads := newTab(t, small, playtest.Mouse), t.TempDir()
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
	check(t, err)
	quiet := func(when string, asked int) {
		t.Helper()
		if !evaluate[bool](b, fmt.Sprintf(`asked == %d && !heard.some(s => s.includes(%q))`, asked, offer)) {
			t.Fatalf("%s, asked %d times and said %q", when, evaluate[int](b, "asked"), evaluate[[]string](b, "heard"))
		}
	}
	b.inject(refuseToPersist)
	b.visit(s.url + link(t, playtest.WinningDeal))
	quiet("with nothing to lose", 0)
	b.PlayCards("draw")
	b.Tap("Menu", "Main menu", "Settings")
	b.hears("Your data", 1)
	quiet("on the first visit", 1)

	b.run(`sessionStorage.days = 2`)
	b.visit(s.url + link(t, playtest.WinningDeal))
	quiet("in a game", 0)
	b.pressBack()
	b.hears(offer, 1)
	pages.OfferBackup(b.Stage) // the twin has no browser to refuse it
	b.Tap("Back up")
	eventually(t, "the backup", func() bool {
		saved, _ := filepath.Glob(filepath.Join(downloads, "pyramids-backup-*.json"))
		return len(saved) == 1
	})

	b.run(`sessionStorage.days = 9`)
	b.reloadPage()
	quiet("a week after the offer", 0)
}

func (s site) frame(t *testing.T) {
	server := s.host(t, func(w http.ResponseWriter, _ string, data []byte) { _, _ = w.Write(data) })
	b := newTab(t, small, playtest.Mouse)
	b.visit(server.URL)
	entries := evaluate[int](b, "history.length")
	code := link(t, playtest.WinningDeal)
	b.run(`frames[0].location.replace(frames[0].location.href + "` + code + `")`)
	b.Menu.Receive([]byte(code))
	b.Tap("Menu", "Share or save", "Copy the deal")
	b.hears("Copied", 1)
	if now := evaluate[int](b, "history.length"); now != entries {
		t.Errorf("the history grew from %d entries to %d", entries, now)
	}
	b.run(`document.body.append(Object.assign(document.createElement("input"), {id: "pasted"})); pasted.focus()`)
	_, err := chromedp.Call(b.ctx, cdpinput.DispatchKeyEvent, cdpinput.DispatchKeyEventParams{Type: "keyDown", Key: "v", Code: "KeyV", Modifiers: 2, Commands: []string{"paste"}})
	check(t, err)
	b.reaches("something to be pasted", `pasted.value != ""`)
	if shared := evaluate[string](b, "pasted.value"); !strings.HasPrefix(shared, "PYR1.") {
		t.Errorf("shared %q", shared)
	}
}

func (s site) keepingInAFrame(t *testing.T) {
	server := s.host(t, func(w http.ResponseWriter, _ string, data []byte) { _, _ = w.Write(data) })
	b := newTab(t, small, playtest.Mouse)
	b.inject(refuseToPersist)
	b.visit(server.URL)
	code := link(t, playtest.WinningDeal)
	b.run(`frames[0].location.replace(frames[0].location.href + "` + code + `")`)
	b.Menu.Receive([]byte(code))
	b.PlayCards("draw")
	b.Tap("Menu", "Main menu")
	b.hears("Keep a backup?", 1)
}

func (s site) reducedMotion(t *testing.T) {
	const stored = `JSON.parse(localStorage["pyramids/settings.json"]).reducedMotion`
	b := newTab(t, phone, playtest.Mouse) // tall enough that the setting needs no scrolling
	preference := []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: preference})
	check(t, err)
	b.visit(s.url)
	b.reaches("the preference to be taken up", stored+" === true")
	b.Tap("Not now", "Settings", "Show: Picture", "Reduced motion")
	b.reaches("the player to turn it off", "!"+stored)
	b.reloadPage()
	if evaluate[bool](b, "!!"+stored) {
		t.Error("the system's preference overrode the player's choice")
	}
}

func (s site) icons(t *testing.T) {
	read := func(name string) string {
		data, err := os.ReadFile(filepath.Join(s.folder, name))
		check(t, err)
		return string(data)
	}
	var manifest struct {
		Icons []struct{ Src, Purpose string }
	}
	check(t, json.Unmarshal([]byte(read("manifest.json")), &manifest))
	names := regexp.MustCompile(`rel="apple-touch-icon" href="(.+?)"`).FindStringSubmatch(read("index.html"))[1:]
	for _, icon := range manifest.Icons {
		if icon.Purpose == "maskable" {
			names = append(names, icon.Src)
		}
	}
	if len(names) < 2 {
		t.Error("no icon is maskable")
	}
	for _, name := range names {
		icon, err := png.Decode(strings.NewReader(read(name)))
		check(t, err)
		if !icon.(interface{ Opaque() bool }).Opaque() {
			t.Errorf("%s has clear pixels", name)
		}
	}
}
