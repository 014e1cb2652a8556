/**
 * The game screen's errands, in the order that they are done: push the outbox, ask what has become of the draft,
 * share the bid, and fetch what is new. It knows the page only through what it is given.
 */

import { push } from "./courier.js";
import { createLink, stateAfter } from "./link.js";
import { draftOf, dropDraft, hasUnsent, setDraft } from "./outbox.js";

/** Someone who is tapping tricks gets this long for the next tap, before another phone's save may empty the panel. */
export const TAPPING_MS = 5000;

/**
 * @typedef {"own" | "due" | "late" | "common"} Bid how the draft's bid stands with the table's
 * - own: there is nothing to share.
 * - due: it is to be shared.
 * - late: it is to be shared unless another phone has made one meanwhile.
 * - common: it is the table's, and follows what other phones do to it.
 */

/** @type {Record<string, (now: Bid) => Bid>} what each event makes of the bid */
const BID_AFTER = {
  tapped: () => "due",
  tappedWithNoSignal: () => "late",
  tappedByMistake: () => "common",
  outbid: () => "own",
  sent: () => "own",
  // It may have been tapped anew while it was on its way.
  taken: (now) => (now === "own" ? "common" : now),
  lost: (now) => (now === "own" ? "late" : now),
};

/** @typedef {{verdict: string, url: string, changes: string | null}} Judgement what the server has said of the draft */

/** @typedef {import("./swap.js").Answer} Answer */

/**
 * @typedef {object} Page
 * @property {import("./courier.js").Request} request
 * @property {() => URLSearchParams} next the next round's fields, with the open bid, on the newest screen
 * @property {() => boolean} isBehind whether the table has changed since that screen
 * @property {(answer: Answer) => void} take gets each answer that has a newer screen
 * @property {() => void} changed
 */

/** @param {URLSearchParams} fields */
export const hasTricks = (fields) => [...fields.keys()].some((name) => name.startsWith("tricks-"));

/**
 * @param {string} game
 * @param {Page} page
 */
export function createSync(game, page) {
  /** @type {Bid} */
  let bid = draftOf(game).has("contract") && !draftOf(game).has("stray") ? "late" : "own";
  /** @type {Judgement | undefined} */
  let judgement;
  let pause = 0;
  const link = createLink(nextErrand, page.changed);

  /** @param {string} event */
  function moveBid(event) {
    bid = BID_AFTER[event](bid);
  }

  /** @param {string} name a hidden field */
  const differs = (name) => draftOf(game).get(name) !== page.next().get(name);
  const draftIsBehind = () => Boolean(`${draftOf(game)}`) && differs("changes");

  /** How long the player may still be in the middle of the draft's tricks. A line-up cannot wait for that. */
  function tappingLeft() {
    const draft = draftOf(game);
    const sinceTap = Math.abs(Date.now() - Number(draft.get("at")));
    return hasTricks(draft) && !differs("under") ? TAPPING_MS - sinceTap : 0;
  }

  /** @param {import("./link.js").State} state */
  function nextErrand(state) {
    if (hasUnsent(game)) return send;
    if (draftIsBehind() && judgement?.changes !== page.next().get("changes")) {
      if (tappingLeft() <= 0) return send;
      clearTimeout(pause);
      pause = setTimeout(link.wake, tappingLeft());
    }
    if (state !== "online" || page.isBehind()) return fetchScreen;
    if (bid === "late" && page.next().has("contract")) giveWay();
    if ((bid === "due" || bid === "late") && `${draftOf(game)}` && !draftIsBehind()) return shareBid;
  }

  /** Lets the table's bid stand. A draft with no bid of its own would only hide it. */
  function giveWay() {
    moveBid("outbid");
    if (draftOf(game).has("contract")) return;
    dropDraft(game);
    page.changed();
  }

  /** @param {Answer | null} answer */
  function take(answer) {
    if (answer?.status !== 200) return answer;
    page.take(answer);
    const open = page.next();
    const follows = bid === "common" && open.has("contract") && !hasTricks(draftOf(game));
    if (follows && `${draftOf(game)}` && !draftIsBehind()) {
      open.set("begun", draftOf(game).get("begun") ?? "");
      setDraft(game, open);
    }
    return answer;
  }

  const fetchScreen = async () => take(await page.request(game));

  async function send() {
    const judged = tappingLeft() <= 0 ? `${draftOf(game)}` : "";
    const { answer, settled } = await push(game, page.request, Boolean(judged));
    if (stateAfter(answer) === "refused") await fetchScreen(); // the sheet goes on, although the outbox stays
    if (!answer || !settled) return answer;
    take(answer);
    const verdict = answer.headers.get("Amerikaner-Draft") ?? "";
    const url = answer.headers.get("Amerikaner-Finish") ?? "";
    const stands = ["overtaken", "interrupted"].includes(verdict) && judged === `${draftOf(game)}`;
    judgement = stands ? { verdict, url, changes: page.next().get("changes") } : undefined;
    return answer;
  }

  async function shareBid() {
    moveBid("sent");
    const answer = await page.request(`${game}/bid`, draftOf(game));
    moveBid(answer ? "taken" : "lost");
    if (answer && answer.status !== 200) return fetchScreen(); // the game has changed under it
    // An emptied panel follows the open bid again, now that the server has dropped the old one.
    if (answer && bid === "common" && !draftOf(game).has("contract")) dropDraft(game);
    return take(answer);
  }

  return {
    link,
    /** What the server has said of a draft that is no longer the next round. */
    judgement: () => (draftIsBehind() ? judgement : undefined),
    bidChanged() {
      if (draftOf(game).has("stray")) moveBid("tappedByMistake");
      else moveBid(link.state === "online" ? "tapped" : "tappedWithNoSignal");
      if (link.state === "online") link.wake();
    },
  };
}
