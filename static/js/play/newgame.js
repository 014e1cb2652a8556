/** The form that starts a game: picking known players, drawing the seats, and how many play. */

import { all, fieldsOf, on, one } from "../ui/dom.js";
import { showLowestBid } from "./lowestbid.js";

/** @returns {HTMLInputElement[]} */
const nameFields = () => all("#new-game [name=player]");

/** @param {HTMLElement} chip */
const fieldOf = (chip) => nameFields().find((field) => field.value.trim() === chip.dataset.player);

function markChips() {
  for (const chip of all("button[data-player]")) chip.ariaPressed = `${Boolean(fieldOf(chip))}`;
}

/** Whether the player has answered how many play. Until then the answer follows the number of names. */
let playingIsPicked = Boolean(one("#new-game #playing :checked"));

/** Preselects how many play. The styles show only the answers that fit the number of names, so choose among those. */
function preselectPlaying() {
  const radios = /** @type {HTMLInputElement[]} */ (all("#new-game [name=playing]"));
  const shown = radios.filter((radio) => radio.offsetParent);
  if (playingIsPicked && shown.some((radio) => radio.checked)) return;
  const usual = shown.find((radio) => radio.value === one("#playing").dataset.usual) ?? shown[0];
  for (const radio of radios) radio.checked = radio === usual;
  playingIsPicked = false;
}

function namesChanged() {
  markChips();
  preselectPlaying();
  showLowestBid();
}

on("change", "#new-game [name=playing]", () => {
  playingIsPicked = true;
});

// Tapping a known player puts their name in the first empty field. Tapping again removes it.
on("click", "button[data-player]", (chip) => {
  const taken = fieldOf(chip);
  const field = taken ?? nameFields().find((free) => !free.value.trim());
  if (field) field.value = taken ? "" : (chip.dataset.player ?? "");
  namesChanged();
});
on("input", "#new-game [name=player]", namesChanged);

// Enter goes on to the next name, rather than starting a game with too few.
on("keydown", "#new-game [name=player]", (/** @type {HTMLInputElement} */ field, event) => {
  const next = nameFields()[nameFields().indexOf(field) + 1];
  if (/** @type {KeyboardEvent} */ (event).key !== "Enter" || !field.value || !next) return;
  event.preventDefault();
  next.focus();
});

/** @param {number} count */
const randomBelow = (count) => Math.floor(Math.random() * count);

on("click", "#draw-lots", (button) => {
  const names = nameFields()
    .map((field) => field.value.trim())
    .filter(Boolean);
  if (names.length < 2) return nameFields()[names.length].focus();
  const dealer = /** @type {HTMLInputElement} */ (all("[name=dealer]")[randomBelow(names.length)]);
  dealer.checked = true;
  for (const field of nameFields()) field.value = names.splice(randomBelow(names.length), 1)[0] ?? "";
  one("#drawn").textContent = button.dataset.done ?? "";
});

namesChanged();

// The names go along to the form for a tournament.
on("click", "#split-up", (/** @type {HTMLAnchorElement} */ link) => {
  const query = new URLSearchParams(link.search);
  query.delete("player");
  for (const [field, name] of fieldsOf(one("#new-game"))) if (field === "player" && name) query.append(field, name);
  link.search = `${query}`;
});
