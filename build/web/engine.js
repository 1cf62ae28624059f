// The engine would swallow every key, so it gets none. The game takes its own at
// the window, and the browser keeps the rest: reload, paste, zoom and so on.
addEventListener("keydown", event => {
	if (event.target.tagName === "CANVAS") event.stopPropagation();
}, true);

// Ctrl with the wheel zooms the page.
addEventListener("wheel", event => {
	if (event.ctrlKey) event.stopPropagation();
}, {capture: true, passive: true});

// The engine asks for the pads in every frame, and stops if the page is denied them.
try {
	navigator.getGamepads();
} catch {
	navigator.getGamepads = () => [];
}

// The engine only copies a finished picture to the canvas. By default, that would be drawn four times over, for antialiasing.
{
	const getContext = HTMLCanvasElement.prototype.getContext;
	HTMLCanvasElement.prototype.getContext = function (kind, options) {
		return getContext.call(this, kind, kind === "webgl2" ? {...options, antialias: false, depth: false, stencil: false} : options);
	};
}

// The engine asks for every frame, even in its own idle mode. So while the game rests, the page holds that request back.
{
	const nextFrame = requestAnimationFrame;
	const padInterval = 16; // milliseconds
	let resting = false, heldBack, alarm, padWatch, padWasInUse = false;

	const pads = () => [...navigator.getGamepads()].filter(pad => pad?.mapping === "standard");
	const inUse = pad => pad.buttons.some(button => button.pressed) || pad.axes.some(axis => Math.abs(axis) > 0.4);

	// A pad has no events but for coming and going. The game must see a button let go too, or it would miss the next press.
	function lookAtPads() {
		const padIsInUse = pads().some(inUse);
		if (padIsInUse || padWasInUse) pyramidsWake();
		padWasInUse = padIsInUse;
	}

	window.requestAnimationFrame = frame => {
		if (resting) heldBack = frame;
		else return nextFrame(frame);
	};

	window.pyramidsWake = () => {
		if (!resting) return;
		resting = false;
		clearTimeout(alarm);
		clearInterval(padWatch);
		if (heldBack) nextFrame(heldBack);
		heldBack = undefined;
	};

	window.pyramidsRest = milliseconds => {
		window.requestAnimationFrame = nextFrame; // the engine keeps the one that it found at its start
		pyramidsWake();
		resting = true;
		alarm = setTimeout(pyramidsWake, milliseconds);
		if (document.hasFocus() && pads().length > 0) padWatch = setInterval(lookAtPads, padInterval);
	};

	for (const name of [
		"pointerdown", "pointermove", "pointerup", "pointercancel", "mouseup", "touchend", "wheel", "drop", "gamepadconnected",
		"keydown", "input", "selectionchange", "focus", "blur", "resize", "visibilitychange", "popstate", "online",
	]) addEventListener(name, pyramidsWake, {capture: true, passive: true});
}
