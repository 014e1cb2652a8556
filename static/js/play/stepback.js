/** While a round is being entered, Undo takes back the last tap. */

import { all, fieldsOf, on, one } from "../ui/dom.js";
import { payoutsOf } from "./payouts.js";
import { takersIn, UNDO } from "./taps.js";

/** @type {string[]} the names of the fields that have been tapped on this page, oldest first */
const tapped = [];

on("change", "#game #round [name]", (/** @type {HTMLInputElement} */ field, event) => {
  if (!("undoing" in event)) tapped.push(field.name);
});

/**
 * The inputs that hold something to undo, in the order that they are usually tapped.
 * @param {HTMLFormElement} form
 * @returns {HTMLInputElement[]}
 */
function answered(form) {
  if (one(".paper :checked", form)) return all(".written :not(:placeholder-shown)", form);
  const hasCount = takersIn(payoutsOf(form), fieldsOf(form)).length > 0;
  const count = hasCount ? all("[name=taps]", form) : [];
  const chosen = (/** @type {string} */ part) => all(`${part} :checked:not([value=""])`, form);
  const inOrder = [chosen(".contracts"), chosen(".cards"), chosen(".partnering"), count, chosen(".tricks")];
  return /** @type {HTMLInputElement[]} */ (inOrder.flat());
}

/** After a reload nothing is known about the order, and the usual one decides. @param {HTMLInputElement[]} inputs */
function lastTapped(inputs) {
  while (tapped.length) {
    const name = tapped.pop();
    const input = inputs.find((candidate) => candidate.name === name);
    if (input) return input;
  }
  return inputs.at(-1);
}

on("stepback", "#step-back", () => {
  const form = /** @type {HTMLFormElement} */ (one("#game #round"));
  const input = /** @type {HTMLInputElement} */ (one(".more :checked", form)) ?? lastTapped(answered(form));
  if (!input) return;
  if (input.type === "radio") input.checked = false;
  else if (input.name === "taps") input.value += UNDO;
  else input.value = "";
  input.dispatchEvent(Object.assign(new Event("change", { bubbles: true }), { undoing: true }));
  form.dispatchEvent(new Event("emptied", { bubbles: true }));
});
