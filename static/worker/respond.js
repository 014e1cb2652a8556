/** Decides who answers a request, once the phone has the app and a copy: the server if it can, and otherwise the phone. */

import { askPhone } from "./app.js";
import { pathOf } from "./base.js";
import { snapshots, unsentGames, updateCopy } from "./copy.js";
import { fallback } from "./fallback.js";
import { redirectIfMoved } from "./moved.js";
import { askServer, hangs, LATE, lateAfter, noteHanging } from "./network.js";

/** How long the response to a form waits for the copy to be updated. If the signal then goes, the copy has the change. */
const COPY_MS = 1000;

const NOT_FOUND = 404;
const NEEDS_SERVER = 503;

/** Whether there is anything to send first. Until the server has it, the server's pages would be out of date. */
const hasUnsent = async () =>
  (await unsentGames()).some((game) => !game.refused) || (await snapshots()).some(({ send }) => send);

/**
 * To save time, Chromium can send a page's request while it starts the worker, and hand that response to fetch.
 * After games have been sent it is out of date, so the page is asked for with a new request.
 * @param {Request} request
 */
const withNewRequest = (request) =>
  request.mode === "navigate" && request.method === "GET" ? new Request(request.url, { redirect: "manual" }) : request;

/**
 * Asks the server, unless the network is known to hang. It returns null if no response comes in time.
 * @param {FetchEvent} event
 * @param {boolean} waiting whether there are games to send first
 * @param {() => Promise<Response | null>} send
 * @param {Promise<typeof LATE>} late
 * @returns {Promise<Response | null>}
 */
async function tryServer(event, waiting, send, late) {
  if (await hangs()) {
    event.waitUntil(updateCopy()); // it finds out when the server is back
    return null;
  }
  const update = waiting ? await Promise.race([updateCopy(), late]) : "done";
  const upToDate = update !== LATE && update !== "unreached";
  const isPhonesOwnPage = pathOf(event.request).startsWith("/unsent");
  const fresh = upToDate && !isPhonesOwnPage ? await Promise.race([send(), late]) : null;
  if (update === LATE || fresh === LATE) await noteHanging(true);
  return fresh === LATE ? null : fresh;
}

/**
 * @param {FetchEvent} event
 * @param {import("./network.js").Deadline} deadline
 */
export async function fromServerOrPhone(event, deadline) {
  const { request } = event;
  const body = request.method === "POST" ? await request.clone().text() : "";
  const waiting = await hasUnsent();
  const givenUp = new AbortController();
  /** @type {Promise<Response | null> | undefined} */
  let sent;
  const sendOnce = () => {
    sent ??= redirectIfMoved(request).then(
      (moved) => moved ?? askServer(waiting ? withNewRequest(request) : request, givenUp.signal),
    );
    return sent;
  };

  const inTime = await tryServer(event, waiting, sendOnce, deadline.late);
  if (inTime) return afterServer(event, inTime, body);
  const own = (await redirectIfMoved(request)) ?? (await askPhone(request, body));
  const ownWillDo = own && own.status !== NEEDS_SERVER && own.status !== NOT_FOUND;
  const atLast = ownWillDo ? null : await deadline.waitForServer(sendOnce());
  if (atLast) return afterServer(event, atLast, body);
  // If the form reached the server after all, it is now stored on both sides. The merge sees that the two are the same.
  givenUp.abort();
  return own ?? fallback(request);
}

/**
 * Keeps the copy in step with what the server has just shown.
 * @param {FetchEvent} event
 * @param {Response} fresh
 * @param {string} body
 */
async function afterServer(event, fresh, body) {
  const { request } = event;
  const [, section, id, under] = pathOf(request).split("/");
  const isForm = request.method === "POST";
  if (isForm || request.mode === "navigate" || (section === "games" && !under)) {
    const update = updateCopy();
    event.waitUntil(update);
    if (isForm) await Promise.race([update, lateAfter(COPY_MS)]);
  }
  // A game that the server has refused can still be played to its end.
  if (fresh.status === NOT_FOUND && (await unsentGames()).some(({ game }) => game.id === id)) {
    return (await askPhone(request, body)) ?? fresh;
  }
  return fresh;
}
