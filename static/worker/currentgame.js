/** The one game that js/sync/currentgame.js has cached, for a phone that cannot run the whole app. */

import { base } from "./base.js";

const PAGE = `${base}/current-game`;

export const hasCurrentGame = async () => Boolean(await caches.match(PAGE));

/**
 * @param {Request} request
 * @returns {Promise<Response | undefined>} the cached game, or a redirect to it from the home page or a page under it
 */
export async function currentGameFor(request) {
  if (request.method !== "GET") return undefined;
  const page = await caches.match(PAGE);
  const game = page?.headers.get("Content-Location");
  const path = new URL(request.url).pathname;
  if (!game || path === game) return page;
  return path === `${base}/` || path.startsWith(`${game}/`) ? Response.redirect(game) : undefined;
}

export async function forgetCurrentGame() {
  for (const name of await caches.keys()) await (await caches.open(name)).delete(PAGE);
}
