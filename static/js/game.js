/** The game screen: what each tap does. */

import "./page.js";
import "./judge.js";
import "./lineup.js";
import "./points.js";
import { dialog } from "./dialog.js";
import { fieldsOf, on } from "./dom.js";
import { entered } from "./entry.js";
import { listen } from "./live.js";
import { add, change, draft, keyOf, queue, setDraft, takeBack, withKey } from "./outbox.js";
import { payoutsOf, preview } from "./payouts.js";
import { draftIsOvertaken, isOnSheet, nextKey, panel, receive, render, serverKey, state } from "./screen.js";
import { causeOf, warn } from "./swap.js";
import { askedAbout, catchUp, resume, shareBid, sync } from "./sync.js";

/** How long Save waits for the server before the round is shown as unsent. */
const HOLD_MS = 600;

/** @param {URLSearchParams} fields */
function previewOf(fields) {
  const form = panel();
  const result = form && preview(payoutsOf(form), fields);
  return typeof result === "string" ? null : result;
}

on("change", "#round", (/** @type {HTMLFormElement} */ form, event) => {
  if (state.holding) return;
  setDraft(entered(form));
  state.takenBack = undefined;
  if (!(/** @type {HTMLInputElement} */ (event.target).name?.startsWith("tricks"))) shareBid();
  render();
});

// Every round goes through the outbox, so there is one way to save, with a connection or without.
on("submit", "#round", (/** @type {HTMLFormElement} */ form, event) => {
  event.preventDefault();
  const fields = entered(form);
  const points = previewOf(fields);
  if (!points || state.holding) return;
  add(fields, points);
  setDraft("");
  state.takenBack = undefined;
  state.holding = !state.trouble;
  setTimeout(() => {
    state.holding = false;
    render();
  }, HOLD_MS);
  render();
  sync();
});

on("htmx:beforeSwap", "#game", (_, event) => {
  event.preventDefault();
  dialog.close();
  receive(/** @type {import("./swap.js").SwapEvent} */ (event).detail.answer.content);
  // The interrupted round has been entered in the dialog, perhaps with changes.
  if (draftIsOvertaken() && keyOf(draft()) < serverKey()) setDraft("");
  render();
});

// The answer to a conflict or a refusal goes through the outbox too, which makes it safe to repeat.
on("submit", "#dialog form", (/** @type {HTMLFormElement} */ form, event) => {
  const round = askedAbout();
  if (!round || event.defaultPrevented) return;
  event.preventDefault();
  const fields = fieldsOf(form);
  // Those behind it that another phone has saved too must not move along, or they would count twice.
  for (const behind of queue().slice(1)) if (isOnSheet(new URLSearchParams(behind.fields))) change(behind.id, null);
  const following = keyOf(fields) + 1 || Math.min(keyOf(round.fields) + 1, serverKey());
  change(round.id, { fields: `${fields}`, preview: previewOf(fields) ?? round.preview }, following);
  dialog.close();
  resume();
});

addEventListener(
  "click",
  (event) => {
    const round = askedAbout();
    if (!round || !(event.target instanceof Element) || !event.target.closest("#keep-stored")) return;
    event.preventDefault();
    change(round.id, null, Math.min(keyOf(round.fields) + 1, serverKey()));
    dialog.close();
    resume();
  },
  true,
);

on("click", "#decide", resume);
on("click", ".unsent", () => warn(causeOf(null)));

// With no server there is no other page to go to, and on plain HTTP no way back to this one.
on("click", ".bar > a:first-child", (_, event) => {
  if (state.trouble?.id !== "offline" || state.trouble.text) return;
  event.preventDefault();
  warn(causeOf(null));
});

on("click", "#take-back", () => {
  state.takenBack = takeBack();
  // An empty draft, or the panel would fall back on that round's open bid. The same people play it again.
  const dealt = new URLSearchParams(state.takenBack?.fields).get("dealt");
  setDraft(withKey(new URLSearchParams(dealt ? { dealt } : {}), nextKey()));
  shareBid();
  render();
  resume();
});

on("click", "#put-back", () => {
  // Under its own key, so that it meets any round that another phone has saved meanwhile.
  if (state.takenBack) add(new URLSearchParams(state.takenBack.fields), state.takenBack.preview);
  state.takenBack = undefined;
  setDraft("");
  render();
  sync();
});

on("click", "#clear-draft, #move-draft", (button) => {
  setDraft(button.id === "move-draft" ? withKey(draft(), nextKey()) : "");
  shareBid();
  render();
});

addEventListener("storage", render);
render();
sync();
listen(() => state.server.dataset, catchUp);
