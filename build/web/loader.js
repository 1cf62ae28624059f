(() => {
	"use strict";
	const game = {file: "{{.Game}}", packedBytes: {{.PackedBytes}}, plainBytes: {{.PlainBytes}}};
	const element = id => document.getElementById(id);
	let failed = false;

	function fail(text) {
		if (failed) return; // the first cause is the real one
		failed = true;
		element("curtain").classList.remove("lifted");
		element("progress").hidden = true;
		element("retry").hidden = false;
		element("message").textContent = text;
	}

	// The file is gzipped by us, as a host may not compress; but a host may also have the browser unpack it.
	async function download() {
		const response = await fetch(game.file);
		if (!response.ok) throw new Error("the server answered " + response.status);
		const reader = response.body.getReader(), chunks = [];
		let received = 0, packed = true;
		for (let part; !(part = await reader.read()).done;) {
			if (received === 0) packed = part.value[0] === 0x1f;
			chunks.push(part.value);
			received += part.value.length;
			element("progress").value = received / (packed ? game.packedBytes : game.plainBytes);
		}
		if (received !== (packed ? game.packedBytes : game.plainBytes)) throw new Error("it arrived incomplete");
		const stream = new Blob(chunks).stream();
		return new Response(packed ? stream.pipeThrough(new DecompressionStream("gzip")) : stream).arrayBuffer();
	}

	async function start() {
		const probe = document.createElement("canvas").getContext("webgl2");
		if (!probe) return fail("Pyramids needs WebGL 2, which this browser lacks or has turned off.");
		probe.getExtension("WEBGL_lose_context")?.loseContext();
		if (!window.WebAssembly || !window.DecompressionStream) return fail("This browser is too old to run Pyramids.");
		element("message").textContent = "Loading…";
		const code = await download().catch(error => fail("The game could not be downloaded (" + error.message + "). Check your connection."));
		if (!code) return;
		const go = new Go();
		await go.run((await WebAssembly.instantiate(code, go.importObject)).instance);
		fail("Pyramids has stopped. Your saved games are safe.");
	}

	document.addEventListener("pyramids-failed", event => fail(event.detail));
	document.addEventListener("pyramids-ready", () => {
		element("curtain").classList.add("lifted");
		const canvas = document.querySelector("canvas");
		canvas.setAttribute("role", "application");
		canvas.setAttribute("aria-label", "Pyramids");
		try {
			navigator.serviceWorker.register("worker.js").catch(() => {});
		} catch {
			// There are no workers over plain HTTP or in a sandboxed frame. That costs only offline play.
		}
	});
	element("retry").onclick = () => location.reload();
	start().catch(error => fail("Pyramids could not start: " + error.message));
})();
