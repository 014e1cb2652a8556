/**
 * The service worker. It only falls back on what js/offline.js has cached. Pages always try the network
 * first and scripts have their version in their URL, so nothing stale is served while the server answers.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** How long a page may take before the cached game is shown instead. */
const TIMEOUT_MS = 4000;

/**
 * @param {Request} request
 * @returns {Promise<Response | undefined>} the cached game, or from the home page the way to it
 */
async function cachedPage(request) {
  const page = await caches.match("/current-game");
  const game = page?.headers.get("Content-Location");
  const path = new URL(request.url).pathname;
  if (!game || path === game) return page;
  return path === "/" || path.startsWith(`${game}/`) ? Response.redirect(game) : undefined;
}

/** @param {Request} request */
async function openPage(request) {
  const cached = await cachedPage(request);
  if (!cached) return fetch(request);
  /** @type {Promise<null>} */
  const late = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS, null));
  const fresh = await Promise.race([fetch(request).catch(() => null), late]);
  if (fresh?.status === 404 && cached.ok) for (const name of await caches.keys()) await caches.delete(name);
  return fresh && ![502, 503, 504].includes(fresh.status) ? fresh : cached;
}

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(openPage(request));
  else if (new URL(request.url).pathname.startsWith("/static/")) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((cached) => cached ?? fetch(request)));
  }
});
