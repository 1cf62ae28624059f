// Keeps the last release that ran, and any newer one until that has run too. The page names its game file by content,
// so a page, whether fresh or kept, can only ever run with its own game.
const prefix = "pyramids " + registration.scope + " ";
const release = prefix + "{{.Release}}";
const files = ["index.html", "{{.Game}}", "manifest.json", "title.png", "icon-192.png"];
const onDemand = Object.values({{.OnDemandList}});
const patience = 4000; // milliseconds to wait for a newer page before using the kept one

// A host may redirect index.html to its folder, and a redirected response cannot answer a navigation.
const plain = response => new Response(response.body, {headers: {"Content-Type": response.headers.get("Content-Type")}});

// The browser may hold a file already, as the page has just fetched it; but what it holds may be broken.
function fetchChecked(file, integrity) {
	const whole = cache => fetch(file, {cache, integrity});
	return whole("default").catch(() => whole("reload"));
}

const fetchGame = () => fetchChecked("{{.Game}}", "{{.Integrity}}");

// A file that is fetched on demand is named by its content too, so any release's copy will do.
async function keepOnDemand({file, integrity}) {
	const known = await caches.match(file);
	if (known) return known;
	const response = plain(await fetchChecked(file, integrity));
	await (await caches.open(release)).put(file, response.clone()).catch(() => {}); // a full disk costs only offline play
	return response;
}

addEventListener("install", event => event.waitUntil((async () => {
	const responses = await Promise.all(files.map(file => file === "{{.Game}}" ? fetchGame() : fetch(file, {cache: "no-cache"})));
	if (!responses.every(r => r.ok) || !(await responses[0].clone().text()).includes("{{.Game}}")) {
		throw new Error("the host is between releases");
	}
	const cache = await caches.open(release);
	for (const {file} of onDemand) {
		const known = await caches.match(file);
		if (known) await cache.put(file, known);
	}
	// The page goes in last, as the sign that the release is whole.
	for (let i = files.length - 1; i >= 0; i--) await cache.put(files[i], plain(responses[i]));
	await skipWaiting();
})()));

const releases = async () => (await caches.keys()).filter(name => name.startsWith(prefix));

// The oldest whole release is the last that ran, since a page that runs drops those before its own.
async function lastRun() {
	for (const cacheName of await releases()) {
		if (await caches.match("index.html", {cacheName})) return cacheName;
	}
	return release;
}

addEventListener("activate", event => event.waitUntil((async () => {
	const needed = [release, await lastRun()];
	for (const name of await releases()) {
		if (!needed.includes(name)) await caches.delete(name);
	}
	await clients.claim();
})()));

const kept = async file => caches.match(file, {cacheName: await lastRun()});

// A page that cannot get or start its game names it, and is told to reload if another is kept.
let fallingBack = false;
addEventListener("message", event => event.waitUntil((async () => {
	fallingBack = Boolean(await kept("index.html")) && !await kept(event.data);
	event.ports[0]?.postMessage(fallingBack);
})()));

async function arrived(response) {
	await response.clone().arrayBuffer();
	return response;
}

async function page(url) {
	const fallback = fallingBack && kept("index.html");
	fallingBack = false;
	if (await fallback) return fallback;
	const fresh = fetch(url, {cache: "no-cache", redirect: "manual"});
	const first = await Promise.race([fresh.then(arrived).catch(() => null), new Promise(done => setTimeout(done, patience))]);
	return first && first.status < 400 ? first : await kept("index.html") ?? fresh;
}

addEventListener("fetch", event => {
	const {request} = event, name = request.url.split(/[?#]/)[0].slice(registration.scope.length);
	const listed = onDemand.find(({file}) => file === name);
	if (request.mode === "navigate" && (name === "" || name === "index.html")) {
		event.respondWith(page(request.url));
	} else if (listed && request.url.endsWith("?keep")) {
		event.waitUntil(keepOnDemand(listed).catch(() => {})); // the next visit tries again
		event.respondWith(new Response());
	} else if (listed) {
		event.respondWith(keepOnDemand(listed));
	} else if (request.url.startsWith(registration.scope) && (files.includes(name) || name.endsWith(".gz"))) {
		event.respondWith((async () => await caches.match(name, {cacheName: release}) ?? await kept(name) ?? fetch(request))());
	}
});
