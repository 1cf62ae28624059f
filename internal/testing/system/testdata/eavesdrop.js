// Keeps all that reaches the live region, as a screen reader would hear it, and how long the game
// has had since it last spoke or was given input. Like the game, that clock counts a slow frame short.
{
	const longestFrame = 0.5;
	let keeper = window, last;
	try { keeper = top.document && top; } catch {} // unless the frame's host is foreign
	window.heard = keeper.heard ?? [];
	keeper.quiet = 0;
	const stir = () => { keeper.quiet = 0; last = undefined; };
	new MutationObserver(changes => changes.forEach(c => {
		if (c.target.ariaLive) c.addedNodes.forEach(n => { heard.push(n.textContent); stir(); });
	})).observe(document, {childList: true, subtree: true});
	for (const name of ["pointerdown", "pointerup", "keydown", "input", "resize"]) addEventListener(name, stir, true);
	addEventListener("pointermove", event => event.buttons && stir(), true);
	if (keeper === window) requestAnimationFrame(function tick(now) {
		quiet += Math.min(longestFrame, (now - (last ?? now)) / 1000);
		last = now;
		if (!window.leftAlone) requestAnimationFrame(tick); // these frames would count in what the page costs
	});
}
