// Serves the page from a cache that holds one whole version. build.py puts VERSION and FILES before this text.

const FAMILY = `cluegrid ${self.registration.scope} `;
const CACHE = FAMILY + VERSION;

/** The hashes refuse a mixture of two versions, such as a host gives while it is being updated. */
async function store() {
  const requests = Object.entries(FILES).map(
    ([path, integrity]) => new Request(path, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const url = new URL(request.url);
  url.pathname = url.pathname.replace(/\/index\.html$/, "/");
  const stored = await caches.match(url, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  return stored ?? fetch(request);
}

self.oninstall = (event) => event.waitUntil(store());
self.onactivate = (event) => event.waitUntil(takeOver());
self.onmessage = () => self.skipWaiting();
self.onfetch = (event) => event.request.method === "GET" && event.respondWith(answer(event.request));
