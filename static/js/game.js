/** The game screen: what each tap does. */

import "./ui/page.js";
import "./ui/download.js";
import "./explain/judge.js";
import "./play/lineup.js";
import "./play/points.js";
import "./sync/othergames.js";
import { entered } from "./play/entry.js";
import { payoutsOf, preview } from "./play/payouts.js";
import { game, next, receive } from "./play/screen.js";
import { expectEmptied, HOLD_MS, hold, isHeld, tapIsStray } from "./play/taptiming.js";
import { link, render, sync } from "./play/updates.js";
import * as outbox from "./sync/outbox.js";
import { dialog } from "./ui/dialog.js";
import { all, fieldsOf, listOf, on, one } from "./ui/dom.js";
import { causeOf, swap, warn } from "./ui/swap.js";

/** Follows something that the player has done to the outbox or the draft. */
function entryMade() {
  render();
  link.wake();
}

/** @param {HTMLFormElement} form */
function save(form) {
  const fields = entered(form);
  const points = preview(payoutsOf(form), fields);
  if (typeof points === "string" || isHeld()) return false;
  outbox.add(game, fields, { ...points, players: listOf(all(".totals bdi").map((name) => name.textContent)) });
  outbox.setDraft(game, "");
  expectEmptied();
  return true;
}

on("change", "#round", (/** @type {HTMLFormElement} */ form, event) => {
  if (isHeld()) return;
  const fields = entered(form);
  fields.set("at", `${Date.now()}`);
  const { name } = /** @type {HTMLInputElement} */ (event.target);
  const begun = name === "contract" ? "" : outbox.draftOf(game).get("begun");
  fields.set("begun", begun || `${Date.now()}`);
  if (name === "contract" && tapIsStray()) fields.set("follows", "true");
  outbox.setDraft(game, fields);
  outbox.forgetTakenBack(game);
  if (!name?.startsWith("tricks")) sync.bidChanged();
  render();
});

// Every round goes through the outbox, so there is one way to save, with a connection or without.
on("submit", "#round", (/** @type {HTMLFormElement} */ form, event) => {
  event.preventDefault();
  if (!save(form)) return;
  if (link.state === "online") hold();
  setTimeout(render, HOLD_MS + 1);
  entryMade();
});

on("submit", "#unfinished ~ form", (/** @type {HTMLFormElement} */ form, event) => {
  event.preventDefault();
  if (!save(form)) return;
  dialog.close();
  entryMade();
});

// A choice also goes through the outbox. One that leads to another game is sent by the browser.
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

on("htmx:beforeSwap", "#game", (_, event) => {
  event.preventDefault();
  dialog.close();
  const row = next().get("row");
  const wasInterrupted = sync.judgement()?.verdict === "interrupted";
  receive(/** @type {import("./ui/swap.js").SwapEvent} */ (event).detail.answer.content);
  // The interrupted round has been entered in the dialog, perhaps with changes.
  if (wasInterrupted && next().get("row") !== row) outbox.dropDraft(game);
  entryMade();
});

on("click", "#clear-draft, #unfinished ~ #keep-stored", () => {
  expectEmptied();
  outbox.dropDraft(game);
  entryMade();
});

on("click", "#take-back", () => {
  const entry = outbox.takeBack(game);
  if (!entry) return;
  // A draft with no bid, or the panel would fall back on that round's open bid. The same people play it again.
  const taken = outbox.fieldsIn(entry);
  const draft = outbox.placeIn(taken);
  draft.set("dealt", taken.get("dealt") ?? "");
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
  if (!link.answer) return;
  const content = /** @type {DocumentFragment} */ (link.answer.content.cloneNode(true));
  swap({ ...link.answer, content }, "#dialog");
});

on("click", "[data-discard]", (button) => {
  if (!confirm(button.dataset.discard)) return;
  outbox.discard(game);
  dialog.close();
  entryMade();
});

on("click", ".unsent", () => link.state === "offline" && warn(causeOf(link.answer)));

// With no server there is no other page to go to, and on plain HTTP no way back to this one.
on("click", ".bar > a:first-child", (_, event) => {
  if (link.state !== "offline" || link.answer) return;
  event.preventDefault();
  warn(causeOf(null));
});

entryMade();
