/** Gets the phone ready for no signal, and posts its status to the open pages. js/sync/readiness.js shows it. */

import { appRuns } from "./app.js";
import { isOnlyBid } from "./changes.js";
import { freshCopy, progress, snapshots, unsentGames, updateCopy } from "./copy.js";
import { cachedApp, download, mustAsk, offeredApp } from "./download.js";
import { hangs, LATE, lateAfter, PATIENCE_MS } from "./network.js";
import { count, isFull } from "./store.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Whether the phone has the app and a whole copy, which may be out of date. */
export const hasAppAndCopy = async () => Boolean((await cachedApp()) && (await progress()).ready);

/** @typedef {"ready" | "unable" | "fetching" | "failed" | "full" | "ask" | "none"} State */

/** @param {State} otherwise for a phone that lacks the app or the copy @returns {Promise<State>} */
async function readyOr(otherwise) {
  if (!(await hasAppAndCopy())) return otherwise;
  return (await appRuns()) ? "ready" : "unable";
}

/**
 * Posts the status to every open page.
 * @param {State} [state] if it is left out, the pages get only the numbers of games that the server lacks
 */
export async function postStatus(state) {
  const games = (await unsentGames()).filter((game) => !isOnlyBid(game));
  const refused = games.filter((game) => game.refused).length;
  const lost = await count("lost/");
  // The notices about lost games and restored tables link to the same page, so one of them is enough.
  const restored = lost ? 0 : (await snapshots()).filter(({ lacks }) => lacks?.length).length;
  const status = { state, unsent: { waiting: games.length - refused, refused, lost, restored } };
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) page.postMessage(status);
}

/** @type {Promise<void> | undefined} */
let downloading;

/** @param {boolean} [savesData] */
export async function getReady(savesData) {
  if (!offeredApp) {
    // A server that once had the app may have been built without it since. The unsent games must still be sent.
    if ((await unsentGames()).length) await updateCopy();
    return postStatus("none");
  }
  if (!(await cachedApp())) {
    if (await mustAsk(savesData)) return postStatus("ask");
    await postStatus("fetching");
    try {
      downloading ??= download().finally(() => {
        downloading = undefined;
      });
      await downloading;
    } catch (error) {
      return postStatus(isFull(error) ? "full" : "failed");
    }
  }
  const update = freshCopy();
  // Wait for the update before saying "ready", since the copy may lack a table that was just joined. But do not wait
  // for a network that hangs.
  if ((await Promise.race([update, lateAfter((await hangs()) ? 0 : PATIENCE_MS)])) === LATE) {
    await postStatus(await readyOr("fetching"));
  }
  if ((await update) === "full") return postStatus("full");
  return postStatus(await readyOr("failed"));
}
