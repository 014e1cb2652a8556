/** Pushes a game's outbox, and does to it what the answer says. The server compares, and this file only obeys. */

import { add, draftOf, dropDraft, entriesOf, fieldsIn, placeIn, setDraft, store } from "./outbox.js";

/** @typedef {import("../ui/swap.js").Answer} Answer */
/** @typedef {(url: string, body?: URLSearchParams) => Promise<Answer | null>} Request */

/** @param {import("./outbox.js").Entry} entry */
function onTheWire(entry) {
  const fields = fieldsIn(entry);
  fields.set("id", entry.id);
  return `${fields}`;
}

/**
 * Sends all that the phone holds for a game.
 * @param {string} game
 * @param {Request} request
 * @param {boolean} withDraft whether to ask what has become of the draft
 * @returns {Promise<{answer: Answer | null, settled: boolean}>} settled if the answer covers all that the phone now holds
 */
export async function push(game, request, withDraft) {
  const entries = entriesOf(game);
  // What the draft had seen goes in any case, since the verdict "current" is for whatever it holds.
  const draft = `${withDraft ? draftOf(game) : placeIn(draftOf(game))}`;
  const body = new URLSearchParams({ clock: `${Date.now()}`, draft });
  for (const entry of entries) body.append("entry", onTheWire(entry));
  const answer = await request(`${game}/push`, body);

  // More may have been entered meanwhile, also in another tab. Then all of it goes again, which is harmless.
  const wasSent = (/** @type {{id: string}} */ { id }) => entries.some((entry) => entry.id === id);
  if (answer?.status !== 200 || !entriesOf(game).every(wasSent)) return { answer, settled: false };
  const received = entriesOf(game).map((entry) => ({ ...entry, sent: true }));
  store(game, received);
  obey(game, answer.headers, draft);
  return { answer, settled: true };
}

/**
 * @param {string} game
 * @param {Headers} headers
 * @param {string} judged the draft that the verdict is on
 */
function obey(game, headers, judged) {
  const draft = draftOf(game);
  const verdict = headers.get("Amerikaner-Draft");
  const isOnThisDraft = `${draft}` === judged;
  if (!`${draft}` || (verdict === "spent" && isOnThisDraft)) {
    dropDraft(game);
  } else if (verdict === "current") {
    for (const [name, value] of new URLSearchParams(headers.get("Amerikaner-Next") ?? "")) draft.set(name, value);
    setDraft(game, draft);
    store(game, []);
  } else if (verdict === "rival" && isOnThisDraft) {
    add(game, draft);
    setDraft(game, "");
  }
}
