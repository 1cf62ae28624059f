// The engine keeps its audio context to itself, and starts it only once. So the page looks after it:
// silent while hidden, and started again after a call or another app has taken the sound.
if (window.AudioContext) {
	window.AudioContext = class extends AudioContext {
		constructor(options) {
			super(options);
			const hush = () => {
				if (document.hidden) this.suspend().catch(() => {});
			};
			const wake = () => {
				if (!document.hidden) this.resume().catch(() => {});
			};
			this.addEventListener("statechange", () => {
				if (this.state === "running") hush();
			});
			document.addEventListener("visibilitychange", hush);
			document.addEventListener("visibilitychange", wake);
			// Safari may refuse until the next gesture.
			for (const name of ["pageshow", "pointerup", "touchend", "keydown"]) addEventListener(name, wake, true);
		}
	};
}
