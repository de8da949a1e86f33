// Serves one version of the site, whole, with or without a network.
//
// The oldest version in the caches is served, so to update is to drop the older ones. `skipWaiting`
// would not do: Chromium may take half a minute over it, and then switch versions in mid-game.

/* global SITE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches belong to the whole origin, which other sites may share.
const PREFIX = `parlor ${worker.registration.scope} `;
const CACHE = PREFIX + SITE.version;

worker.addEventListener("install", (event) => {
  // A file of another version fails its hash, and with it the whole installation.
  const requests = Object.entries(SITE.files).map(
    ([file, integrity]) => new Request(file, { integrity, cache: "no-cache" }),
  );
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

/** Says whether there were any. */
async function dropOlderVersions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
  return older.length > 0;
}

async function updateIfAlone() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return (
    tabs.filter(({ url }) => url.startsWith(worker.registration.scope)).length === 1 &&
    dropOlderVersions()
  );
}

worker.addEventListener("message", (event) =>
  event.waitUntil(updateIfAlone().then((isNewer) => event.ports[0]?.postMessage(isNewer))),
);

worker.addEventListener("activate", (event) =>
  event.waitUntil(dropOlderVersions().then(() => worker.clients.claim())),
);

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = origin + pathname === worker.registration.scope ? "index.html" : origin + pathname;
  event.respondWith(caches.match(file).then((stored) => stored ?? fetch(event.request)));
});
