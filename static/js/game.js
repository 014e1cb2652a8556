/** The game screen: what each tap does. */

import "./ui/page.js";
import "./ui/download.js";
import "./sync/othergames.js";
import { entered } from "./play/entry.js";
import { loadExtras } from "./play/loadextras.js";
import { setMode, writesPoints } from "./play/mode.js";
import { PAPER, payoutsOf, preview } from "./play/payouts.js";
import { game, next, receive } from "./play/screen.js";
import { withCountedTricks } from "./play/taps.js";
import { expectEmptied, HOLD_MS, hold, isHeld, tapIsStray } from "./play/taptiming.js";
import { connection, render, sync } from "./play/updates.js";
import * as outbox from "./sync/outbox.js";
import { dialog } from "./ui/dialog.js";
import { all, fieldsOf, listOf, on, one } from "./ui/dom.js";
import { causeOf, swap, warn } from "./ui/swap.js";

/** Redraws and sends, after the player has changed the outbox or the draft. */
function entryMade() {
  render();
  connection.wake();
}

/**
 * Adds a form's round to the outbox.
 * @param {HTMLFormElement} form
 * @returns {boolean} false if the round is incomplete, or Save was just tapped
 */
function save(form) {
  const fields = withCountedTricks(payoutsOf(form), entered(form));
  fields.delete("taps");
  const points = preview(payoutsOf(form), fields);
  if (typeof points === "string" || isHeld()) return false;
  outbox.add(game, fields, { ...points, players: listOf(all(".totals bdi").map((name) => name.textContent)) });
  outbox.setDraft(game, "");
  expectEmptied();
  return true;
}

/**
 * Stores a tap in the draft. "at" is the time of the last tap, and "begun" is when the bid was tapped.
 * @param {HTMLFormElement} form
 * @param {string} name the field that has changed
 */
function storeTap(form, name) {
  const fields = entered(form);
  fields.set("at", `${Date.now()}`);
  const begun = name === "contract" ? "" : outbox.draftOf(game).get("begun");
  fields.set("begun", begun || `${Date.now()}`);
  if (name === "contract" && tapIsStray()) fields.set("follows", "true");
  outbox.setDraft(game, fields);
  outbox.forgetTakenBack(game);
  if (!name?.startsWith("tricks")) sync.bidChanged();
}

/** Whether the panel is set to points. A draft decides that, and with none the phone's habit does. */
function showsPoints() {
  const draft = outbox.draftOf(game);
  return `${draft}` ? draft.get("contract") === PAPER : writesPoints();
}

/** Changes between bids and points. The open bid is left as it is, since other phones may be following it. */
function switchMode(/** @type {boolean} */ toPoints) {
  setMode(toPoints ? "points" : "");
  expectEmptied();
  outbox.dropDraft(game);
}

on("change", "#round", (/** @type {HTMLFormElement} */ form, event) => {
  if (isHeld()) return;
  const input = /** @type {HTMLInputElement} */ (event.target);
  const toPoints = input.value === PAPER;
  if (input.closest("#count-tricks")) setMode(input.checked ? "count" : "");
  else if (input.name === "contract" && (toPoints || showsPoints())) switchMode(toPoints);
  else storeTap(form, input.name);
  render();
});

// Every round goes through the outbox, so there is one way to save, with a connection or without.
on("submit", "#round", (/** @type {HTMLFormElement} */ form, event) => {
  event.preventDefault();
  if (!save(form)) return;
  if (connection.state === "online") hold();
  setTimeout(render, HOLD_MS + 1);
  entryMade();
});

// A draft that another phone's round has overtaken is finished in a dialog.
on("submit", "#unfinished ~ form", (/** @type {HTMLFormElement} */ form, event) => {
  event.preventDefault();
  if (!save(form)) return;
  dialog.close();
  entryMade();
});

// The answer to a comparison also goes through the outbox. "Keep both" opens another game, so the browser sends that.
on("submit", "#comparison", (/** @type {HTMLFormElement} */ form, event) => {
  if (/** @type {SubmitEvent} */ (event).submitter?.id !== "choose") return;
  event.preventDefault();
  const shown = one(":checked", form).dataset.preview;
  if (!shown) return form.submit();
  const fields = fieldsOf(form);
  fields.set("changes", next().get("changes") ?? "");
  outbox.add(game, fields, JSON.parse(shown));
  dialog.close();
  entryMade();
});

// A form in a dialog has been saved, and the response is the game screen.
on("htmx:beforeSwap", "#game", (_, event) => {
  event.preventDefault();
  dialog.close();
  const row = next().get("row");
  const wasInterrupted = sync.judgement()?.verdict === "interrupted";
  receive(/** @type {import("./ui/swap.js").SwapEvent} */ (event).detail.response.content);
  // The interrupted round has been entered in the dialog, perhaps with changes.
  if (wasInterrupted && next().get("row") !== row) outbox.dropDraft(game);
  entryMade();
});

on("click", "#clear-draft, #unfinished ~ #keep-stored", () => {
  expectEmptied();
  outbox.dropDraft(game);
  entryMade();
});

// This may be the first touch, before play/stepback.js has come.
on("click", "#step-back", async (button) => {
  await loadExtras();
  button.dispatchEvent(new Event("stepback", { bubbles: true }));
});

on("click", "#take-back", () => {
  const entry = outbox.takeBack(game);
  if (!entry) return;
  // Leave an empty draft for the same players. With no draft, the panel would show the undone round's open bid.
  const taken = outbox.fieldsIn(entry);
  const draft = outbox.hiddenFieldsIn(taken);
  draft.set("dealt", taken.get("dealt") ?? "");
  if (writesPoints()) draft.set("contract", PAPER);
  outbox.setDraft(game, draft);
  sync.bidChanged();
  entryMade();
});

on("click", "#put-back", () => {
  outbox.putBack(game);
  outbox.setDraft(game, "");
  entryMade();
});

on("click", "#why-refused", () => {
  if (!connection.response) return;
  const content = /** @type {DocumentFragment} */ (connection.response.content.cloneNode(true));
  swap({ ...connection.response, content }, "#dialog");
});

on("click", "[data-discard]", (button) => {
  if (!confirm(button.dataset.discard)) return;
  outbox.discard(game);
  dialog.close();
  entryMade();
});

on("click", ".unsent", () => connection.state === "offline" && warn(causeOf(connection.response)));

// With no signal the home page cannot load, and on plain HTTP this page could not be loaded again. So stay.
on("click", ".bar > a:first-child", (_, event) => {
  if (connection.state !== "offline" || connection.response) return;
  event.preventDefault();
  warn(causeOf(null));
});

entryMade();
