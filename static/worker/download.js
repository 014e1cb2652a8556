/** Fetches and keeps the app as WebAssembly, with the styles and scripts of its pages. */

import { get } from "./shelf.js";

/**
 * The server writes this in front of the script, if it was built with the app.
 * @type {{url: string, assets: string[]} | undefined}
 */
export const offered = Reflect.get(self, "phoneApp");

/** js/sync/currentgame.js leaves the caches with this prefix alone. */
const PREFIX = "app ";
const CACHE = PREFIX + offered?.url;

/** The key on the shelf that says that the player has asked for the app, whatever the connection. */
export const ASKED = "asked";

export const stored = async () => offered && caches.match(offered.url, { cacheName: CACHE, ignoreVary: true });

/** Whether the download waits to be asked for. @param {boolean} [savesData] as a page sees the connection */
export async function mustAsk(savesData = Reflect.get(navigator, "connection")?.saveData) {
  const [asked] = await get([ASKED]);
  return Boolean(savesData) && !asked;
}

/** The app comes last, so that it is there only when all is. */
export async function download() {
  if (!offered || (await stored())) return;
  const cache = await caches.open(CACHE);
  await cache.addAll(offered.assets);
  await cache.add(offered.url);
}

const olderCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

/** Fails unless a phone that had an older app now has this one. The old worker then stays, and its app with it. */
export async function succeedOlder() {
  if (!offered || !(await hasOlder())) return;
  if (await mustAsk()) throw new Error("the new app waits for a connection that does not save data");
  await download();
}

async function hasOlder() {
  for (const name of await olderCaches()) {
    if (await caches.match(name.slice(PREFIX.length), { cacheName: name, ignoreVary: true })) return true;
  }
  return false;
}

export async function dropOlder() {
  for (const name of await olderCaches()) await caches.delete(name);
}
