/** The pages around the game screen. */

import "./page.js";
import "./entry.js";
import "./copy.js";
import "./download.js";
import "./judge.js";
import "./lineup.js";
import "./more.js";
import "./newgame.js";
import "./points.js";
import "./readiness.js";
import "./upload.js";
import "./waiting.js";
import { all, fieldsOf, on, one } from "./dom.js";
import { erasableNotices, watchErasable } from "./erasable.js";

// After reloading a page that had opened over the game screen, going back changes only the address. Load the game too.
const path = location.pathname;
addEventListener("popstate", () => location.pathname !== path && location.reload());

// A page that the back button brings back may show old scores. Reload it, unless that would wipe a form.
addEventListener("pageshow", (event) => {
  if (event.persisted && !one("main form[method=post] input:not([type=hidden])")) location.reload();
});

// The calculator's answer is no longer true once another key is tapped. It keeps its room, so the keys stay put.
on("change", "#calculator", () => one("#answer")?.classList.add("outdated"));

// Another number of players takes along the rules that have been picked, also before they are applied.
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
