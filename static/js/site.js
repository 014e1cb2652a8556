/** The pages around the game screen. */

import "./page.js";
import "./entry.js";
import "./copy.js";
import "./download.js";
import "./judge.js";
import "./more.js";
import "./points.js";
import "./upload.js";
import { all, fieldsOf, on, one } from "./dom.js";
import { load } from "./storage.js";

for (const notice of all("[data-waiting]")) notice.hidden = !load(`outbox ${notice.closest("a")?.pathname}`);

/** @returns {HTMLInputElement[]} */
const nameFields = () => all("[name=player]");

/** @param {HTMLElement} chip */
const fieldOf = (chip) => nameFields().find((field) => field.value.trim() === chip.dataset.player);

function markChips() {
  for (const chip of all("[data-player]")) chip.ariaPressed = `${Boolean(fieldOf(chip))}`;
}

// A known player takes the first free seat, or leaves the one that they have.
on("click", "[data-player]", (chip) => {
  const taken = fieldOf(chip);
  const field = taken ?? nameFields().find((free) => !free.value.trim());
  if (field) field.value = taken ? "" : (chip.dataset.player ?? "");
  markChips();
});
on("input", "[name=player]", markChips);
markChips();

// Enter goes on to the next name, rather than starting a game with too few.
on("keydown", "[name=player]", (/** @type {HTMLInputElement} */ field, event) => {
  const next = nameFields()[nameFields().indexOf(field) + 1];
  if (/** @type {KeyboardEvent} */ (event).key !== "Enter" || !field.value || !next) return;
  event.preventDefault();
  next.focus();
});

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
