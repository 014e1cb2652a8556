/** Caches the page of the current game. With no signal, the service worker shows it if it cannot run the whole app. */

import { base, version } from "../ui/base.js";
import { one } from "../ui/dom.js";
import { registered } from "./serviceworker.js";

const PAGE = `${base}/current-game`;
const CACHE = base + version;

/** The page as the server sent it, before any script has drawn on it. */
const shell = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/** Caches this page's styles and scripts, and deletes those of other versions. */
async function prepare() {
  if (!(await registered)) return null;
  const cache = await caches.open(CACHE);
  for (const { name } of performance.getEntriesByType("resource")) {
    if (name.includes(version) && !(await cache.match(name, { ignoreVary: true }))) await cache.add(name);
  }
  // The other caches belong to the worker, or to another server on this host.
  for (const name of await caches.keys()) {
    if (name !== CACHE && name.replace(/[\da-f]{10}$/, "") === base) await caches.delete(name);
  }
  return cache;
}

const prepared = prepare().catch(() => null);

/** @param {HTMLElement | null} game the newest version from the server, or null when the phone has lost access */
export async function cacheGame(game) {
  const cache = await prepared;
  if (!cache) return;
  if (!game) return void cache.delete(PAGE);
  one("#game", shell).replaceWith(game.cloneNode(true));
  one("#done", shell)?.remove(); // a flash message is shown only once
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": "default-src 'self'",
    "Content-Location": game.dataset.url ?? "",
  };
  await cache.put(PAGE, new Response(`<!DOCTYPE html>${shell.outerHTML}`, { headers })).catch(() => {});
}
