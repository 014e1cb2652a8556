/** For a phone that does not have the app: falls back on the one game that js/currentgame.js has cached. */

import { LATE, lateAfter } from "./network.js";

const PAGE = "/current-game";
/** How long a page may take before the cached game is shown instead. */
const TIMEOUT_MS = 4000;

/**
 * @param {Request} request
 * @returns {Promise<Response | undefined>} the cached game, or from the home page the way to it
 */
async function cachedPage(request) {
  const page = await caches.match(PAGE);
  const game = page?.headers.get("Content-Location");
  const path = new URL(request.url).pathname;
  if (!game || path === game) return page;
  return path === "/" || path.startsWith(`${game}/`) ? Response.redirect(game) : undefined;
}

export async function forgetCurrentGame() {
  for (const name of await caches.keys()) await (await caches.open(name)).delete(PAGE);
}

/** @param {Request} request */
export async function serverOrCurrentGame(request) {
  const opensPage = request.method === "GET" && request.mode === "navigate";
  const cached = opensPage && (await cachedPage(request));
  if (!cached) return fetch(request);
  const fresh = await Promise.race([fetch(request).catch(() => null), lateAfter(TIMEOUT_MS)]);
  if (!fresh || fresh === LATE) return cached;
  if (fresh.status === 404 && cached.ok) await forgetCurrentGame();
  return [502, 503, 504].includes(fresh.status) ? cached : fresh;
}
