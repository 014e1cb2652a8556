/** Shows the server's newest version of the game, with what this phone has not yet sent on top of it. */

import { stayAwake } from "./awake.js";
import { all, one } from "./dom.js";
import { entered, fill, setDealer } from "./entry.js";
import { remember } from "./offline.js";
import { addsRow, draft, keyAfterQueue, keyOf, queue, setDraft, withKey } from "./outbox.js";
import { payoutsOf } from "./payouts.js";
import { drawUnsent, markSitters, template } from "./provisional.js";
import { pick, stillFits } from "./sitters.js";
import { whenFingerIsUp } from "./touch.js";

const copy = (/** @type {HTMLElement} */ element) => /** @type {HTMLElement} */ (element.cloneNode(true));

export const state = {
  /** The screen as the server last sent it. */
  server: copy(one("#game")),
  /** Set for a moment after Save, so that a quick answer needs no provisional row. */
  holding: false,
  /** The server has been told this phone's newest choice of bid. */
  bidShared: false,
  /** @type {{id: string, text?: string} | null} why the outbox is not being sent */
  trouble: null,
  /** @type {import("./outbox.js").Unsent | undefined} */
  takenBack: undefined,
};

/** @returns {HTMLFormElement | null} */
export const panel = () => one("#game #round");

export const serverKey = () => keyOf(state.server.dataset.next ?? "");

export const nextKey = () => keyAfterQueue() || serverKey();

/** The fields that say where a round goes and how the table stood, as against what the player has tapped. */
const CONTEXT = ["row", "revision", "before", "dealt", "under", "cards"];

/** @param {URLSearchParams} fields */
export const choicesIn = (fields) => [...fields].filter(([name]) => !CONTEXT.includes(name));

const savedRows = () => all("[data-entry]", state.server).map(({ dataset }) => new URLSearchParams(dataset.entry));

/**
 * The round that now stands where a key's row was, or would have been. They differ after an undo.
 * @param {number} key
 */
export const keyInPlaceOf = (key) =>
  savedRows()
    .map(keyOf)
    .find((saved) => saved >= key) ?? key;

/**
 * Whether the server has a row under these fields' key that agrees with every choice in them.
 * @param {URLSearchParams} fields
 */
export function isOnSheet(fields) {
  const row = savedRows().find((entry) => entry.get("row") === fields.get("row"));
  const agrees = (/** @type {string[]} */ [name, value]) =>
    row?.get(name) === value || ((name === "suit" || name === "called") && !row?.has(name));
  return Boolean(row) && choicesIn(fields).every(agrees);
}

/**
 * Whether the open bid is the half-filled form and more, as when another phone has added the partner.
 * @param {URLSearchParams} mine
 * @param {URLSearchParams} open
 */
const addsTo = (mine, open) =>
  state.bidShared &&
  mine.has("contract") &&
  [...mine].every(([name, value]) => open.get(name) === value || (CONTEXT.includes(name) && !open.has(name)));

/** @param {string} name one of the panel's hidden fields @returns {string} its value as the server last sent it */
const served = (name) => one(`#round [name=${name}]`, state.server)?.getAttribute("value") ?? "";

/** Whether the half-filled form was begun under another line-up. */
export const draftIsOvertaken = () => draft().has("under") && draft().get("under") !== served("under");

/**
 * Carries a half-filled form over a new line-up. If its round can no longer be finished in the panel,
 * the form is left as it is, and a notice offers to enter it in front of the line-up.
 * @param {HTMLElement} screen
 * @returns {boolean} whether the round is interrupted in that way
 */
function followLineup(screen) {
  const mine = draft();
  const form = /** @type {HTMLFormElement | null} */ (one("#round", screen));
  if (!form || !draftIsOvertaken() || keyOf(mine) !== nextKey()) return false;
  if (queue().length) return true; // the rounds before it must find their places first
  const notice = one("#interrupted", screen);
  const fits = stillFits(payoutsOf(form), mine) && mine.get("cards") === served("cards");
  if (mine.has("contract") && (notice || !fits)) {
    const shown = notice ?? one("#rows", screen).appendChild(template("interrupted"));
    one("a", shown).setAttribute("href", `${screen.dataset.url}/insert?${mine}`);
    return true;
  }
  mine.set("under", served("under"));
  setDraft(mine.has("contract") ? mine : "");
  return false;
}

/** The next round as far as the server knows it. */
const openFields = () => withKey(nextKey() === serverKey() ? (state.server.dataset.next ?? "") : "", nextKey());

/** The half-filled form, or else the open bid. A half-filled form is kept until it has been saved. */
function panelFields() {
  const mine = draft();
  const open = openFields();
  if (keyOf(mine) < nextKey() && (isOnSheet(mine) || !choicesIn(mine).length)) setDraft("");
  else if (mine.has("row") && !addsTo(mine, open)) return mine;
  return open;
}

/**
 * What has not changed stays, so that it keeps its focus and loses no tap.
 * @param {string} selector
 * @param {HTMLElement} fresh
 */
function replace(selector, fresh) {
  if (one(selector).isEqualNode(one(selector, fresh))) return;
  one(selector).replaceWith(one(selector, fresh));
  if (selector === "#rows") one(".scroller").scrollTop = 0; // it is reversed, so that is the newest row
}

/** @param {URLSearchParams} fields */
function notices(fields) {
  const shown = [];
  if (state.trouble) {
    shown.push(template(state.trouble.id));
    if (state.trouble.text) shown[0].textContent = state.trouble.text;
  }
  const atTarget = (/** @type {HTMLProgressElement} */ bar) => bar.value >= bar.max;
  if (one(".unsent") && /** @type {HTMLProgressElement[]} */ (all("progress")).some(atTarget))
    shown.push(template("reached"));
  if (panel() && keyOf(fields) !== nextKey()) shown.push(template("overtaken"));
  else if (panel() && state.takenBack) shown.push(template("taken-back"));
  return shown;
}

/**
 * Completes the panel's fields with the line-up and who is dealt in, and shows that in the totals.
 * @param {HTMLElement} screen
 * @param {URLSearchParams} fields
 * @param {import("./payouts.js").Turn} turn
 * @param {import("./outbox.js").Unsent} [lastUnsent]
 */
function seatPanel(screen, fields, turn, lastUnsent) {
  for (const name of ["under", "cards"]) fields.set(name, served(name));
  const table = payoutsOf(one("#round", screen));
  // After a redeal the same people play.
  const redealt = lastUnsent && !lastUnsent.preview.isRound ? new URLSearchParams(lastUnsent.fields) : null;
  const playing = pick(table, fields, redealt ? pick(table, redealt, turn.dealtIn) : turn.dealtIn);
  fields.set("dealt", `${playing}`);
  markSitters(screen, playing);
}

export const render = () => whenFingerIsUp(draw);

function draw() {
  if (state.holding) return;
  const fresh = copy(state.server);
  // A round whose answer was lost is on the sheet already.
  const unsent = queue().filter((round) => addsRow(round) && !isOnSheet(new URLSearchParams(round.fields)));
  const previews = unsent.map((round) => ({ ...round.preview, disputed: keyOf(round.fields) < serverKey() }));
  const turn = drawUnsent(fresh, previews);
  const fields = followLineup(fresh) ? openFields() : panelFields();
  if (turn) seatPanel(fresh, fields, turn, unsent.at(-1));
  one("#game").className = fresh.className; // it has the number of columns
  const { shape } = one("#panel", fresh).dataset;
  for (const part of ["#top", "#rows", shape && shape === one("#panel").dataset.shape ? "#undo" : "#panel"]) {
    replace(part, fresh);
  }
  one("#notices", fresh).append(...notices(fields));
  replace("#notices", fresh);
  const form = panel();
  stayAwake(Boolean(form));
  if (!form || !turn) return;
  const sorted = (/** @type {URLSearchParams} */ some) => `${[...some].sort()}`;
  // Filling it anew would close a pad that has been opened.
  if (sorted(entered(form)) !== sorted(fields) || !one(".save", form).ariaDisabled) fill(form, fields);
  setDealer(form, turn.dealer);
}

/** @param {DocumentFragment} content a new version of the screen */
export function receive(content) {
  state.server = document.adoptNode(one("#game", content));
  remember(state.server);
}

remember(state.server);
