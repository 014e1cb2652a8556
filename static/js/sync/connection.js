/** The state of a phone's connection for one game, and the loop that runs its requests. It does not touch the page. */

/**
 * @typedef {"online" | "offline" | "refused" | "gone"} State
 * - online: the last task succeeded.
 * - offline: there was no response, or the server failed. The task is tried again after RETRY_MS.
 * - refused: the server will not accept the outbox as it is, so the outbox stays on the phone.
 * - gone: the game was deleted, or this phone has lost access to it. No more rounds can be entered.
 */

/** @typedef {import("../ui/swap.js").ParsedResponse} ParsedResponse */
/** @typedef {() => Promise<ParsedResponse | null>} Task one request, and whatever is done with its response */

export const RETRY_MS = 2000;

/**
 * The state depends only on the response to the last task.
 * @param {{status: number} | null} response
 * @returns {State}
 */
export function stateAfter(response) {
  if (!response || response.status >= 500 || response.status === 429) return "offline";
  if (response.status === 404) return "gone";
  return response.status === 200 ? "online" : "refused";
}

/**
 * @param {(state: State) => Task | undefined} nextTask returns nothing when there is no more to do
 * @param {() => void} changed is called after each task
 */
export function createConnection(nextTask, changed) {
  let running = false;
  let retry = 0;
  const connection = {
    /** @type {State} */
    state: "online",
    /** @type {ParsedResponse | null} the response that led to the state */
    response: null,
    wake,
  };

  /** Runs tasks one at a time, until there are none or one fails. */
  async function wake() {
    if (running) return;
    running = true;
    clearTimeout(retry);
    for (let task = nextTask(connection.state); task; task = nextTask(connection.state)) {
      connection.response = await task().catch(failed);
      connection.state = stateAfter(connection.response);
      changed();
      if (connection.state !== "online") break;
    }
    running = false;
    if (connection.state === "offline") retry = setTimeout(wake, RETRY_MS);
  }

  return connection;
}

/** A task that throws counts as no response, so that it is tried again. @param {unknown} error */
function failed(error) {
  reportError(error);
  return null;
}
