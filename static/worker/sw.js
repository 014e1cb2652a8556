/** The service worker. Nothing stale is served while the server answers. docs/architecture.md gives an overview. */

import { base } from "./base.js";
import { keepCookies } from "./cookies.js";
import { ASKED, deleteOlderApps, offeredApp, upgradeOlderApp } from "./download.js";
import { keepLanguage, keepStyles, serverOrFallback } from "./fallback.js";
import { withDeadline } from "./network.js";
import { fromServerOrPhone } from "./respond.js";
import { getReady, hasAppAndCopy, postStatus } from "./status.js";
import { put } from "./store.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function install() {
  await upgradeOlderApp();
  await keepStyles();
  await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(deleteOlderApps().then(() => worker.clients.claim())));

/**
 * Handles a message from js/sync/serviceworker.js.
 * @param {{asked?: boolean, savesData?: boolean, taught?: boolean, language?: string}} message
 */
async function receive({ asked, savesData, taught, language }) {
  if (language) await keepLanguage(language);
  if (asked) await put({ [ASKED]: "true" }).catch(() => {});
  if (taught) await keepCookies(["taught=yes"]);
  await getReady(savesData);
}

worker.addEventListener("message", (event) => event.waitUntil(receive(event.data)));

/** @param {FetchEvent} event */
async function respond(event) {
  const { request } = event;
  const canTry = await hasAppAndCopy().catch(() => false); // storage can be switched off
  const isPage = request.mode === "navigate";
  if (!canTry && !isPage) return fetch(request);
  if (!canTry) return withDeadline(request, (deadline) => serverOrFallback(request, deadline));
  const response = await withDeadline(request, (deadline) => fromServerOrPhone(event, deadline));
  // The number of unsent games may have changed. A page that is being opened asks for the status by itself.
  if (!isPage) event.waitUntil(postStatus());
  return response;
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin || !pathname.startsWith(`${base}/`) || pathname.endsWith("/events")) return;
  // Another site's form is left to the browser. Passed on from here, it would look like our own.
  if (request.method !== "GET" && !request.referrer.startsWith(`${origin}/`)) return;
  // So is an upload. Passed on from here, it has an empty body in Safari 26.5 (WebKit bug 319985).
  if (request.headers.get("Content-Type")?.startsWith("multipart/")) return;
  if (pathname.startsWith(`${base}/static/`)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((cached) => cached ?? fetch(request)));
  } else if (offeredApp || request.mode === "navigate") {
    event.respondWith(respond(event));
  }
});
