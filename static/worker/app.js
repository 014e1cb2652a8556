/** Runs the app as WebAssembly. internal/phoneapp/wasm is the other side. */

import { cookieHeader, keepCookies } from "./cookies.js";
import { offered, stored } from "./download.js";
import { get, inTurn, list, put } from "./shelf.js";

/** @typedef {{method: string, url: string, headers: [string, string][], body: string}} Question */
/** @typedef {{status: number, headers: [string, string][], body: Uint8Array<ArrayBuffer>}} Answer */

/**
 * Go finds the shelf here, and adds its two functions.
 * @type {{shelf: object, serve?: (q: Question, respond: (a: Answer | null) => void) => void, forget?: () => void}}
 */
const bridge = { shelf: { get, list, put } };
Reflect.set(self, "bridge", bridge);

/** @type {Promise<{ended: Promise<null>}> | undefined} */
let running;

async function start() {
  const go = new (Reflect.get(self, "Go"))();
  const file = /** @type {Response} */ (await stored());
  const { instance } = await WebAssembly.instantiateStreaming(file, go.importObject);
  // It ends only if it crashes, as for want of memory. The next request then starts it again.
  return { ended: go.run(instance).then(stopped, stopped) };
}

function stopped() {
  running = bridge.serve = bridge.forget = undefined;
  return null;
}

/** Tells the app that the shelf has changed under it. */
export const forget = () => bridge.forget?.();

/**
 * @param {Request} request
 * @param {string} body
 * @returns {Promise<Response | null>} null if the app has failed
 */
export const askPhone = (request, body) =>
  inTurn(async () => {
    running ??= start();
    const { ended } = await running;
    /** @type {[string, string][]} */
    const headers = [
      ["Cookie", await cookieHeader()],
      ["Accept-Language", `${navigator.languages}`],
    ];
    for (const name of ["Content-Type", "HX-Request"]) headers.push([name, request.headers.get(name) ?? ""]);
    /** @type {Promise<Answer | null>} */
    const served = new Promise((resolve) =>
      bridge.serve?.({ method: request.method, url: request.url, headers, body }, resolve),
    );
    const answer = await Promise.race([served, ended]);
    if (!answer) return null;
    await keepCookies(answer.headers.filter(([name]) => name === "Set-Cookie").map(([, line]) => line));
    return new Response(answer.body.length ? answer.body : null, answer);
  }).catch((error) => {
    console.error(error);
    return stopped();
  });

/** The key on the shelf that names the app which has answered a page on this phone. */
const ANSWERED = "answered";

/** @type {Promise<boolean> | undefined} */
let trial;

async function tryHomePage() {
  const page = await askPhone(new Request("/"), "");
  if (!page?.ok) return false;
  await put({ [ANSWERED]: offered?.url ?? "" }).catch(() => {}); // a full phone tries again
  return true;
}

/** Whether the app runs here, which it does not in Safari 15. It is tried once for each release. */
export async function hasAnswered() {
  const [answered] = await get([ANSWERED]);
  if (answered === offered?.url) return true;
  trial ??= tryHomePage();
  return trial;
}
