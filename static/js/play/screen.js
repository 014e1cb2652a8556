/** Shows the server's newest version of the game, with what this phone has not yet sent on top of it. */

import { cacheGame } from "../sync/currentgame.js";
import { activeEntries, canPutBack, draftOf, fieldsIn, hiddenFieldsIn } from "../sync/outbox.js";
import { erasableNotices } from "../sync/storagewarning.js";
import { tapsIn } from "../sync/tasks.js";
import { stayAwake } from "../ui/awake.js";
import { one } from "../ui/dom.js";
import { causeOf, isFromPhone } from "../ui/swap.js";
import { announceTotals } from "./announce.js";
import { setDealer } from "./dealer.js";
import { entered, fill } from "./entry.js";
import { loadExtras } from "./loadextras.js";
import { countsTricks, writesPoints } from "./mode.js";
import { PAPER, payoutsOf } from "./payouts.js";
import { pickPlayers } from "./sitters.js";
import { drawUnsent, markSitters, template } from "./unsent.js";

const copy = (/** @type {HTMLElement} */ element) => /** @type {HTMLElement} */ (element.cloneNode(true));

/** The screen as the server last sent it. */
let served = copy(one("#game"));
cacheGame(served);

export const game = served.dataset.url ?? "";
export const servedData = () => served.dataset;

/** The next round's fields as far as the server knows them. */
export const next = () => new URLSearchParams(served.dataset.next);

export const isDisputed = () => Boolean(one("#disputed", served));

/** A flash message comes in one answer only. It is carried over to newer screens for this long, so that it can be read. */
const CONFIRMED_MS = 8000;
let confirmedAt = Date.now();

/** @param {DocumentFragment} content a new version of the screen */
export function receive(content) {
  const confirmation = one("#done", served);
  served = document.adoptNode(one("#game", content));
  if (one("#done", served)) confirmedAt = Date.now();
  else if (confirmation && Date.now() - confirmedAt < CONFIRMED_MS) one("#notices", served).prepend(confirmation);
  cacheGame(served);
}

/** @returns {HTMLFormElement | null} */
export const panel = () => one("#game #round");

/**
 * @typedef {object} Situation
 * @property {import("../sync/connection.js").State} state
 * @property {import("../ui/swap.js").ParsedResponse | null} response the response that led to the state
 * @property {import("../sync/tasks.js").Judgement} [judgement]
 */

/**
 * What the panel shows: the draft, or else the open bid. While a round is unsent the open bid belongs to that round,
 * so it is left out.
 */
function panelFields(/** @type {Situation} */ { judgement }) {
  const draft = draftOf(game);
  const open = activeEntries(game).length ? hiddenFieldsIn(next()) : next();
  if (!`${draft}` || judgement?.verdict === "interrupted") return writesPoints() ? blankPoints(open) : open;
  // Another phone may have counted further.
  const isSameHand = draft.get("changes") === open.get("changes");
  if (isSameHand && tapsIn(open) > tapsIn(draft)) draft.set("taps", open.get("taps") ?? "");
  return draft;
}

/** The fields for writing the points of the open round, without its bid. @param {URLSearchParams} open */
function blankPoints(open) {
  const fields = hiddenFieldsIn(open);
  fields.set("contract", PAPER);
  if (open.has("dealt")) fields.set("dealt", open.get("dealt") ?? "");
  return fields;
}

/**
 * Replaces one part of the screen, but only if it has changed, so that the rest keeps its focus and loses no tap.
 * @param {string} selector
 * @param {HTMLElement} fresh
 */
function replace(selector, fresh) {
  if (one(selector).isEqualNode(one(selector, fresh))) return;
  one(selector).replaceWith(one(selector, fresh));
  if (selector === "#rows") one(".scroller").scrollTop = 0; // the scroller is reversed, so 0 shows the newest row
}

/** @param {Situation} situation */
function notices({ state, response, judgement }) {
  const shown = [];
  // The offline notice tells the players to carry on, so leave it out if their unsent rounds have ended the game.
  if (state === "offline" && (response || !one("#reached"))) {
    shown.push(template("offline"));
    if (response) shown[0].textContent = causeOf(response);
  }
  if (state === "online" && isFromPhone(response)) shown.push(template("on-phone"));
  shown.push(...erasableNotices());
  if (judgement) {
    const notice = template(judgement.verdict);
    one("a", notice).setAttribute("href", `${judgement.url}&${draftOf(game)}`);
    shown.push(notice);
  } else if (canPutBack(game)) {
    shown.push(template("taken-back"));
  }
  return shown;
}

/**
 * Adds the line-up and who is dealt in to the panel's fields, and marks in the totals who sits out.
 * @param {HTMLElement} screen
 * @param {URLSearchParams} fields
 * @param {import("./payouts.js").Turn} turn
 */
function seatPanel(screen, fields, turn) {
  const table = payoutsOf(one("#round", screen));
  const [last] = activeEntries(game).map(fieldsIn).slice(-1);
  // After a redeal the same people play.
  const suggested = last?.get("contract") === table.idle ? pickPlayers(table, last, turn.dealtIn) : turn.dealtIn;
  const playing = pickPlayers(table, fields, suggested);
  fields.set("dealt", `${playing}`);
  fields.set("under", next().get("under") ?? "");
  markSitters(screen, playing);
}

/**
 * The template that replaces the panel, for each state in which no round can be entered.
 * @type {Record<string, string | undefined>}
 */
const CLOSED_BY = { refused: "refused", gone: "shut-out" };

/** @param {Situation} situation */
export function draw(situation) {
  const fresh = copy(served);
  const turn = drawUnsent(fresh, activeEntries(game), CLOSED_BY[situation.state]);
  const fields = panelFields(situation);
  if (turn) seatPanel(fresh, fields, turn);
  // A line-up has interrupted both the open bid and the draft. Show only the draft's notice, since the draft holds more.
  if (draftOf(game).has("contract") && draftOf(game).get("under") !== next().get("under")) {
    one("#interrupted", fresh)?.remove();
  }
  const hasJustEnded = fresh.matches(".over") && !one("#game.over");
  one("#game").className = fresh.className; // the class sets the number of columns
  announceTotals(fresh);
  // The shape changes with the rules, names and seating. While it is the same, the form stays and only Undo is replaced.
  const { shape } = one("#panel", fresh).dataset;
  for (const part of ["#top", "#rows", "#hand", shape && shape === one("#panel").dataset.shape ? "#undo" : "#panel"]) {
    replace(part, fresh);
  }
  one("#notices", fresh).append(...notices(situation));
  replace("#notices", fresh);
  if (hasJustEnded) {
    scrollTo(0, 0);
    one("#winner").focus({ preventScroll: true }); // the button that had the focus is gone
  }
  const form = panel();
  stayAwake(Boolean(form));
  if (form && turn) fillPanel(form, fields, turn.dealer);
  if (writesPoints() || countsTricks() || `${draftOf(game)}`) loadExtras();
  document.dispatchEvent(new Event("drawn"));
}

/**
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} fields
 * @param {number} dealer
 */
function fillPanel(form, fields, dealer) {
  const counting = /** @type {HTMLInputElement} */ (one("#count-tricks input", form));
  const isNew = !one(".save", form).ariaDisabled || counting.checked !== countsTricks();
  counting.checked = countsTricks();
  for (const note of ["at", "begun", "follows"]) fields.delete(note);
  const sorted = (/** @type {URLSearchParams} */ some) => `${[...some].sort()}`;
  // Fill the form only if it differs or is new, since filling it closes a "more" pad that the player has opened.
  if (sorted(entered(form)) !== sorted(fields) || isNew) fill(form, fields);
  setDealer(form, dealer);
}
