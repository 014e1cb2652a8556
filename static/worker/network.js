/** Asks the server, and remembers whether the network hangs or is slow. */

import { base } from "./base.js";
import { get, put } from "./store.js";

/** How long the server gets before the phone answers. That leaves time to show the page within three seconds. */
export const PATIENCE_MS = 2500;
/** A response that takes longer than this is slow. */
const SLOW_MS = 1000;
/** How long the server gets to answer the simplest request, before it counts as out of reach. */
const PROBE_MS = 8000;
/** A failure that comes faster than this costs nothing to meet again. */
const AT_ONCE_MS = 500;
/** What is known about the network is forgotten after this long. */
const REMEMBERED_MS = 30 * 60 * 1000;

// Each of these keys holds the time when it was last true. They are stored since a browser stops an idle worker.
const HANGING = "hanging";
const SLOW = "slow";

/** @param {string} key */
async function recall(key) {
  const [since] = await get([key]).catch(() => []); // storage can be switched off
  return Math.abs(Date.now() - Number(since)) < REMEMBERED_MS;
}

/**
 * A failure is ignored, since a page must open on a full phone too.
 * @param {string} key
 * @param {boolean} isTrue
 */
async function remember(key, isTrue) {
  if (isTrue || (await recall(key))) await put({ [key]: isTrue ? `${Date.now()}` : "" }).catch(() => {});
}

export const hangs = () => recall(HANGING);

/** @param {boolean} hanging */
export const noteHanging = (hanging) => remember(HANGING, hanging);

/** Drops the error page of a proxy that has not reached the server. @param {Response | null} response */
const unlessFromProxy = (response) =>
  response && response.status >= 500 && !response.headers.has("Amerikaner-Version") ? null : response;

/**
 * @param {Request} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response | null>} null for no response, or one from a proxy that has not reached the server
 */
export async function askServer(request, signal) {
  const began = Date.now();
  const response = await fetch(request, signal && { signal }).catch(() => null);
  const reached = unlessFromProxy(response);
  if (!reached && signal?.aborted) return null; // a request that we gave up says nothing about the network
  const took = Date.now() - began;
  await noteHanging(!reached && took > AT_ONCE_MS);
  await remember(SLOW, Boolean(reached) && took > SLOW_MS);
  return reached;
}

export const LATE = Symbol("late");

/** @param {number} ms @returns {Promise<typeof LATE>} */
export const lateAfter = (ms) => new Promise((resolve) => setTimeout(resolve, ms, LATE));

/** Whether the server answers the simplest request in good time. That tells a slow page from a dead network. */
export async function isReachable() {
  const probe = new AbortController();
  const sent = askServer(new Request(`${base}/healthz`), probe.signal);
  const response = await Promise.race([sent, lateAfter(PROBE_MS)]);
  probe.abort();
  if (response === LATE) {
    await noteHanging(true);
    await remember(SLOW, false);
  }
  return response instanceof Response;
}

/**
 * @typedef {object} Deadline the time that the server has for one request
 * @property {Promise<typeof LATE>} late resolves when that time is up
 * @property {(sent: Promise<Response | null>) => Promise<Response | null>} waitForServer
 * is for what the phone cannot answer. It gives null when the time is up, unless the server is known to be there.
 */

/**
 * Answers one request against a deadline.
 *
 * A request with no response after a second may be a slow page, such as an import, or a dead network. So the server is
 * then probed, and if it answers the probe in time, it gets as long as it needs for the page.
 *
 * On a link where every answer takes four seconds, the probe is late too, and the phone says that the page needs
 * a signal. But the probe goes on, and its response marks the link as slow. The next try then waits for its own probe.
 *
 * A form always waits for its probe. The server may have taken it, and then the player must not be told that it failed.
 *
 * @param {Request} request
 * @param {(deadline: Deadline) => Promise<Response>} respond
 */
export async function withDeadline(request, respond) {
  const late = lateAfter(PATIENCE_MS);
  let probeTimer = 0;
  /** @type {Promise<boolean>} */
  const probed = new Promise((resolve) => {
    probeTimer = setTimeout(() => resolve(isReachable()), SLOW_MS);
  });

  async function serverIsThere() {
    const inTime = await Promise.race([probed, late]);
    if (inTime !== LATE) return inTime;
    const waitsForProbe = request.method === "POST" || (await recall(SLOW));
    return waitsForProbe && probed;
  }

  /** @type {Deadline["waitForServer"]} */
  const waitForServer = (sent) => Promise.race([sent, serverIsThere().then((isThere) => (isThere ? sent : null))]);

  try {
    return await respond({ late, waitForServer });
  } finally {
    clearTimeout(probeTimer);
  }
}
