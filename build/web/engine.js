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
