/**
 * A game that was begun with no signal gets a new ID on the server if its own is taken. Requests from a page that is
 * still open under the old ID are redirected, until the next page load. After that the old ID means the other game.
 */

import { base, pathOf } from "./base.js";
import { MOVED } from "./changes.js";
import { put, read } from "./store.js";

/** @param {Request} request @returns {Promise<Response | null>} */
export async function redirectIfMoved(request) {
  /** @type {Record<string, string> | null} */
  const moved = await read(MOVED, null);
  if (!moved) return null;
  if (request.mode === "navigate") await put({ [MOVED]: "" }).catch(() => {});
  const [, section, id] = pathOf(request).split("/");
  if (section !== "games" || !moved[id]) return null;
  const url = new URL(request.url);
  url.pathname = base + pathOf(request).replace(id, moved[id]);
  return Response.redirect(url, 307);
}
