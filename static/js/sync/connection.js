/** How a phone stands with the server about one game, and the loop that gets its errands done. It knows no page. */

/**
 * @typedef {"online" | "offline" | "refused" | "gone"} State
 * - online: the last errand was done.
 * - offline: there was no answer, or the server had a fault. The link tries again by itself.
 * - refused: the server will not take the outbox as it is. It stays on the phone.
 * - gone: the game is not there for this phone, which takes no more rounds for it.
 */

/** @typedef {import("../ui/swap.js").Answer} Answer */
/** @typedef {() => Promise<Answer | null>} Errand */

export const RETRY_MS = 2000;

/**
 * The only thing that moves a link from one state to another is the answer to an errand.
 * @param {{status: number} | null} answer
 * @returns {State}
 */
export function stateAfter(answer) {
  if (!answer || answer.status >= 500 || answer.status === 429) return "offline";
  if (answer.status === 404) return "gone";
  return answer.status === 200 ? "online" : "refused";
}

/**
 * @param {(state: State) => Errand | undefined} nextErrand
 * @param {() => void} changed is called after each errand
 */
export function createLink(nextErrand, changed) {
  let running = false;
  let retry = 0;
  const link = {
    /** @type {State} */
    state: "online",
    /** @type {Answer | null} the answer that led to the state */
    answer: null,
    wake,
  };

  /** Runs errands one at a time, until there are none or one fails. */
  async function wake() {
    if (running) return;
    running = true;
    clearTimeout(retry);
    for (let errand = nextErrand(link.state); errand; errand = nextErrand(link.state)) {
      link.answer = await errand().catch(failed);
      link.state = stateAfter(link.answer);
      changed();
      if (link.state !== "online") break;
    }
    running = false;
    if (link.state === "offline") retry = setTimeout(wake, RETRY_MS);
  }

  return link;
}

/** A fault in a script must not stop the rounds from being sent. @param {unknown} error */
function failed(error) {
  reportError(error);
  return null;
}
