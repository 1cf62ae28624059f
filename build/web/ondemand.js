// Fetches the files that are no part of a first visit, and has the worker keep them.
(() => {
	"use strict";
	const listed = {{.OnDemandList}};
	const patience = 20000; // milliseconds for a file to arrive
	const pause = 15000; // milliseconds of play before anything is fetched unasked
	const wanted = new Set(Object.values(listed).filter(entry => entry.ahead));

	async function download({file, integrity}) {
		const signal = AbortSignal.timeout(patience);
		const whole = cache => fetch(file, {cache, integrity, signal});
		const blob = await (await whole("default").catch(() => whole("reload"))).blob();
		const start = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
		const packed = start[0] === 0x1f && start[1] === 0x8b;
		const plain = packed ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob;
		return new Uint8Array(await new Response(plain).arrayBuffer());
	}

	// Resolves to a file's bytes, or to null.
	window.pyramidsFetch = name => {
		wanted.add(listed[name]);
		return download(listed[name]).catch(() => null);
	};

	// A request and not a message, which an older release's worker would take for a call to fall back.
	function keepWanted() {
		if (!navigator.serviceWorker.controller) return;
		for (const {file} of wanted) fetch(file + "?keep").catch(() => {});
	}

	document.addEventListener("pyramids-ready", async () => {
		await new Promise(done => setTimeout(done, pause));
		try {
			navigator.serviceWorker.addEventListener("controllerchange", keepWanted);
			addEventListener("online", keepWanted);
			keepWanted();
		} catch {} // there are no workers over plain HTTP or in a sandboxed frame
	});
})();
