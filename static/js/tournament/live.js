/** Keeps a tournament's page up to date, without disturbing an organiser who is filling in the next draw. */

import { listen } from "../sync/live.js";
import { all, on, one } from "../ui/dom.js";
import { isFromPhone, isLeaving, isOutdated, leaveFor, reloadUnlessLeaving, request } from "../ui/swap.js";

const LIVE_PART = "#tournament-now";
/** Changes that come within this time share one refresh, since many games are written to at once. */
const GATHER_MS = 250;
/** A redraw closes the keyboard and any list of choices, so it waits this long after they were last used. */
const TYPING_MS = 15000;

let isDue = false;
let typedAt = 0;
let workerIsAnswering = false;

const isTyping = () => document.activeElement?.matches("textarea, select") && Date.now() - typedAt < TYPING_MS;

/** Carries over what the player has opened and filled in. @param {HTMLElement} old @param {HTMLElement} fresh */
function keepState(old, fresh) {
  for (const fold of all("details[id][open]", old)) one(`#${fold.id}`, fresh)?.setAttribute("open", "");
  const form = one("#draw[data-touched]", old);
  const freshForm = one("#draw", fresh);
  if (!form || !freshForm) return;
  one(":scope > button", form).replaceWith(one(":scope > button", freshForm));
  freshForm.replaceWith(form);
}

async function refresh() {
  const response = await request(one(LIVE_PART).dataset.url ?? "");
  workerIsAnswering = isFromPhone(response);
  if (response?.status === 404 || isOutdated(response)) return reloadUnlessLeaving();
  if (response?.status !== 200 || isLeaving()) return;
  if (isTyping()) return refreshSoon();
  const old = one(LIVE_PART);
  const fresh = one(LIVE_PART, response.content);
  const isNewHeat = old.dataset.draw !== fresh.dataset.draw;
  const ownGame = one("#own-game", fresh)?.getAttribute("href");
  if (isNewHeat && ownGame && "guest" in fresh.dataset) return leaveFor(ownGame);
  if (isNewHeat) one("main > .alert")?.remove();
  else keepState(old, fresh);
  old.replaceWith(fresh);
}

function refreshSoon() {
  if (isDue) return;
  isDue = true;
  setTimeout(() => {
    isDue = false;
    if (isTyping()) refreshSoon();
    else refresh();
  }, GATHER_MS);
}

for (const type of ["input", "focusin"]) {
  on(type, "#draw", (form) => {
    form.dataset.touched = "";
    typedAt = Date.now();
  });
}

if (one(LIVE_PART)) {
  // A refused form holds what was typed.
  if (one("main > .alert")) one("#draw")?.setAttribute("data-touched", "");
  listen(
    () => one(LIVE_PART).dataset,
    refreshSoon,
    () => workerIsAnswering,
  );
}
