package system

import (
	"testing"

	"github.com/chromedp/chromedp"

	"pyramids/internal/testing/playtest"
)

// restForEver takes away a resting page's alarm, so that only what is under test can wake it.
const restForEver = `{
	const rest = pyramidsRest;
	window.pyramidsRest = () => { window.restBegan = performance.now(); rest(1e9) };
}`

// dozeForEver makes every rest long enough for a timer to be put off, and counts the frames that find it so still.
const dozeForEver = `{
	const rest = pyramidsRest, set = setTimeout, clear = clearTimeout;
	let putOff;
	Object.assign(window, {dozed: 0, unrestored: 0});
	window.setTimeout = (call, delay, ...more) => {
		const id = set(call, delay, ...more);
		if (delay == 1500) putOff = id;
		return id;
	};
	window.clearTimeout = id => { if (id == putOff) putOff = undefined; clear(id) };
	window.pyramidsRest = () => { dozed++; if (putOff) unrestored++; rest(130) };
}`

// spyOnDrawing must be injected, as the engine keeps the functions that it finds at its start.
const spyOnDrawing = `{
	const gl = WebGL2RenderingContext.prototype, draw = gl.drawElements;
	gl.drawElements = function (...args) { window.drew?.(); return draw.apply(this, args) };
}`

// timeTap notes how long after a press the game next draws, and how many of the browser's frames go by before that one.
const timeTap = `window.answer = undefined;
addEventListener("pointerdown", press => {
	let missed = 0;
	window.drew = () => window.answer ??= [performance.now() - press.timeStamp, missed];
	requestAnimationFrame(function count() { if (!answer) { missed++; requestAnimationFrame(count) } });
}, {once: true})`

// timedTap clicks in a corner, where there is nothing.
func (b *tab) timedTap() (milliseconds, framesMissed float64) {
	b.run(timeTap)
	check(b.TB, chromedp.Do(b.ctx, chromedp.MouseClickXY(2, 2)))
	b.reaches("the tap to be answered", "!!answer")
	answer := evaluate[[]float64](b, "answer")
	return answer[0], answer[1]
}

// spyOnWorker notes what the worker that compiles ahead says when it has ended.
const spyOnWorker = `window.Worker = class extends Worker {
	constructor(...args) { super(...args); this.addEventListener("message", event => window.workerSaid = event.data) }
};
Object.defineProperty(navigator, "hardwareConcurrency", {value: 2})`

// A frame that began with Go's timeout put off could stall in the engine's pause.
func TestAPageRestoresItsTimersForEachFrame(t *testing.T) {
	t.Parallel()
	b := newTab(t, small, playtest.Mouse)
	b.visit(builtSite(t).url + link(t, playtest.WinningDeal))
	b.run(dozeForEver)
	b.reaches("many frames", "dozed > 25")
	if unrestored := evaluate[int](b, "unrestored"); unrestored > 0 {
		t.Errorf("%d frames began with Go's timeout still put off", unrestored)
	}
}

func TestARestingPageIsSilentAndWakesForInputAndNews(t *testing.T) {
	t.Parallel()
	s, _ := servedSite(t)
	b := newTab(t, small, playtest.Mouse)
	b.inject(spyOnSound)
	b.inject(spyOnDrawing)
	b.inject(spyOnWorker)
	ana := b.waitForRival(s, `,"speed":3,"muted":true`)
	b.run(restForEver)
	awaitRest := func() {
		b.run(`window.restBegan = Infinity; pyramidsWake()`)
		// The engine pauses for up to a frame before it asks for the one that is held back.
		ana.await("the page to rest", func() bool { return evaluate[bool](b, "performance.now() - restBegan > 200") })
	}

	awaitRest()
	if _, missed := b.timedTap(); missed > 0 {
		t.Errorf("a tap was answered %v frames late", missed)
	}
	b.reaches("the compiling to end", `window.workerSaid == "done"`)
	b.reaches("silence", `contexts.length > 0 && contexts.every(c => c.state == "suspended")`)

	awaitRest()
	ana.move()
	ana.await("Ana's move", func() bool { return evaluate[bool](b, `heard.some(s => s.includes("Ana plays"))`) })
}
