/** The keys that count tricks as they fall: one under each name, which shows that player's tricks so far. */

import { all, fieldsOf, on, one } from "../ui/dom.js";
import { dealtIn, payoutsOf } from "./payouts.js";
import { takersIn, tapFor, tricksInDeal, tricksOf } from "./taps.js";

/** If another phone has counted a trick for Ola this recently, a tap for Ola here is taken for the same trick. */
const SAME_TRICK_MS = 2000;

/** The count as this phone last showed it, and when another phone last added to it. */
let shown = "";
let addedElsewhereAt = 0;

/** @param {HTMLFormElement} form @returns {HTMLInputElement} */
const tapsField = (form) => one("[name=taps]", form);

/** @param {HTMLFormElement} form */
function show(form) {
  const table = payoutsOf(form);
  const fields = fieldsOf(form);
  const takers = takersIn(table, fields);
  const { label = "" } = one(".takers", form).dataset;
  const keys = /** @type {HTMLButtonElement[]} */ (all(".takers .key", form));
  dealtIn(table, fields).forEach((seat, column) => {
    const tricks = `${tricksOf(takers, seat)}`;
    const key = keys[column];
    if (key.textContent !== tricks) key.textContent = tricks;
    key.value = tapFor(seat);
    key.setAttribute("aria-label", `${label.replace("{name}", () => table.names[seat])}: ${tricks}`);
    key.classList.toggle("latest", seat === takers.at(-1));
    key.ariaDisabled = `${takers.length === tricksInDeal(table)}`;
  });
  const taps = tapsField(form).value;
  if (taps.length > shown.length) addedElsewhereAt = Date.now();
  shown = taps;
}

on("click", ".takers .key", (/** @type {HTMLButtonElement} */ key) => {
  const form = /** @type {HTMLFormElement} */ (key.form);
  const taps = tapsField(form);
  const isCountedAlready = taps.value.endsWith(key.value) && Date.now() - addedElsewhereAt < SAME_TRICK_MS;
  addedElsewhereAt = 0;
  if (key.ariaDisabled === "true" || isCountedAlready) return;
  taps.value += key.value;
  shown = taps.value;
  taps.dispatchEvent(new Event("change", { bubbles: true }));
});

on("reviewed", "#game #round", show);
/** @type {HTMLFormElement[]} */ (all("#game #round")).forEach(show);
addedElsewhereAt = 0;
