/** Decides who answers a request, once the phone is ready: the server if it can, and otherwise the phone. */

import { askPhone } from "./app.js";
import { updateCopy, waitingGames } from "./copy.js";
import { askServer, hangs, isReachable, LATE, lateAfter, noteHanging, PATIENCE_MS } from "./network.js";

/** How long the answer to a form waits for the copy, so that the page is not ahead of it if the signal goes. */
const COPY_MS = 1000;

const NOT_FOUND = 404;
const NEEDS_SERVER = 503;

/** The server knows nothing of what is waiting, so it may answer only once it has had that. */
async function serverIsUpToDate() {
  const allSent = (await waitingGames()).every((game) => game.refused);
  return allSent || (await updateCopy()) === "done";
}

/** @param {FetchEvent} event */
export async function answer(event) {
  const { request } = event;
  const path = new URL(request.url).pathname;
  const isUpload = request.headers.get("Content-Type")?.startsWith("multipart/");
  const body = request.method === "POST" && !isUpload ? await request.clone().text() : "";
  const givenUp = new AbortController();
  /** @type {Promise<Response | null> | undefined} */
  let fromServer;

  if (await hangs()) {
    event.waitUntil(updateCopy()); // it finds out when the server is back
  } else {
    const late = lateAfter(PATIENCE_MS);
    /** @type {boolean | Response | null | typeof LATE} */
    let result = await Promise.race([serverIsUpToDate(), late]);
    if (result === true && !path.startsWith("/unsent")) {
      fromServer = askServer(request, givenUp.signal);
      result = await Promise.race([fromServer, late]);
    }
    if (result instanceof Response) return afterServer(event, result, body);
    if (result === LATE) await noteHanging(true);
  }

  const own = await askPhone(request, body);
  if (own && own.status !== NEEDS_SERVER && own.status !== NOT_FOUND) {
    // A form that has reached the server after all is then there twice, and the merge takes the two for one.
    givenUp.abort();
    return own;
  }
  fromServer ??= askServer(request, givenUp.signal);
  const inTheEnd = isReachable().then((reachable) => (reachable ? fromServer : null));
  const fresh = await Promise.race([fromServer, inTheEnd]);
  if (fresh) return afterServer(event, fresh, body);
  givenUp.abort();
  return own ?? Response.error();
}

/**
 * Keeps the copy in step with what the server has just shown.
 * @param {FetchEvent} event
 * @param {Response} fresh
 * @param {string} body
 */
async function afterServer(event, fresh, body) {
  const { request } = event;
  const [, section, id, under] = new URL(request.url).pathname.split("/");
  const isForm = request.method === "POST";
  if (isForm || request.mode === "navigate" || (section === "games" && !under)) {
    const update = updateCopy();
    event.waitUntil(update);
    if (isForm) await Promise.race([update, lateAfter(COPY_MS)]);
  }
  // A game that the server has refused can still be played to its end.
  if (fresh.status === NOT_FOUND && (await waitingGames()).some(({ game }) => game.id === id)) {
    return (await askPhone(request, body)) ?? fresh;
  }
  return fresh;
}
