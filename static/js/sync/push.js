/** Sends a game's outbox to the server, and updates the outbox and the draft as the response says. */

import { add, draftOf, dropDraft, entriesOf, fieldsIn, hiddenFieldsIn, setDraft, store } from "./outbox.js";

/** @typedef {import("../ui/swap.js").ParsedResponse} ParsedResponse */
/** @typedef {(url: string, body?: URLSearchParams) => Promise<ParsedResponse | null>} Request */

/** @param {import("./outbox.js").Entry} entry */
function encode(entry) {
  const fields = fieldsIn(entry);
  fields.set("id", entry.id);
  return `${fields}`;
}

/**
 * Sends all that the phone holds for a game.
 * @param {string} game
 * @param {Request} request
 * @param {boolean} withDraft whether to send the draft's choices, and ask if it is still the next round
 * @returns {Promise<{response: ParsedResponse | null, settled: boolean}>} settled if the server now has every entry in the outbox
 */
export async function push(game, request, withDraft) {
  const entries = entriesOf(game);
  // The draft's hidden fields always go. They are enough for the verdict "current", whatever has been tapped.
  const draft = `${withDraft ? draftOf(game) : hiddenFieldsIn(draftOf(game))}`;
  const body = new URLSearchParams({ clock: `${Date.now()}`, draft });
  for (const entry of entries) body.append("entry", encode(entry));
  const response = await request(`${game}/push`, body);

  // More may have been entered meanwhile, also in another tab. Then everything is sent again, which is harmless.
  const wasSent = (/** @type {{id: string}} */ { id }) => entries.some((entry) => entry.id === id);
  if (response?.status !== 200 || !entriesOf(game).every(wasSent)) return { response, settled: false };
  const received = entriesOf(game).map((entry) => ({ ...entry, sent: true }));
  store(game, received);
  applyVerdict(game, response.headers, draft);
  return { response, settled: true };
}

/**
 * Acts on the server's verdict on the draft. Say that Ola was filling in round 5 when the game changed:
 * - current: his is still the next round. He goes on with it, under the hidden fields that the server sent.
 * - spent: Anne's phone saved the same round 5, so his draft is dropped.
 * - rival: she saved a different round 5 and his is complete. It goes in the outbox, and the table gets to compare them.
 * - overtaken or interrupted: the draft stays, and a notice asks him what to do with it.
 * @param {string} game
 * @param {Headers} headers
 * @param {string} sentDraft the draft as it was sent. The player may have tapped more since.
 */
function applyVerdict(game, headers, sentDraft) {
  const draft = draftOf(game);
  const verdict = headers.get("Amerikaner-Draft");
  const isOnThisDraft = `${draft}` === sentDraft;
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
