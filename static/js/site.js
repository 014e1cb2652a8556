/** The pages around the game screen. */

import "./ui/page.js";
import "./play/entry.js";
import "./ui/clipboard.js";
import "./ui/download.js";
import "./ui/folds.js";
import "./ui/rulesform.js";
import "./explain/judge.js";
import "./play/insertplace.js";
import "./play/keypad.js";
import "./play/lineup.js";
import "./play/misfit.js";
import "./history/loadmore.js";
import "./play/newgame.js";
import "./play/adjustment.js";
import "./sync/readiness.js";
import "./tournament/live.js";
import "./tournament/people.js";
import "./transfer/upload.js";
import "./sync/othergames.js";
import { erasableNotices, watchErasable } from "./sync/storagewarning.js";
import { all, fieldsOf, on, one } from "./ui/dom.js";

// A dialog becomes a whole page when it is reloaded. Back then changes only the address, so load the game as well.
const path = location.pathname;
addEventListener("popstate", () => location.pathname !== path && location.reload());

// A page that the back button brings back may show old scores. Reload it, unless that would wipe a form.
addEventListener("pageshow", (event) => {
  if (event.persisted && !one("main form[method=post] input:not([type=hidden])")) location.reload();
});

// The calculator's answer is no longer true once another key is tapped. Hide it but keep its space, so the keys stay put.
on("change", "#calculator", () => one("#answer")?.classList.add("outdated"));

// The calculator's links to another number of players carry the rules in the form, even if not yet applied.
on("click", "#player-count a", (/** @type {HTMLAnchorElement} */ link) => {
  const form = /** @type {HTMLFormElement} */ (one("#calculator-rules"));
  if (!form) return;
  const rules = fieldsOf(form);
  for (const field of all("[type=hidden]", form)) rules.delete(field.getAttribute("name") ?? "");
  rules.set("players", link.textContent);
  link.search = `${rules}`;
});

on("click", "[data-print]", () => print());

// If the page answered a form, reloading sends that form again.
on("click", "[data-reload]", () => location.reload());

function drawErasable() {
  one("#erasable")?.remove();
  one("main").prepend(...erasableNotices());
}

drawErasable();
watchErasable(drawErasable);
