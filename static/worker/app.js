/** Runs the app as WebAssembly. internal/offline/phoneapp/wasm is the other side. */

import { base } from "./base.js";
import { cookieHeader, keepCookies } from "./cookies.js";
import { cachedApp, offeredApp } from "./download.js";
import { get, list, put, withLock } from "./store.js";

/** @typedef {{method: string, url: string, headers: [string, string][], body: string}} AppRequest */
/** @typedef {{status: number, headers: [string, string][], body: Uint8Array<ArrayBuffer>}} AppResponse */

/**
 * Go reads the store and the base URL from this object, and adds its two functions to it.
 * @type {{store: object, baseURL: string, serve?: (request: AppRequest, respond: (response: AppResponse | null) => void) => void, forget?: () => void}}
 */
const bridge = { store: { get, list, put }, baseURL: location.origin + base };
Reflect.set(self, "bridge", bridge);

/** @type {Promise<{ended: Promise<null>}> | undefined} */
let running;

async function start() {
  const go = new (Reflect.get(self, "Go"))();
  const file = /** @type {Response} */ (await cachedApp());
  const { instance } = await WebAssembly.instantiateStreaming(file, go.importObject);
  // It ends only if it crashes, as for want of memory. The next request then starts it again.
  return { ended: go.run(instance).then(stopped, stopped) };
}

function stopped() {
  running = bridge.serve = bridge.forget = undefined;
  return null;
}

/** Tells the app to drop what it has read, since something else has written to the store. */
export const invalidateApp = () => bridge.forget?.();

/**
 * @param {Request} request
 * @param {string} body
 * @returns {Promise<Response | null>} null if the app has failed
 */
export const askPhone = (request, body) =>
  withLock(async () => {
    running ??= start();
    const { ended } = await running;
    /** @type {[string, string][]} */
    const headers = [
      ["Cookie", await cookieHeader()],
      ["Accept-Language", `${navigator.languages}`],
    ];
    for (const name of ["Content-Type", "HX-Request"]) headers.push([name, request.headers.get(name) ?? ""]);
    /** @type {Promise<AppResponse | null>} */
    const served = new Promise((resolve) =>
      bridge.serve?.({ method: request.method, url: request.url, headers, body }, resolve),
    );
    const response = await Promise.race([served, ended]);
    if (!response) return null;
    await keepCookies(response.headers.filter(([name]) => name === "Set-Cookie").map(([, line]) => line));
    return new Response(response.body.length ? response.body : null, response);
  }).catch((error) => {
    console.error(error);
    return stopped();
  });

/** Under this key is the URL of the last version of the app that has rendered a page on this phone. */
const ANSWERED = "answered";

/** @type {Promise<boolean> | undefined} */
let trial;

async function tryHomePage() {
  const page = await askPhone(new Request(`${base}/`), "");
  if (!page?.ok) return false;
  await put({ [ANSWERED]: offeredApp?.url ?? "" }).catch(() => {}); // a full phone tries again
  return true;
}

/** Whether the app runs here, which it does not in Safari 15. It is tried once for each release. */
export async function appRuns() {
  const [answered] = await get([ANSWERED]);
  if (answered === offeredApp?.url) return true;
  trial ??= tryHomePage();
  return trial;
}
