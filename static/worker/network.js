/** Asks the server, and remembers whether the network hangs. */

import { get, put } from "./shelf.js";

/** How long the server gets before the phone answers. A page's own scripts give up after twice that. */
export const PATIENCE_MS = 3000;
/** How long it gets before it counts as out of reach, also for what the phone cannot answer. */
const PROBE_MS = 8000;
/** A failure that comes faster than this costs nothing to meet again. */
const AT_ONCE_MS = 500;
/** After this long with no word of the network, the server is asked first again. */
const REMEMBERED_MS = 30 * 60 * 1000;

const HANGING = "hanging";

export async function hangs() {
  const [since] = await get([HANGING]);
  return Math.abs(Date.now() - Number(since)) < REMEMBERED_MS;
}

/** @param {boolean} hanging a failure to note it is ignored, since a page must open on a full phone too */
export async function noteHanging(hanging) {
  if (hanging || (await hangs())) await put({ [HANGING]: hanging ? `${Date.now()}` : "" }).catch(() => {});
}

/** Drops the error page of a proxy that has not reached the server. @param {Response | null} answer */
export const unlessFromProxy = (answer) =>
  answer && answer.status >= 500 && !answer.headers.has("Amerikaner-Version") ? null : answer;

/**
 * @param {Request} request
 * @param {AbortSignal} signal
 * @returns {Promise<Response | null>} null for no answer, or one from a proxy that has not reached the server
 */
export async function askServer(request, signal) {
  const began = Date.now();
  const answer = await fetch(request, { signal }).catch(() => null);
  const reached = unlessFromProxy(answer);
  if (reached || !signal.aborted) await noteHanging(!reached && Date.now() - began > AT_ONCE_MS);
  return reached;
}

export const LATE = Symbol("late");

/** @param {number} ms @returns {Promise<typeof LATE>} */
export const lateAfter = (ms) => new Promise((resolve) => setTimeout(resolve, ms, LATE));

/** Whether the server answers the simplest request in good time. That tells a slow page from a dead network. */
export async function isReachable() {
  const probe = new AbortController();
  const answer = await Promise.race([askServer(new Request("/healthz"), probe.signal), lateAfter(PROBE_MS)]);
  probe.abort();
  if (answer === LATE) await noteHanging(true);
  return answer instanceof Response;
}

/**
 * For what the phone cannot answer. It may take the server minutes, as with an import.
 * @param {Promise<Response | null>} sent
 */
export const waitForServer = (sent) =>
  Promise.race([sent, isReachable().then((reachable) => (reachable ? sent : null))]);
