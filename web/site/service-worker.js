// Serves one complete version of the site, with or without a network.
//
// Each version has a cache of its own. `caches.match` searches the oldest cache first, so the site
// is updated by deleting the older caches. The usual `skipWaiting` does not suit a game: Chromium
// may take half a minute to act on it, and would then switch versions in the middle of play.

/* global SITE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches belong to the whole origin, which other sites may share, so the names include our scope.
const CACHE_PREFIX = `parlor ${worker.registration.scope} `;
const CACHE_NAME = CACHE_PREFIX + SITE.version;

worker.addEventListener("install", (event) => {
  // If the host serves a file of another version, the file does not match its hash, and the
  // installation fails.
  const requests = Object.entries(SITE.files).map(
    ([file, integrity]) => new Request(file, { integrity, cache: "no-cache" }),
  );
  event.waitUntil(caches.open(CACHE_NAME).then((cache) => cache.addAll(requests)));
});

/** Deletes the caches of older versions, and returns whether there were any. */
async function deleteOlderVersions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  const older = names.slice(0, Math.max(names.indexOf(CACHE_NAME), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
  return older.length > 0;
}

/** Switches to this version unless another tab needs the old one. Returns whether it switched. */
async function updateIfOnlyTab() {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tabs = windows.filter(({ url }) => url.startsWith(worker.registration.scope));
  return tabs.length === 1 && deleteOlderVersions();
}

// A page that is starting sends this message. See `reloadIfUpdated` in transport.js.
worker.addEventListener("message", (event) =>
  event.waitUntil(updateIfOnlyTab().then((hasUpdated) => event.ports[0]?.postMessage(hasUpdated))),
);

worker.addEventListener("activate", (event) =>
  event.waitUntil(deleteOlderVersions().then(() => worker.clients.claim())),
);

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = origin + pathname === worker.registration.scope ? "index.html" : origin + pathname;
  event.respondWith(caches.match(file).then((stored) => stored ?? fetch(event.request)));
});
