/** The game screen: takes in new versions from the server, and keeps the half-filled form. */

import "./page.js";
import { dialog } from "./dialog.js";
import { on, one } from "./dom.js";
import { entered, fill } from "./entry.js";
import { keep, load } from "./storage.js";
import { causeOf, isContent, request, swap, warn } from "./swap.js";

const game = one("#game");
const url = game.dataset.url ?? "";
const draftKey = `draft ${url}`;

/** @returns {HTMLFormElement | null} */
const panel = () => one("#round", game);

/** Shows the half-filled form if it is for the next round, and else the open bid. */
function showPanel() {
  const form = panel();
  const next = new URLSearchParams(game.dataset.next);
  const draft = new URLSearchParams(load(draftKey));
  if (!form) return;
  fill(form, draft.get("row") === next.get("row") ? draft : next);
  one("label[for]", form)?.setAttribute("for", `round-forced-${game.dataset.dealer}`);
}

/** @param {DocumentFragment} content a new version of the screen */
function update(content) {
  const fresh = one("#game", content);
  const shape = one("#panel", fresh).dataset.shape;
  const keepPanel = shape && shape === one("#panel").dataset.shape;
  for (const id of ["#top", "#rows", keepPanel ? "#undo" : "#panel"]) {
    // What has not changed stays, so that it keeps its focus and loses no tap.
    if (!one(id).isEqualNode(one(id, fresh))) one(id).replaceWith(one(id, fresh));
  }
  Object.assign(game.dataset, fresh.dataset);
  showPanel();
}

on("htmx:beforeSwap", "#game", (_, event) => {
  event.preventDefault();
  dialog.close();
  update(/** @type {import("./swap.js").SwapEvent} */ (event).detail.answer.content);
});

on("change", "#round", async (/** @type {HTMLFormElement} */ form, event) => {
  const fields = entered(form);
  keep(draftKey, `${fields}`);
  if (/** @type {HTMLInputElement} */ (event.target).name?.startsWith("tricks")) return;
  const answer = await request(`${url}/bid`, fields);
  if (answer?.status === 200) one("#top").replaceWith(one("#top", answer.content));
});

on("submit", "#round", async (/** @type {HTMLFormElement} */ form, event) => {
  if (event.defaultPrevented) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const answer = await request(form.action, entered(form));
  form.ariaBusy = null;
  warn(answer?.status === 200 ? "" : causeOf(answer));
  if (isContent(answer) && answer.status !== 422) swap(answer, "#dialog");
});

showPanel();
