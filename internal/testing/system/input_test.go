package system

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"pyramids/internal/geom"
	"pyramids/internal/testing/playtest"
	"pyramids/scenes/kit/input"
)

// smallWindow is quick to draw.
var smallWindow = image.Pt(660, 400)

func TestPageInput(t *testing.T) {
	needBrowser(t)
	s := builtSite(t)
	alongside(t, "zoom", s.inputAfterZoom)
	alongside(t, "full screen", s.inputInFullScreen)
	alongside(t, "no full screen", s.inputWithoutFullScreen)
	t.Run("gestures", s.inputInsideGestures) // alone, as a slow frame could turn an emulated tap into a long press
	t.Run("refused clipboard", s.inputWithoutClipboard)
	alongside(t, "keys", s.inputFromKeyboards)
}

// holds waits until a script's value is true.
func (b *tab) holds(what, script string) {
	b.Helper()
	eventually(b.TB, what, func() bool { return evaluate[bool](b, "(async () => Boolean("+script+"))()") })
}

const (
	ctrlKey = 2
	cmdKey  = 4
)

// keyDown sends no keyup, as a Mac does not while Cmd is held. The twin is not told.
func (b *tab) keyDown(key, code string, modifiers int64, repeat bool) {
	event := cdpinput.DispatchKeyEventParams{Type: "rawKeyDown", Key: key, Code: code, Modifiers: modifiers, AutoRepeat: &repeat}
	_, err := chromedp.Call(b.ctx, cdpinput.DispatchKeyEvent, event)
	check(b.TB, err)
}

func (s site) inputAfterZoom(t *testing.T) {
	b := newTab(t, smallWindow, playtest.Mouse)
	show := func(size image.Point, ratio float64) {
		check(t, chromedp.Do(b.ctx, chromedp.EmulateViewport(int64(size.X), int64(size.Y), chromedp.EmulateScale(ratio))))
	}
	sharp := func(width, height int) {
		b.holds("a canvas with every pixel", fmt.Sprintf(`(c => c.width == %d && c.height == %d)(document.querySelector("canvas"))`, width, height))
	}
	show(image.Pt(792, 480), 1)
	b.visit(s.url + link(t, playtest.WinningDeal))
	show(smallWindow, 1.2)
	b.PlayCards("draw draw Kc")
	b.hears("Cleared the king", 1)
	sharp(792, 480)

	show(smallWindow, 1.5) // another monitor
	sharp(990, 600)
	b.Tap("Menu", "Share or save")
	b.hears("Share —", 1)
}

func (s site) inputInFullScreen(t *testing.T) {
	b := newTab(t, smallWindow, playtest.Mouse)
	b.inject(`addEventListener("copy", () => window.copied = document.activeElement.value)`)
	b.visit(s.url)
	b.keyDown("F11", "F11", 0, false)
	b.holds("full screen", "document.fullscreenElement")
	if !evaluate[bool](b, `document.fullscreenElement.contains(document.getElementById("announcer"))`) {
		t.Error("the live region is left out")
	}
	b.Tap("Not now")
	b.SetUpCards()
	b.Type("Deal number", "897712762")
	b.Tap("Deal", "Menu", "Share or save", "Copy the deal")
	b.hears("Copied.", 1)
	b.holds("the typed deal to be copied", fmt.Sprintf("window.copied == %q", s.url+"#"+b.Clipboard))
	b.keyDown("F11", "F11", 0, false)
	b.holds("the end of full screen", "!document.fullscreenElement")
}

func (s site) inputWithoutFullScreen(t *testing.T) {
	b := newTab(t, smallWindow, playtest.Mouse)
	b.inject(`delete Element.prototype.requestFullscreen; delete Element.prototype.webkitRequestFullscreen`)
	b.visit(s.url)
	b.keyDown("F11", "F11", 0, false)
	b.Tap("Not now", "Settings", "Show: Picture")
	b.catchUp()
	eventually(t, "Tab to go through the settings", func() bool {
		b.keyDown("Tab", "Tab", 0, false)
		return evaluate[bool](b, `heard.some(s => s.startsWith("Close"))`)
	})
	if evaluate[bool](b, `heard.some(s => s.startsWith("Full screen"))`) {
		t.Error("the button is offered")
	}
}

// onlyInGestures makes Chromium as strict as WebKit, which wants these calls made from the event's own handler.
const onlyInGestures = `if (navigator.clipboard) {
	const inGesture = () => window.event?.isTrusted && /^(keydown|pointerup|mouseup|touchend|click)$/.test(event.type);
	const {execCommand} = Document.prototype, {click} = HTMLElement.prototype;
	Document.prototype.execCommand = function (name) {
		window.copied = this.activeElement.value;
		return inGesture() && execCommand.call(this, name);
	};
	navigator.clipboard.writeText = () => Promise.reject();
	navigator.clipboard.readText = () => inGesture() ? Promise.resolve(window.copied) : Promise.reject();
	window.choosers = [];
	HTMLInputElement.prototype.click = function () {
		choosers.push(Boolean(inGesture()));
		if (choosers.length > 1) click.call(this);
	};
}`

func (s site) inputInsideGestures(t *testing.T) {
	b := newTab(t, smallWindow, playtest.Touch)
	b.inject(onlyInGestures)
	b.visit(s.url + link(t, playtest.WinningDeal))
	b.Tap("Menu", "Share or save", "Copy the deal")
	b.hears("Copied.", 1)
	b.Tap("Close", "Main menu", "Play with friends", "Open a game")
	b.Tap("Paste")
	b.hears("Stock: 24 cards", 2)

	b.Tap("Menu", "Main menu", "Play with friends", "Open a game")
	at := b.Where("Choose a file")
	b.catchUp()
	b.tapUnseen(at.Mul(b.Stage.Density()))
	b.holds("a tap to open the chooser", "choosers[0]")
	file := filepath.Join(t.TempDir(), "game.json")
	check(t, os.WriteFile(file, []byte(playtest.Bonfire), 0o600))
	b.chooseFile(file, func() { b.keyDown("Enter", "Enter", 0, false) })
	b.holds("a key to open the chooser", "choosers[1]")
	b.hears("Nefertiti is next", 1)
}

// tapUnseen touches the page without telling the twin.
func (b *tab) tapUnseen(at geom.Vec) {
	b.point(input.Pointer{Gesture: input.Press, At: at, Touch: true})
	b.point(input.Pointer{Gesture: input.Release, At: at, Touch: true})
}

func (s site) inputWithoutClipboard(t *testing.T) {
	b := newTab(t, smallWindow, playtest.Touch)
	b.inject(`Document.prototype.execCommand = () => false;
		if (navigator.clipboard) navigator.clipboard.writeText = navigator.clipboard.readText = () => Promise.reject()`)
	press := func(label string) {
		evaluate[bool](b, fmt.Sprintf(`[...document.querySelectorAll("dialog button")].find(b => b.textContent == %q).click(), true`, label))
		b.holds("the prompt to close", `!document.querySelector("dialog")`)
	}
	b.visit(s.url + link(t, playtest.WinningDeal))
	b.Tap("Menu", "Share or save", "Copy the deal")
	b.hears("could not be copied", 1)
	address := s.url + "#" + b.Clipboard
	b.holds("the link as selected text", fmt.Sprintf(`(e => e.value?.slice(e.selectionStart, e.selectionEnd))(document.activeElement) == %q`, address))
	b.photograph(filepath.Join(t.ArtifactDir(), "prompt.png"))
	press("Close")

	b.Heard = slices.DeleteFunc(b.Heard, func(line string) bool { return strings.HasPrefix(line, "Copied.") }) // the twin's clipboard works
	b.said = len(b.Heard)
	b.Tap("Close", "Main menu", "Play with friends", "Open a game", "Paste")
	b.holds("a box to paste into", `document.activeElement.matches("dialog textarea")`)
	if evaluate[bool](b, `(heard.join() + document.querySelector("dialog").textContent).includes("Ctrl")`) {
		t.Error("a phone is told to press Ctrl")
	}
	_, err := chromedp.Call(b.ctx, cdpinput.InsertText, cdpinput.InsertTextParams{Text: address})
	check(t, err)
	press("Open")
	b.hears("Stock: 24 cards", 2)
}

func (s site) inputFromKeyboards(t *testing.T) {
	b := newTab(t, smallWindow, playtest.Mouse)
	b.inject(`delete Navigator.prototype.keyboard`) // only Chromium has it
	b.visit(s.url + link(t, playtest.WinningDeal))
	b.PlayCards(strings.Repeat("draw ", 8))
	b.catchUp()
	leaves := func(what string, cards int) {
		t.Helper()
		said := evaluate[int](b, "heard.length")
		b.keyDown("t", "KeyT", 0, false)
		b.holds("the table to be read out", fmt.Sprintf(`heard.slice(%d).some(s => s.includes("Stock: "))`, said))
		table := evaluate[string](b, `heard.findLast(s => s.includes("Stock: "))`)
		if !strings.Contains(table, fmt.Sprintf("Stock: %d cards", cards)) {
			t.Fatalf("after %s, the stock should have %d cards: %s", what, cards, table)
		}
	}
	for i, z := range [][2]string{{"z", "KeyY"}, {"z", "KeyW"}, {"я", "KeyZ"}} {
		b.keyDown(z[0], z[1], ctrlKey, false)
		leaves(fmt.Sprint("Ctrl with ", z), 17+i)
	}

	const composingEnter = `new KeyboardEvent("keydown", {key: "Enter", code: "Enter", keyCode: 229, cancelable: true})` // as Safari sends it
	if !evaluate[bool](b, "dispatchEvent("+composingEnter+")") {
		t.Error("the game took the Enter that was for an input method")
	}

	b.keyDown("Meta", "MetaLeft", cmdKey, false)
	b.keyDown("z", "KeyZ", cmdKey, false)
	evaluate[bool](b, "new Promise(done => setTimeout(done, 800, true))") // holding takes time: twice a repeat's delay
	b.keyDown("Meta", "MetaLeft", cmdKey, true)
	leaves("Cmd+Z, with Cmd held", 20)
	b.keyDown("z", "KeyZ", cmdKey, true)
	b.keyDown("d", "KeyD", 0, true)
	leaves("a repeat of undo, which counts, and one of draw, which does not", 21)
}
