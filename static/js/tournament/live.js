/** Keeps a tournament's page up to date, without disturbing an organiser who is filling in the next draw. */

import { listen } from "../sync/live.js";
import { all, on, one } from "../ui/dom.js";
import { isFromPhone, isLeaving, isOutdated, leaveFor, reloadUnlessLeaving, request } from "../ui/swap.js";

const LIVE_PART = "#tournament-now";
let workerIsAnswering = false;

/** Carries over what the player has opened and typed. @param {HTMLElement} old @param {HTMLElement} fresh */
function keepState(old, fresh) {
  for (const fold of all("details[id][open]", old)) one(`#${fold.id}`, fresh)?.setAttribute("open", "");
  const form = one("#draw", old);
  const freshForm = one("#draw", fresh);
  if (!form || !freshForm || !("touched" in form.dataset)) return;
  one("button:not([type])", form).replaceWith(one("button:not([type])", freshForm));
  freshForm.replaceWith(form);
}

/** Whether a keyboard or a list of choices may be open, which a redraw would close. */
const isTyping = () => Boolean(document.activeElement?.matches(`${LIVE_PART} :is(textarea, select)`));

/** @returns {Promise<void>} when the player is not typing */
async function typingDone() {
  while (isTyping()) await new Promise((resolve) => setTimeout(resolve, 500));
}

async function refresh() {
  await typingDone();
  const response = await request(one(LIVE_PART).dataset.url ?? "");
  workerIsAnswering = isFromPhone(response);
  if (response?.status === 404 || isOutdated(response)) return reloadUnlessLeaving();
  if (response?.status !== 200 || isLeaving()) return;
  const old = one(LIVE_PART);
  const fresh = one(LIVE_PART, response.content);
  const isNewHeat = old.dataset.draw !== fresh.dataset.draw;
  const ownGame = /** @type {HTMLAnchorElement | null} */ (one("#own-game", fresh));
  if (isNewHeat && ownGame && "guest" in fresh.dataset) return leaveFor(ownGame.getAttribute("href") ?? "");
  if (isNewHeat) one("main > .alert")?.remove();
  else keepState(old, fresh);
  old.replaceWith(fresh);
}

let isQueued = false;

/** Many games are written to at once, so a change that comes during a refresh waits for that one to end. */
async function changed() {
  if (isQueued) return;
  isQueued = true;
  await running;
  isQueued = false;
  running = refresh();
}
let running = Promise.resolve();

on("input", "#draw", (form) => {
  form.dataset.touched = "";
});

on("click", "[data-tick-all]", (button) => {
  for (const box of all("input", /** @type {HTMLElement} */ (button.parentElement)))
    /** @type {HTMLInputElement} */ (box).checked = true;
});

if (one(LIVE_PART)) {
  // A refused form holds what was typed.
  if (one("main > .alert")) one("#draw")?.setAttribute("data-touched", "");
  listen(
    () => one(LIVE_PART).dataset,
    changed,
    () => workerIsAnswering,
  );
}
