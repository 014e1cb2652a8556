/** Shows the server's newest version of the game, with what this phone has not yet sent on top of it. */

import { all, one } from "./dom.js";
import { entered, fill } from "./entry.js";
import { stayAwake } from "./live.js";
import { remember } from "./offline.js";
import { draft, keyAfterQueue, keyOf, queue, setDraft, withKey } from "./outbox.js";
import { drawUnsent, template } from "./provisional.js";

const copy = (/** @type {HTMLElement} */ element) => /** @type {HTMLElement} */ (element.cloneNode(true));

export const state = {
  /** The screen as the server last sent it. */
  server: copy(one("#game")),
  /** Set for a moment after Save, so that a quick answer needs no provisional row. */
  holding: false,
  /** @type {{id: string, text?: string} | null} why the outbox is not being sent */
  trouble: null,
  /** @type {import("./outbox.js").Unsent | undefined} */
  takenBack: undefined,
};

/** @returns {HTMLFormElement | null} */
export const panel = () => one("#game #round");

export const serverKey = () => keyOf(state.server.dataset.next ?? "");

export const nextKey = () => keyAfterQueue() || serverKey();

/** @param {URLSearchParams} fields */
export const choicesIn = (fields) => [...fields].filter(([name]) => name !== "row" && name !== "revision");

/**
 * Whether the server has a row under these fields' key that agrees with every choice in them.
 * @param {URLSearchParams} fields
 */
function isOnSheet(fields) {
  const row = all("[data-entry]", state.server)
    .map(({ dataset }) => new URLSearchParams(dataset.entry))
    .find((entry) => entry.get("row") === fields.get("row"));
  const agrees = (/** @type {string[]} */ [name, value]) =>
    row?.get(name) === value || ((name === "suit" || name === "called") && !row?.has(name));
  return Boolean(row) && choicesIn(fields).every(agrees);
}

/** The half-filled form, or else the open bid. A half-filled form is dropped only once it has been saved. */
function panelFields() {
  const mine = draft();
  if (keyOf(mine) < nextKey() && (isOnSheet(mine) || !choicesIn(mine).length)) setDraft("");
  else if (mine.has("row")) return mine;
  return withKey(nextKey() === serverKey() ? (state.server.dataset.next ?? "") : "revision=1", nextKey());
}

/**
 * What has not changed stays, so that it keeps its focus and loses no tap.
 * @param {string} selector
 * @param {HTMLElement} fresh
 */
function replace(selector, fresh) {
  if (!one(selector).isEqualNode(one(selector, fresh))) one(selector).replaceWith(one(selector, fresh));
}

/** @param {URLSearchParams} fields */
function notices(fields) {
  const shown = [];
  if (state.trouble) {
    shown.push(template(state.trouble.id));
    if (state.trouble.text) shown[0].textContent = state.trouble.text;
  }
  if (panel() && keyOf(fields) !== nextKey()) shown.push(template("overtaken"));
  else if (panel() && state.takenBack) shown.push(template("taken-back"));
  return shown;
}

export function render() {
  if (state.holding) return;
  const fresh = copy(state.server);
  // A round whose answer was lost is on the sheet already.
  const unsent = queue().filter((round) => !round.withdrawn && !isOnSheet(new URLSearchParams(round.fields)));
  const previews = unsent.map((round) => round.preview);
  const dealer = drawUnsent(fresh, previews);
  const { shape } = one("#panel", fresh).dataset;
  for (const part of ["#top", "#rows", shape && shape === one("#panel").dataset.shape ? "#undo" : "#panel"]) {
    replace(part, fresh);
  }
  const fields = panelFields();
  one("#notices", fresh).append(...notices(fields));
  replace("#notices", fresh);
  const form = panel();
  stayAwake(Boolean(form));
  if (!form) return;
  const sorted = (/** @type {URLSearchParams} */ some) => `${[...some].sort()}`;
  // Filling it anew would close a pad that has been opened.
  if (sorted(entered(form)) !== sorted(fields) || !one(".save", form).ariaDisabled) fill(form, fields);
  one("label[for]", form)?.setAttribute("for", `round-forced-${dealer}`);
}

/** @param {DocumentFragment} content a new version of the screen */
export function receive(content) {
  state.server = document.adoptNode(one("#game", content));
  remember(state.server);
}

remember(state.server);
