// Serves one version of the site, whole, with or without a network.

/** @type {{ version: string, files: Record<string, string> }} Each file's hash. The build fills this in. */
const SITE = { version: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches belong to the whole origin, which other sites may share.
const PREFIX = `parlor ${worker.registration.scope} `;
const CACHE = PREFIX + SITE.version;

worker.addEventListener("install", (event) => {
  // A file of another version fails its hash, and with it the whole installation.
  const requests = Object.entries(SITE.files).map(([file, integrity]) => new Request(file, { integrity, cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

worker.addEventListener("message", (event) => {
  const tabs = worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isOurs = (/** @type {Client} */ { url }) => url.startsWith(worker.registration.scope);
  const answer = (/** @type {boolean} */ isAlone) => {
    event.ports[0]?.postMessage(isAlone);
    return isAlone ? worker.skipWaiting() : undefined;
  };
  event.waitUntil(tabs.then((all) => answer(all.filter(isOurs).length === 1)));
});

worker.addEventListener("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(PREFIX) && name !== CACHE;
  const cleared = caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(cleared.then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = origin + pathname === worker.registration.scope ? "index.html" : origin + pathname;
  event.respondWith(caches.match(file, { cacheName: CACHE }).then((stored) => stored ?? fetch(event.request)));
});
