/** Fetches and keeps the app as WebAssembly, with the styles and scripts of its pages. */

import { base } from "./base.js";
import { get } from "./store.js";

/**
 * The server writes this in front of the script, if it was built with the app.
 * @type {{url: string, assets: string[]} | undefined}
 */
const atRoot = Reflect.get(self, "phoneApp");

export const offeredApp = atRoot && { url: base + atRoot.url, assets: atRoot.assets.map((url) => base + url) };

const PREFIX = "app ";
const CACHE = PREFIX + offeredApp?.url;

/** The store has this key if the player has asked for the download, even on a connection that saves data. */
export const ASKED = "asked";

export const cachedApp = async () => offeredApp && caches.match(offeredApp.url, { cacheName: CACHE, ignoreVary: true });

/**
 * Whether the player has to ask for the download.
 * @param {boolean} [savesData] whether the connection is set to save data
 */
export async function mustAsk(savesData = Reflect.get(navigator, "connection")?.saveData) {
  const [asked] = await get([ASKED]);
  return Boolean(savesData) && !asked;
}

/** The app is cached last, so that finding it there means that the download is complete. */
export async function download() {
  if (!offeredApp || (await cachedApp())) return;
  const cache = await caches.open(CACHE);
  await cache.addAll(offeredApp.assets);
  await cache.add(offeredApp.url);
}

/** Another server on this host has another base path, so its caches are not among these. */
const olderCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(`${PREFIX}${base}/static/`) && name !== CACHE);

/**
 * On a phone that has an older app, downloads this one. If that fails, so does this worker's installation, and the
 * phone keeps the old worker and the old app.
 */
export async function upgradeOlderApp() {
  if (!offeredApp || !(await hasOlderApp())) return;
  if (await mustAsk()) throw new Error("the new app waits for a connection that does not save data");
  await download();
}

async function hasOlderApp() {
  for (const name of await olderCaches()) {
    if (await caches.match(name.slice(PREFIX.length), { cacheName: name, ignoreVary: true })) return true;
  }
  return false;
}

export async function deleteOlderApps() {
  for (const name of await olderCaches()) await caches.delete(name);
}
