/** The state of a phone's connection for one game, and the loop that runs its requests. It does not touch the page. */

/**
 * @typedef {"online" | "offline" | "refused" | "gone"} State
 * - online: the last task succeeded.
 * - offline: there was no answer, or the server failed. The task is tried again after RETRY_MS.
 * - refused: the server will not accept the outbox as it is, so the outbox stays on the phone.
 * - gone: the game was deleted, or this phone has lost access to it. No more rounds can be entered.
 */

/** @typedef {import("../ui/swap.js").Answer} Answer */
/** @typedef {() => Promise<Answer | null>} Task one request, and whatever is done with its answer */

export const RETRY_MS = 2000;

/**
 * The state depends only on the answer to the last task.
 * @param {{status: number} | null} answer
 * @returns {State}
 */
export function stateAfter(answer) {
  if (!answer || answer.status >= 500 || answer.status === 429) return "offline";
  if (answer.status === 404) return "gone";
  return answer.status === 200 ? "online" : "refused";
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
    /** @type {Answer | null} the answer that led to the state */
    answer: null,
    wake,
  };

  /** Runs tasks one at a time, until there are none or one fails. */
  async function wake() {
    if (running) return;
    running = true;
    clearTimeout(retry);
    for (let task = nextTask(connection.state); task; task = nextTask(connection.state)) {
      connection.answer = await task().catch(failed);
      connection.state = stateAfter(connection.answer);
      changed();
      if (connection.state !== "online") break;
    }
    running = false;
    if (connection.state === "offline") retry = setTimeout(wake, RETRY_MS);
  }

  return connection;
}

/** A task that throws counts as no answer, so that it is tried again. @param {unknown} error */
function failed(error) {
  reportError(error);
  return null;
}
