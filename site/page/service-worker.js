// Serves the page from a cache that holds one whole version. build.py puts VERSION and FILES before this text.

const FAMILY = `cluegrid ${self.registration.scope} `;
const CACHE = FAMILY + VERSION;
const INDEX = "index.html";

/** The hashes refuse a mixture of two versions, such as a host gives while it is being updated. */
async function store() {
  const cache = await caches.open(CACHE);
  const checked = (address, path = address) => new Request(address, { integrity: FILES[path], cache: "no-cache" });
  const others = Object.keys(FILES).filter((path) => path !== INDEX);
  await cache.addAll(others.map((path) => checked(path)));
  // Some hosts redirect the page's name to its folder, and some serve nothing at the folder.
  await cache.put(INDEX, await fetch(checked("./", INDEX)).catch(() => fetch(checked(INDEX))));
  if (!(await caches.has(CACHE))) throw new Error("The cache was removed while it was being filled.");
}

async function takeOver() {
  // The names are in order of age. A later one belongs to a version that is still being fetched.
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  const old = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const url = new URL(request.url);
  url.pathname = url.pathname.replace(/\/$/, `/${INDEX}`);
  const stored = await caches.match(url, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  return stored ?? fetch(request);
}

self.oninstall = (event) => event.waitUntil(store());
self.onactivate = (event) => event.waitUntil(takeOver());
self.onmessage = () => self.skipWaiting();
self.onfetch = (event) => event.request.method === "GET" && event.respondWith(answer(event.request));
