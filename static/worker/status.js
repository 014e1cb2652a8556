/** Gets the phone ready for no signal, and posts its status to the open pages. js/sync/readiness.js shows it. */

import { hasAnswered } from "./app.js";
import { isOnlyBid } from "./changes.js";
import { formers, freshCopy, progress, updateCopy, waitingGames } from "./copy.js";
import { download, mustAsk, offered, stored } from "./download.js";
import { hangs, LATE, lateAfter, PATIENCE_MS } from "./network.js";
import { count, isFull } from "./shelf.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Whether the phone has the app and a whole copy, which may be out of date. */
export const hasAppAndCopy = async () => Boolean((await stored()) && (await progress()).ready);

/** @typedef {"ready" | "unable" | "fetching" | "failed" | "full" | "ask" | "none"} State */

/** @param {State} otherwise for a phone that lacks the app or the copy @returns {Promise<State>} */
async function readyOr(otherwise) {
  if (!(await hasAppAndCopy())) return otherwise;
  return (await hasAnswered()) ? "ready" : "unable";
}

/** @param {State} [state] with none, the pages are told only of the games that the server lacks */
export async function tell(state) {
  const games = (await waitingGames()).filter((game) => !isOnlyBid(game));
  const refused = games.filter((game) => game.refused).length;
  const lost = await count("lost/");
  // The notices about lost games and restored tables link to the same page, so one of them is enough.
  const restored = lost ? 0 : (await formers()).filter(({ lacks }) => lacks?.length).length;
  const status = { state, unsent: { waiting: games.length - refused, refused, lost, restored } };
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) page.postMessage(status);
}

/** @type {Promise<void> | undefined} */
let downloading;

/** @param {boolean} [savesData] */
export async function getReady(savesData) {
  if (!offered) {
    // A server that once had the app may have been built without it since. The waiting games must still be sent.
    if ((await waitingGames()).length) await updateCopy();
    return tell("none");
  }
  if (!(await stored())) {
    if (await mustAsk(savesData)) return tell("ask");
    await tell("fetching");
    try {
      downloading ??= download().finally(() => {
        downloading = undefined;
      });
      await downloading;
    } catch (error) {
      return tell(isFull(error) ? "full" : "failed");
    }
  }
  const update = freshCopy();
  // Wait for the update before saying "ready", since the copy may lack a table that was just joined. But do not wait
  // for a network that hangs.
  if ((await Promise.race([update, lateAfter((await hangs()) ? 0 : PATIENCE_MS)])) === LATE) {
    await tell(await readyOr("fetching"));
  }
  if ((await update) === "full") return tell("full");
  return tell(await readyOr("failed"));
}
