/** The form that inserts a round has a menu for its place in the game, and the dealer depends on that. */

import { on, one } from "../ui/dom.js";
import { setDealer } from "./dealer.js";

on("change", ".entry select", (/** @type {HTMLSelectElement} */ place) => {
  const form = /** @type {HTMLFormElement} */ (place.form);
  const allPassed = one(`:checked[id="${form.dataset.forcedBid}"]`, form);
  setDealer(form, place.selectedOptions[0].dataset.dealer ?? "");
  if (allPassed) one("label[for]", form).click(); // so that the bid goes to the dealer of the new place
});

on("click", ".entry label[for]", (/** @type {HTMLLabelElement} */ allPassed) => {
  if (allPassed.form) allPassed.form.dataset.forcedBid = allPassed.htmlFor;
});
