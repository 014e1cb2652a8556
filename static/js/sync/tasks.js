/**
 * Decides which request the game screen makes next. In order of priority: push the outbox, ask whether the draft is
 * still the next round, fetch a newer screen, and share the bid. It reaches the page only through a Page.
 */

import { createConnection, stateAfter } from "./connection.js";
import { draftOf, dropDraft, hasUnsent, setDraft } from "./outbox.js";
import { push } from "./push.js";

/** Someone who is tapping tricks gets this long for the next tap, before another phone's save may empty the panel. */
export const TAPPING_MS = 5000;

/**
 * @typedef {"settled" | "due" | "late"} Bid whether the draft's bid is still to be shared with the other phones
 * - settled: no.
 * - due: yes.
 * - late: it was tapped with no signal. It is shared only if no other phone has shared a bid meanwhile.
 *
 * The shared bid is called the open bid. A draft with the field "follows" mirrors it: if Anne's phone changes the bid
 * from 8 to 9, so does Ola's draft. That stops once he has tapped a trick.
 */

/**
 * @typedef {object} Judgement the server's verdict on a draft that is no longer the next round
 * @property {string} verdict "overtaken" by another round, or "interrupted" by a line-up
 * @property {string} url where the draft can be finished
 * @property {string} about the versions of the game that the draft and the screen had, as situation() writes them
 */

/** @typedef {import("../ui/swap.js").ParsedResponse} ParsedResponse */

/**
 * @typedef {object} Page
 * @property {import("./push.js").Request} request
 * @property {string[]} details the fields that may be added to a bid later, such as the partner
 * @property {() => URLSearchParams} next the fields of the next round, with the open bid, from the newest screen
 * @property {() => boolean} isBehind whether the table has changed since that screen
 * @property {(response: ParsedResponse) => void} take is given each response that has a newer screen
 * @property {() => void} changed is called when the page should be drawn again
 */

/** Whether any of a round's result is entered: tricks, or written points. @param {URLSearchParams} fields */
export const hasResult = (fields) => [...fields.keys()].some((name) => /^(tricks|points)-/.test(name));

/** The length of the count of tricks. The longer of two is the newer. @param {URLSearchParams} fields */
export const tapsIn = (fields) => fields.get("taps")?.length ?? 0;

/** Written points say nothing about the bid, so they neither change the open bid nor follow it. @param {URLSearchParams} fields */
const isWritten = (fields) => fields.get("contract") === "paper";

/**
 * @param {string} game
 * @param {Page} page
 */
export function createSync(game, page) {
  /** @type {Bid} */
  let bid = draftOf(game).has("contract") && !draftOf(game).has("follows") ? "late" : "settled";
  /** @type {Judgement | undefined} */
  let judgement;
  let pause = 0;
  const connection = createConnection(nextTask, page.changed);

  /** Whether a field of the draft differs from the server's next round. @param {string} name */
  const differs = (name) => draftOf(game).get(name) !== page.next().get(name);
  /** Whether the game has changed since the draft was begun. The field "changes" is the version of the game. */
  const draftIsBehind = () => Boolean(`${draftOf(game)}`) && differs("changes");
  const situation = () => `${draftOf(game).get("changes")} on ${page.next().get("changes")}`;

  /** How many milliseconds the player has left for the next tap. There are none if the line-up has changed. */
  function tappingLeft() {
    const draft = draftOf(game);
    const sinceTap = Math.abs(Date.now() - Number(draft.get("at")));
    return hasResult(draft) && !differs("under") ? TAPPING_MS - sinceTap : 0;
  }

  /** @param {import("./connection.js").State} state */
  function nextTask(state) {
    if (hasUnsent(game)) return send;
    if (draftIsBehind() && judgement?.about !== situation()) {
      if (tappingLeft() <= 0) return send;
      clearTimeout(pause);
      pause = setTimeout(connection.wake, tappingLeft());
    }
    if (state !== "online" || page.isBehind()) return fetchScreen;
    if (isWritten(draftOf(game))) bid = "settled";
    if (bid === "late" && page.next().has("contract")) resolveLateBid();
    if (bid !== "settled" && `${draftOf(game)}` && !draftIsBehind()) return shareBid;
  }

  /**
   * Decides between a late bid and the open bid. The open bid wins, unless the draft has the same bid with more detail,
   * such as the partner, or has counted more tricks. A draft with no bid is dropped, since it would hide the open bid.
   */
  function resolveLateBid() {
    const draft = draftOf(game);
    const hasMore = page.details.some((name) => draft.has(name) && differs(name));
    if ((hasMore && !differs("contract")) || tapsIn(draft) > tapsIn(page.next())) return addOpenDetails();
    bid = "settled";
    if (!draft.has("contract")) dropDraft(game);
    else if (!differs("contract")) startFollowing();
    page.changed();
  }

  /** Gives the draft what only the open bid has, such as a partner whom another phone has named. */
  function addOpenDetails() {
    if (differs("contract")) return;
    const draft = draftOf(game);
    for (const [name, value] of page.next()) {
      if (page.details.includes(name) && !draft.has(name)) draft.set(name, value);
    }
    setDraft(game, draft);
  }

  function startFollowing() {
    const draft = draftOf(game);
    draft.set("follows", "true");
    setDraft(game, draft);
    follow();
  }

  /** Copies the open bid into a draft that follows it. */
  function follow() {
    const [draft, open] = [draftOf(game), page.next()];
    if (!draft.has("follows") || !open.has("contract") || hasResult(draft) || isWritten(draft) || draftIsBehind())
      return;
    for (const note of ["follows", "begun"]) open.set(note, draft.get(note) ?? "");
    setDraft(game, open);
  }

  /** @param {ParsedResponse | null} response */
  function take(response) {
    if (response?.status !== 200) return response;
    page.take(response);
    follow();
    return response;
  }

  const fetchScreen = async () => take(await page.request(game));

  async function send() {
    const sentDraft = tappingLeft() <= 0 ? `${draftOf(game)}` : "";
    const { response, settled } = await push(game, page.request, Boolean(sentDraft));
    if (stateAfter(response) === "refused") await fetchScreen(); // other phones' rounds must still show
    if (!response || !settled) return response;
    take(response);
    const verdict = response.headers.get("Amerikaner-Draft") ?? "";
    const url = response.headers.get("Amerikaner-Finish") ?? "";
    const needsPlayer = ["overtaken", "interrupted"].includes(verdict) && sentDraft === `${draftOf(game)}`;
    judgement = needsPlayer ? { verdict, url, about: situation() } : undefined;
    return response;
  }

  async function shareBid() {
    bid = "settled";
    const response = await page.request(`${game}/bid`, draftOf(game));
    const tappedAnew = bid !== "settled";
    if (!response && !tappedAnew) bid = "late";
    if (response?.status !== 200) return response && fetchScreen(); // it was refused, so the game may have changed
    take(response);
    if (tappedAnew) return response;
    const draft = draftOf(game);
    if (draft.has("contract")) startFollowing();
    // A draft with no bid has hidden the old open bid, which is now cleared. Any tricks in it wait for the new bid.
    else if (!hasResult(draft)) dropDraft(game);
    return response;
  }

  follow();
  return {
    connection,
    /** The verdict on the draft, unless the draft or the game has moved on since. */
    judgement: () => (judgement?.about === situation() ? judgement : undefined),
    bidChanged() {
      bid = connection.state === "online" ? "due" : "late";
      if (draftOf(game).has("follows")) bid = "settled"; // a stray tap is not shared: see play/taptiming.js
      if (connection.state === "online") connection.wake();
    },
  };
}
