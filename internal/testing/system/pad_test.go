package system

import (
	"fmt"
	"testing"

	"pyramids/internal/testing/playtest"
)

// fakePad stands in for the browser's list of pads. Pushing a button holds it until the game has read it.
const fakePad = `window.pad = {
	id: "pad", index: 0, mapping: "standard", connected: true, axes: [0, 0, 0, 0], plugged: false, reads: 0,
	buttons: Array.from({length: 17}, () => ({pressed: false, value: 0})),
	async read() { for (const until = this.reads + 3; this.reads < until;) await new Promise(requestAnimationFrame); return true },
	async hold(i, pressed) { this.buttons[i] = {pressed, value: +pressed}; return this.read() },
	async push(i) { await this.hold(i, true); return this.hold(i, false) },
};
navigator.getGamepads = () => { pad.reads++; return [pad.plugged ? pad : null] };`

func TestAPadPlaysInABrowserAndMayComeAndGo(t *testing.T) {
	t.Parallel()
	const x, leftBumper = 2, 4
	needBrowser(t)
	b := newTab(t, laptop, playtest.Mouse)
	b.inject(fakePad)
	b.visit(builtSite(t).url + link(t, playtest.WinningDeal))
	b.front()
	do := func(script string, args ...any) { evaluate[bool](b, fmt.Sprintf(script, args...)) }

	do("pad.hold(%d, true).then(() => { pad.plugged = true; return pad.read() })", x)
	do("pad.hold(%d, false)", x)
	if evaluate[bool](b, `heard.some(s => s.includes("Drew the"))`) {
		t.Error("plugging in with a button held made a move")
	}
	do("pad.push(%d)", x)
	b.hears("Drew the", 1)
	do("pad.plugged = false, pad.read()")
	do("pad.plugged = true, pad.read()")
	do("pad.push(%d)", leftBumper)
	b.hears("Undone: ", 1)
}
