/**
 * A game that was begun on the phone gets another ID at home if its own is taken. A page that is still open under the
 * old one is sent on, until the next page is opened. After that the old ID means the other game.
 */

import { MOVED } from "./changes.js";
import { put, read } from "./shelf.js";

/** @param {Request} request @returns {Promise<Response | null>} */
export async function redirectIfMoved(request) {
  /** @type {Record<string, string> | null} */
  const moved = await read(MOVED, null);
  if (!moved) return null;
  if (request.mode === "navigate") await put({ [MOVED]: "" }).catch(() => {});
  const url = new URL(request.url);
  const [, section, id] = url.pathname.split("/");
  if (section !== "games" || !moved[id]) return null;
  url.pathname = url.pathname.replace(id, moved[id]);
  return Response.redirect(url, 307);
}
