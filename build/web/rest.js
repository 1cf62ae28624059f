// The engine asks for every frame, even in its own idle mode. So while the game rests, the page holds that request back.
{
	const nextFrame = requestAnimationFrame;
	const padInterval = 16; // milliseconds
	let resting = false, heldBack, alarm, restoreTimers, padWatch, padWasInUse = false;

	const pads = () => [...navigator.getGamepads()].filter(pad => pad?.mapping === "standard");
	const inUse = pad => pad.buttons.some(button => button.pressed) || pad.axes.some(axis => Math.abs(axis) > 0.4);

	// A pad has no events but for coming and going. The game must see a button let go too, or it would miss the next press.
	function lookAtPads() {
		const padIsInUse = pads().some(inUse);
		if (padIsInUse || padWasInUse) pyramidsWake();
		padWasInUse = padIsInUse;
	}

	// Chromium looks for pads 250 times a second while a page listens for them, which is half the cost of a sleeping game.
	// So one that is played by other means listens for only the start of each second.
	const listening = 100; // milliseconds
	let deafness, otherMeans = false;
	const listenForPads = () => addEventListener("gamepadconnected", pyramidsWake);
	const stopListening = () => removeEventListener("gamepadconnected", pyramidsWake);
	for (const name of ["pointerdown", "keydown"]) addEventListener(name, () => otherMeans = true, {capture: true, once: true});

	window.requestAnimationFrame = frame => {
		if (resting) heldBack = frame;
		else return nextFrame(frame);
	};

	window.pyramidsWake = () => {
		if (!resting) return;
		resting = false;
		clearTimeout(alarm);
		clearInterval(padWatch);
		clearTimeout(deafness);
		if (heldBack) nextFrame(heldBack);
		if (restoreTimers) queueMicrotask(restoreTimers); // not at once, as Go may be the caller
		heldBack = restoreTimers = undefined;
	};

	window.pyramidsRest = milliseconds => {
		window.requestAnimationFrame = nextFrame; // the engine keeps the one that it found at its start
		pyramidsWake();
		resting = true;
		alarm = setTimeout(pyramidsWake, milliseconds);
		listenForPads();
		if (pads().length === 0) {
			if (otherMeans) deafness = setTimeout(stopListening, listening);
		} else if (document.hasFocus()) {
			padWatch = setInterval(lookAtPads, padInterval);
		}
	};

	// The engine also has a timer that wakes Go ten times a second. It can wait for as long as a frame is held back.
	window.pyramidsQuietenTimers = go => {
		const overdue = 1500; // milliseconds
		const name = "runtime.scheduleTimeoutEvent", schedule = go.importObject.gojs[name];
		go.importObject.gojs[name] = stack => {
			const argument = (stack >>> 0) + 8;
			if (heldBack) {
				go.mem.setInt32(argument, Math.max(go.mem.getInt32(argument, true), overdue), true);
				// Go counts on that timeout to end the engine's pause between frames too. Resumed, it sets a true one.
				restoreTimers = () => go.exited || go._resume();
			}
			schedule(stack);
		};
	};

	for (const name of [
		"pointerdown", "pointermove", "pointerup", "pointercancel", "mouseup", "touchend", "wheel", "drop",
		"keydown", "input", "selectionchange", "focus", "blur", "resize", "visibilitychange", "popstate", "online",
	]) addEventListener(name, pyramidsWake, {capture: true, passive: true});
}
