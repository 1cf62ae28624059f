// Keeps one whole release for playing offline. The page names its game file by content,
// so a page, whether fresh or kept, can only ever run with its own game.
const prefix = "pyramids " + registration.scope + " ";
const release = prefix + "{{.Release}}";
const files = ["index.html", "{{.Game}}", "manifest.json", "title.png", "icon-192.png", "icon-512.png"];
const patience = 4000; // milliseconds to wait for a newer page before using the kept one

// A host may redirect index.html to its folder, and a redirected response cannot answer a navigation.
const plain = response => new Response(response.body, {headers: {"Content-Type": response.headers.get("Content-Type")}});

addEventListener("install", event => event.waitUntil((async () => {
	const responses = await Promise.all(files.map(file => fetch(file, {cache: file === "{{.Game}}" ? "default" : "no-cache"})));
	if (!responses.every(r => r.ok) || !(await responses[0].clone().text()).includes("{{.Game}}")) {
		throw new Error("the host is between releases");
	}
	const cache = await caches.open(release);
	await Promise.all(files.map((file, i) => cache.put(file, plain(responses[i]))));
	await skipWaiting();
})()));

addEventListener("activate", event => event.waitUntil((async () => {
	for (const name of await caches.keys()) {
		if (name.startsWith(prefix) && name !== release) await caches.delete(name);
	}
	await clients.claim();
})()));

const kept = file => caches.match(file, {cacheName: release});

async function page(url) {
	const fresh = fetch(url, {cache: "no-cache", redirect: "manual"});
	const first = await Promise.race([fresh.catch(() => null), new Promise(done => setTimeout(done, patience))]);
	return first && first.status < 500 ? first : await kept("index.html") ?? fresh;
}

addEventListener("fetch", event => {
	const {request} = event, name = request.url.split(/[?#]/)[0].slice(registration.scope.length);
	if (request.mode === "navigate" && (name === "" || name === "index.html")) {
		event.respondWith(page(request.url));
	} else if (request.url.startsWith(registration.scope) && files.includes(name)) {
		event.respondWith(kept(name).then(response => response ?? fetch(request)));
	}
});
