// The service worker of cardtable/app. Copy it to the folder of your page, and name it in `serviceWorker`.
// The app keeps a copy of the page and its files. This gives that copy out when the network fails.
/* global self, caches, fetch, setTimeout, URL */

/** A connection that is this slow to answer counts as none. */
const PATIENCE_MS = 4000;

async function copyOf(request) {
  // Every link to a deal is the same page.
  const how = { ignoreSearch: request.mode === 'navigate', ignoreVary: true };
  for (const cacheName of await caches.keys()) {
    const copy =
      cacheName.startsWith('cardtable ') && (await caches.match(request, { ...how, cacheName }));
    if (copy) return copy;
  }
  return undefined;
}

async function answer(request) {
  const online = fetch(request);
  const isGood = online.then(({ status }) => status < 400).catch(() => false);
  const timeUp = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  if (await Promise.race([isGood, timeUp])) return online;
  return (await copyOf(request)) ?? online;
}

self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  const { method, url, destination } = event.request;
  // A request with no destination is one that the page makes for itself.
  if (method === 'GET' && destination !== '' && new URL(url).origin === self.location.origin)
    event.respondWith(answer(event.request));
});
