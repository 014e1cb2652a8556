/** The service worker. Nothing stale is served while the server answers. docs/offline.md tells the whole. */

import { answer } from "./answer.js";
import { keepCookies } from "./cookies.js";
import { serverOrCurrentGame } from "./currentgame.js";
import { ASKED, dropOlder, offered, succeedOlder } from "./download.js";
import { put } from "./shelf.js";
import { getReady, isReady } from "./status.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", (event) => event.waitUntil(succeedOlder().then(() => worker.skipWaiting())));

worker.addEventListener("activate", (event) => event.waitUntil(dropOlder().then(() => worker.clients.claim())));

/** @param {{asked?: boolean, savesData?: boolean, taught?: boolean}} message from js/offline.js */
async function receive({ asked, savesData, taught }) {
  if (asked) await put({ [ASKED]: "true" }).catch(() => {});
  if (taught) await keepCookies(["taught=yes"]);
  await getReady(savesData);
}

worker.addEventListener("message", (event) => event.waitUntil(receive(event.data)));

/** @param {FetchEvent} event */
async function respond(event) {
  const ready = await isReady().catch(() => false); // storage can be switched off
  return ready ? answer(event) : serverOrCurrentGame(event.request);
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin || pathname.endsWith("/events")) return;
  // Another site's form is left to the browser. Passed on from here, it would look like our own.
  if (request.method !== "GET" && !request.referrer.startsWith(`${origin}/`)) return;
  if (pathname.startsWith("/static/")) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((cached) => cached ?? fetch(request)));
  } else if (offered || (request.method === "GET" && request.mode === "navigate")) {
    event.respondWith(respond(event));
  }
});
