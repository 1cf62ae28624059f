//go:build linux

package system

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"pyramids/internal/testing/playtest"
)

// handset is a new browser at a phone's size, which can reach only the host.
type handset struct{ *tab }

const countDraws = `window.draws = 0;
for (const name of ["drawElements", "drawArrays", "clear"]) {
	const real = WebGL2RenderingContext.prototype[name];
	WebGL2RenderingContext.prototype[name] = function (...args) { draws++; return real.apply(this, args) };
}`

func newHandset(t testing.TB, size image.Point, more ...chromedp.ExecAllocatorOption) handset {
	h := handset{newTabReaching(t, hostAddress, size, playtest.Touch, more...)}
	h.inject(countDraws)
	return h
}

func (h handset) prefer(settings string) {
	h.inject(fmt.Sprintf(`localStorage["pyramids/settings.json"] ??= %q`, settings))
}

func (h handset) open(link string) { check(h.TB, chromedp.Do(h.ctx, chromedp.Navigate(link))) }

func (h handset) look() pageReport {
	return evaluate[pageReport](h.tab, `new Promise(requestAnimationFrame).then(() => ({
		Heard: heard, Quiet: quiet, Ready: !!document.querySelector("#curtain.lifted"),
		Editing: document.activeElement.tagName == "INPUT", Field: document.activeElement.value ?? "",
		Results: Object.keys(localStorage).filter(key => key.startsWith("pyramids/results/")).length,
	}))`)
}

func (h handset) key(name string) {
	switch {
	case name == "Return":
		h.keyDown("Enter", "Enter", 0, false)
	case len(name) > 1:
		h.keyDown(name, name, 0, false)
	case name <= "9":
		h.keyDown(name, "Digit"+name, 0, false)
	default:
		h.keyDown(name, "Key"+strings.ToUpper(name), 0, false)
	}
	evaluate[float64](h.tab, `new Promise(requestAnimationFrame)`) // so that the next look comes after the game's answer
}

func (h handset) write(text string) {
	_, err := chromedp.Call(h.ctx, cdpinput.InsertText, cdpinput.InsertTextParams{Text: text})
	check(h.TB, err)
}

// comesToRest waits for a run of frames, longer than any clock's tick, in which nothing is drawn.
func (h handset) comesToRest(where string) {
	h.Helper()
	h.holds("a phone to draw nothing "+where, `await (async () => {
		const before = draws, start = performance.now();
		for (let frames = 0; frames < 60 || performance.now() - start < 2500; frames++) {
			await new Promise(requestAnimationFrame);
			if (draws > before) return false;
		}
		return before > 0;
	})()`)
}

func (h handset) keepPicture(name string) {
	h.photograph(filepath.Join(os.Getenv(inRoom), name+".png"))
}
