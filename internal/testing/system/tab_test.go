package system

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/scenes/kit/input"
)

// tab is the game in a browser, and its twin in this process. The test plays the twin, which
// knows where everything is; each input is repeated in the browser once that has said what the twin has.
type tab struct {
	testing.TB
	*playtest.Player
	ctx   context.Context
	size  image.Point
	saves *store.Memory // the twin's
	// excused is a pattern for the console errors that the test brings about itself.
	excused string
	lag
}

var chromiums = []string{"chromium", "google-chrome", "chromium-browser"}

func needBrowser(t testing.TB) string { return need(t, chromiums...) }

// unusedFeatures are parts of Chromium that would cost time at every start.
const unusedFeatures = "Translate,BlinkGenPropertyTrees,MediaRouter,OptimizationHints,SpareRendererForSitePerProcess," +
	"WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI"

// unoptimised spares a short test the second compiling of the game. TestEngines and the benchmarks have it.
var unoptimised = chromedp.Flag("js-flags", "--liftoff-only")

// newTab starts a browser with an empty profile, which can reach nothing but loopback.
func newTab(t testing.TB, size image.Point, means playtest.Means) *tab {
	return newTabReaching(t, "127.0.0.1", size, means, unoptimised)
}

// newTabReaching draws with Mesa, which takes half the time of Chromium's own SwiftShader.
func newTabReaching(t testing.TB, host string, size image.Point, means playtest.Means, more ...chromedp.ExecAllocatorOption) *tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(needBrowser(t)),
		chromedp.Env("EGL_PLATFORM=surfaceless"), chromedp.Flag("use-gl", "angle"), chromedp.Flag("use-angle", "gl-egl"),
		chromedp.Flag("ignore-gpu-blocklist", true), chromedp.Flag("disable-gpu-compositing", true), chromedp.Flag("disable-gpu-rasterization", true),
		chromedp.Flag("disable-features", unusedFeatures), chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE "+host), chromedp.Flag("no-proxy-server", true))
	options = append(options, more...)
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	return (&tab{TB: t, ctx: ctx, size: size, saves: new(store.Memory), Player: &playtest.Player{Means: means}}).another()
}

// another opens a tab in the same browser. A console error in it fails the test.
func (b *tab) another() *tab {
	ctx, closeTab := chromedp.NewContext(b.ctx)
	b = &tab{TB: b.TB, ctx: ctx, size: b.size, saves: b.saves, Player: &playtest.Player{Means: b.Means}}
	var emulation []chromedp.EmulateViewportOption
	if b.Means == playtest.Touch {
		emulation = append(emulation, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	check(b.TB, chromedp.Do(ctx, chromedp.EmulateViewport(int64(b.size.X), int64(b.size.Y), emulation...)))
	b.inject(setClock)
	b.inject(eavesdrop)

	console, complaints := chromedp.Console(ctx), make(chan []string, 1)
	go func() {
		var found []string
		for m, err := range console {
			if err == nil && (m.Type == "error" || m.Type == chromedp.ConsoleException || strings.HasPrefix(m.Text, "panic")) {
				found = append(found, m.Text)
			}
		}
		complaints <- found
	}()
	album := b.ArtifactDir() // now, so that it is removed only after the cleanup below
	b.Cleanup(func() {
		b.front()
		b.photograph(filepath.Join(album, "last.png"))
		_ = chromedp.Cancel(ctx)
		closeTab()
		found := slices.DeleteFunc(<-complaints, func(text string) bool { return b.excused != "" && regexp.MustCompile(b.excused).MatchString(text) })
		if len(found) > 0 {
			b.Errorf("console errors: %q", found)
		}
	})
	return b
}

// inject runs a script before each page's own.
func (b *tab) inject(script string) {
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	check(b.TB, err)
}

func (b *tab) front() { _, _ = chromedp.Call(b.ctx, page.BringToFront, struct{}{}) }

// photograph keeps a screenshot among the test's artifacts: see `go test -artifacts`.
func (b *tab) photograph(path string) {
	if picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot()); err == nil {
		check(b.TB, os.WriteFile(path, picture, 0o600))
	}
}

// visit loads a page, and starts the twin again from what it has saved.
func (b *tab) visit(url string) {
	check(b.TB, chromedp.Do(b.ctx, chromedp.Navigate("about:blank"), chromedp.Navigate(url)))
	if b.Stage != nil {
		b.Stage.Close()
	}
	b.Player, b.said = playtest.Return(b.saves, b.size, b.Means), 0
	b.AfterFrame, b.Today = b.mirror, now()
	if _, code, linked := strings.Cut(url, "#"); linked {
		b.Menu.Receive([]byte(code))
	} else {
		b.Menu.Welcome()
	}
	b.Wait(0.3)
	b.catchUp()
}

func evaluate[T any](b *tab, script string) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	check(b.TB, err)
	return value
}

// hears waits until the browser has said something so many times.
func (b *tab) hears(text string, times int) {
	b.Helper()
	quoted, _ := json.Marshal(text)
	defer func() {
		if b.Failed() {
			b.Logf("the browser last said %q", evaluate[[]string](b, "heard.slice(-5)"))
		}
	}()
	eventually(b.TB, "the browser to say "+string(quoted), func() bool {
		return evaluate[int](b, fmt.Sprintf("heard.filter(s => s.includes(%s)).length", quoted)) >= times
	})
}

// catchUp waits for the browser to say the last thing that the twin had said, and to wait as long.
func (b *tab) catchUp() {
	b.Helper()
	last, times, seconds := b.owed(b.Heard)
	b.hears(last, times)
	eventually(b.TB, "the browser to wait as long", func() bool { return evaluate[float64](b, "quiet") >= seconds })
	evaluate[bool](b, "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))")
}

func (b *tab) mirror(f input.Frame) {
	const held = 0.4 // seconds; a drag that rests so long must not become a fling in the browser
	b.idle += b.FrameSeconds
	if f.Edit != nil || len(f.Pointers) > 0 && (f.Pointers[0].Gesture == input.Press || b.idle > held) {
		b.catchUp()
	}
	for _, p := range f.Pointers {
		b.point(p)
	}
	if f.Edit != nil {
		eventually(b.TB, "a text field to take the focus, which brings up a phone's keyboard", func() bool {
			return evaluate[bool](b, `document.activeElement.tagName == "INPUT"`)
		})
		_, err := chromedp.Call(b.ctx, cdpinput.InsertText, cdpinput.InsertTextParams{Text: f.Edit.Before})
		check(b.TB, err)
	}
	b.note(b.Heard, f)
}

func (b *tab) point(p input.Pointer) {
	if !p.Touch {
		kind := map[input.Gesture]cdpinput.DispatchMouseEventType{input.Press: "mousePressed", input.Move: "mouseMoved", input.Release: "mouseReleased"}
		check(b.TB, chromedp.Do(b.ctx, chromedp.MouseEvent(kind[p.Gesture], p.At.X, p.At.Y, chromedp.ButtonLeft, chromedp.ClickCount(1))))
		return
	}
	kind := map[input.Gesture]cdpinput.DispatchTouchEventType{input.Press: "touchStart", input.Move: "touchMove", input.Release: "touchEnd"}
	event := cdpinput.DispatchTouchEventParams{Type: kind[p.Gesture], TouchPoints: []*cdpinput.TouchPoint{}}
	if p.Gesture != input.Release {
		event.TouchPoints = append(event.TouchPoints, &cdpinput.TouchPoint{X: p.At.X, Y: p.At.Y})
	}
	_, err := chromedp.Call(b.ctx, cdpinput.DispatchTouchEvent, event)
	check(b.TB, err)
}
