(() => {
	"use strict";
	const game = {file: "{{.Game}}", packedBytes: {{.PackedBytes}}, plainBytes: {{.PlainBytes}}, programBytes: {{.ProgramBytes}}};
	const element = id => document.getElementById(id);
	const patience = 6000; // milliseconds to wait for a new release before playing the kept one
	const provingFrames = 5; // a failure in drawing the first screen is reported within these
	let failed = false, proved = false;

	function fail(text) {
		if (failed) return; // the first cause is the real one
		failed = true;
		element("curtain").classList.remove("lifted");
		element("progress").hidden = true;
		element("retry").hidden = false;
		element("message").textContent = text;
	}

	// The file is gzipped by us, as a host may not compress; but a host may also have the browser unpack it.
	// Our own server sends the program itself, to a browser that takes Brotli.
	function expectedBytes(start) {
		const begins = (...mark) => mark.every((byte, i) => start[i] === byte);
		return begins(0x1f, 0x8b, 8) ? game.packedBytes : begins(0, 0x61, 0x73, 0x6d) ? game.programBytes : game.plainBytes;
	}

	async function download() {
		const response = await fetch(game.file);
		if (!response.ok) throw new Error(pyramidsSay("status", response.status));
		const reader = response.body.getReader(), chunks = [];
		const start = [];
		let received = 0;
		for (let part; !(part = await reader.read()).done;) {
			start.push(...part.value.subarray(0, 4 - start.length));
			chunks.push(part.value);
			received += part.value.length;
			element("progress").value = received / expectedBytes(start);
		}
		if (received !== expectedBytes(start)) throw new Error(pyramidsSay("incomplete"));
		const stream = new Blob(chunks).stream(), packed = received === game.packedBytes;
		const plain = await new Response(packed ? stream.pipeThrough(new DecompressionStream("gzip")) : stream).arrayBuffer();
		return received === game.programBytes ? plain : pyramidsUnsqueeze(plain, game.programBytes);
	}

	// Reloads into the release that the worker keeps, if that is another one, and resolves to whether it did.
	function fallBack() {
		return new Promise(done => {
			const {port1, port2} = new MessageChannel();
			port1.onmessage = ({data: kept}) => {
				if (kept) location.reload();
				done(kept);
			};
			navigator.serviceWorker.controller.postMessage(game.file, [port2]);
			setTimeout(done, patience, false); // the first release's worker does not answer
		}).catch(() => false); // there is no worker
	}

	async function load(go) {
		const slow = setTimeout(fallBack, patience);
		const catalogue = pyramidsFetchEarly("language-" + document.documentElement.lang);
		const [code] = await Promise.all([download(), catalogue]).finally(() => clearTimeout(slow));
		return WebAssembly.instantiate(code, go.importObject);
	}

	async function start() {
		const probe = document.createElement("canvas").getContext("webgl2");
		if (!probe) return fail(pyramidsSay("noWebGL"));
		probe.getExtension("WEBGL_lose_context")?.loseContext();
		if (!window.WebAssembly || !window.DecompressionStream) return fail(pyramidsSay("tooOld"));
		element("message").textContent = pyramidsSay("loading");
		const go = new Go();
		go.env.GOGC = "300"; // see scenes/collector.go
		pyramidsQuietenTimers(go);
		const program = await load(go).catch(async error => {
			if (await fallBack()) return;
			if (error instanceof WebAssembly.CompileError || error instanceof RangeError) throw error;
			fail(pyramidsSay("notDownloaded", error.message));
		});
		if (!program) return;
		document.addEventListener("pyramids-ready", () => pyramidsPrecompile(program.module));
		try {
			await go.run(program.instance);
			fail(pyramidsSay("stopped"));
		} finally {
			if (!proved) fallBack();
		}
	}

	// The worker falls back to the oldest release that it keeps. Once this one has run, and is kept, no older one is needed.
	async function dropOlderReleases() {
		const prefix = `pyramids ${new URL(".", location)} `, own = prefix + "{{.Release}}";
		if (!await caches.match("index.html", {cacheName: own})) return;
		for (const name of await caches.keys()) {
			if (name === own) return;
			if (name.startsWith(prefix)) await caches.delete(name);
		}
	}

	async function keep() {
		for (let i = 0; i < provingFrames; i++) await new Promise(requestAnimationFrame);
		if (failed) return;
		proved = true;
		navigator.serviceWorker.oncontrollerchange = dropOlderReleases;
		const worker = await navigator.serviceWorker.register("worker.js");
		await Promise.all([dropOlderReleases(), worker.update()]);
	}

	document.addEventListener("pyramids-failed", event => fail(event.detail));
	document.addEventListener("pyramids-ready", () => {
		element("curtain").classList.add("lifted");
		const canvas = document.querySelector("canvas");
		canvas.setAttribute("role", "application");
		canvas.setAttribute("aria-label", "Pyramids");
		keep().catch(() => {}); // there are no workers over plain HTTP or in a sandboxed frame, which costs only offline play
	});
	element("retry").onclick = () => location.reload();
	start().catch(error => fail(pyramidsSay("notStarted", error.message)));
})();
