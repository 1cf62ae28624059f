// Chromium compiles each function when it is first called, which holds a new scene's first frame for 20 to 50 ms.
// So a worker calls them first, on a copy of its own, and the page shares the code that comes of it.
function pyramidsPrecompile(module) {
	"use strict";
	if (!navigator.userAgent.includes("Chrome/") || navigator.hardwareConcurrency < 2) return;

	function callAll({data: module}) {
		const nothing = new Proxy({}, {get: () => () => {}});
		const {functions, stack} = new WebAssembly.Instance(module, {gojs: nothing}).exports;
		Error.stackTraceLimit = 0;
		// The first half is libraries, of which the game has used what it needs. Their code would take 35 MB more.
		for (let i = functions.length - 1; i > functions.length / 2; i--) {
			stack.value = -0x1000000; // beyond the memory, so that a function stops as soon as it touches it
			try {
				functions.get(i)?.(0);
			} catch {}
		}
		postMessage("done");
	}

	const worker = new Worker(URL.createObjectURL(new Blob([`onmessage = ${callAll}`], {type: "text/javascript"})));
	worker.onmessage = worker.onmessageerror = worker.onerror = () => worker.terminate();
	worker.postMessage(module);
}
