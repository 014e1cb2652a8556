/**
 * The game screen's errands, in the order that they are done: push the outbox, ask what has become of the draft,
 * share the bid, and fetch what is new. It knows the page only through what it is given.
 */

import { createLink, stateAfter } from "./connection.js";
import { draftOf, dropDraft, hasUnsent, setDraft } from "./outbox.js";
import { push } from "./push.js";

/** Someone who is tapping tricks gets this long for the next tap, before another phone's save may empty the panel. */
export const TAPPING_MS = 5000;

/**
 * @typedef {"settled" | "due" | "late"} Bid whether the draft's bid is to be shared with the table
 * - due: it is.
 * - late: it is, unless another phone has made one while this had no signal.
 * A draft that is marked "follows" has the table's bid, and changes with it until a trick is tapped.
 */

/**
 * @typedef {object} Judgement what the server has said of the draft
 * @property {string} verdict
 * @property {string} url where the draft can be finished
 * @property {string} about which draft, on which sheet
 */

/** @typedef {import("../ui/swap.js").Answer} Answer */

/**
 * @typedef {object} Page
 * @property {import("./push.js").Request} request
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
  let bid = draftOf(game).has("contract") && !draftOf(game).has("follows") ? "late" : "settled";
  /** @type {Judgement | undefined} */
  let judgement;
  let pause = 0;
  const link = createLink(nextErrand, page.changed);

  /** @param {string} name a hidden field */
  const differs = (name) => draftOf(game).get(name) !== page.next().get(name);
  const draftIsBehind = () => Boolean(`${draftOf(game)}`) && differs("changes");
  const situation = () => `${draftOf(game).get("changes")} on ${page.next().get("changes")}`;

  /** How long the player may still be in the middle of the draft's tricks. A line-up cannot wait for that. */
  function tappingLeft() {
    const draft = draftOf(game);
    const sinceTap = Math.abs(Date.now() - Number(draft.get("at")));
    return hasTricks(draft) && !differs("under") ? TAPPING_MS - sinceTap : 0;
  }

  /** @param {import("./connection.js").State} state */
  function nextErrand(state) {
    if (hasUnsent(game)) return send;
    if (draftIsBehind() && judgement?.about !== situation()) {
      if (tappingLeft() <= 0) return send;
      clearTimeout(pause);
      pause = setTimeout(link.wake, tappingLeft());
    }
    if (state !== "online" || page.isBehind()) return fetchScreen;
    if (bid === "late" && page.next().has("contract")) giveWay();
    if (bid !== "settled" && `${draftOf(game)}` && !draftIsBehind()) return shareBid;
  }

  /** Lets the table's bid stand, unless the draft only adds to it. A draft with no bid of its own would only hide it. */
  function giveWay() {
    const draft = draftOf(game);
    const hasMore = ["partner", "suit", "called"].some((name) => draft.has(name) && differs(name));
    if (hasMore && !differs("contract")) return;
    bid = "settled";
    if (!draft.has("contract")) dropDraft(game);
    else if (!differs("contract")) startFollowing();
    page.changed();
  }

  function startFollowing() {
    const draft = draftOf(game);
    draft.set("follows", "true");
    setDraft(game, draft);
    follow();
  }

  function follow() {
    const [draft, open] = [draftOf(game), page.next()];
    if (!draft.has("follows") || !open.has("contract") || hasTricks(draft) || draftIsBehind()) return;
    for (const note of ["follows", "begun"]) open.set(note, draft.get(note) ?? "");
    // The table's bid has no partner both before one is known and when there is none. Only this phone knows which.
    const isAlone = draft.get("partner") === "none" && !differs("contract") && !open.has("partner");
    if (isAlone) open.set("partner", "none");
    setDraft(game, open);
  }

  /** @param {Answer | null} answer */
  function take(answer) {
    if (answer?.status !== 200) return answer;
    page.take(answer);
    follow();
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
    judgement = stands ? { verdict, url, about: situation() } : undefined;
    return answer;
  }

  async function shareBid() {
    bid = "settled";
    const answer = await page.request(`${game}/bid`, draftOf(game));
    const tappedAnew = bid !== "settled";
    if (!answer && !tappedAnew) bid = "late";
    if (answer?.status !== 200) return answer && fetchScreen(); // the game may have changed under it
    take(answer);
    if (tappedAnew) return answer;
    // An emptied panel shows the open bid again, now that the server has dropped the old one.
    if (draftOf(game).has("contract")) startFollowing();
    else dropDraft(game);
    return answer;
  }

  follow();
  return {
    link,
    /** What the server has said of a draft that is no longer the next round. */
    judgement: () => (judgement?.about === situation() ? judgement : undefined),
    bidChanged() {
      bid = link.state === "online" ? "due" : "late";
      if (draftOf(game).has("follows")) bid = "settled"; // a stray tap
      if (link.state === "online") link.wake();
    },
  };
}
