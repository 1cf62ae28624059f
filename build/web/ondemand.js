// Fetches the files that are no part of the program, and has the worker keep them.
(() => {
	"use strict";
	const listed = {{.OnDemandList}};
	const patience = 20000; // milliseconds for a file to arrive
	const pause = 15000; // milliseconds of play before anything is fetched unasked
	const wanted = new Set(); // names of the files that the worker is to keep
	const early = new Map(); // what arrived before the game started

	async function download({file, integrity}) {
		const signal = AbortSignal.timeout(patience);
		const whole = cache => fetch(file, {cache, integrity, signal});
		const blob = await (await whole("default").catch(() => whole("reload"))).blob();
		const start = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
		const packed = start[0] === 0x1f && start[1] === 0x8b;
		const plain = packed ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob;
		return new Uint8Array(await new Response(plain).arrayBuffer());
	}

	function get(name) {
		wanted.add(name);
		return download(listed[name]).catch(() => null);
	}

	// The game is given such a file at once, so its first screen can use it.
	window.pyramidsFetchEarly = async name => {
		const bytes = name in listed && await get(name);
		if (bytes) early.set(name, bytes);
	};

	// Calls arrive with a file's bytes, or with null.
	window.pyramidsFetch = (name, arrive) => {
		if (early.has(name)) arrive(early.get(name));
		else get(name).then(arrive).then(pyramidsWake);
	};

	// A request and not a message, which an older release's worker would take for a call to fall back.
	function keepWanted() {
		if (!navigator.serviceWorker.controller) return;
		for (const name of wanted) fetch(listed[name].file + "?keep").catch(() => {});
	}

	function keepAll() {
		for (const name in listed) wanted.add(name);
		keepWanted();
	}

	document.addEventListener("pyramids-ready", () => {
		try {
			navigator.serviceWorker.addEventListener("controllerchange", keepWanted);
			addEventListener("online", keepWanted);
			setTimeout(keepAll, pause);
		} catch {} // there are no workers over plain HTTP or in a sandboxed frame
	});
})();
