// Tells the test's server about the page, a frame after each time that it is asked. It sends the game no input.
{
	const load = String(Math.random()), errors = [];
	let pointer = {X: -1, Y: -1}, releases = 0;
	addEventListener("pointermove", event => pointer = {X: event.clientX, Y: event.clientY}, true);
	addEventListener("pointerup", () => releases++, true);
	addEventListener("error", event => errors.push(event.message));
	addEventListener("unhandledrejection", event => errors.push(String(event.reason)));
	document.addEventListener("pyramids-failed", event => errors.push(event.detail));
	const report = () => {
		const canvas = document.querySelector("canvas"), focus = document.activeElement, region = document.querySelector("[aria-live]");
		return {
			load, errors, heard, quiet, pointer, releases,
			ready: getComputedStyle(document.getElementById("curtain")).visibility === "hidden",
			message: document.getElementById("message").textContent,
			width: innerWidth, height: innerHeight, ratio: (canvas?.width ?? 0) / innerWidth, canvas: {X: canvas?.width, Y: canvas?.height},
			fullscreen: !!document.fullscreenElement, audible: (document.fullscreenElement ?? document).contains(region),
			focused: document.hasFocus(), editing: focus?.tagName === "INPUT", field: focus?.value,
			results: Object.keys(localStorage).filter(key => key.startsWith("pyramids/results/")).length,
		};
	};
	(async () => {
		for (;;) {
			await new Promise(requestAnimationFrame);
			await fetch("/report", {method: "POST", body: JSON.stringify(report())}).catch(() => {});
		}
	})();
}
