/** Enters a penalty or a bonus by taps, and shows the totals that it gives. */

import { all, on, one } from "../ui/dom.js";
import { number, pointsIn, signed } from "./payouts.js";

/** @param {HTMLElement} row @returns {HTMLInputElement} */
const fieldOf = (row) => one("input", row);

/** @param {HTMLElement} row */
function showTotal(row) {
  const output = one("output", row);
  const from = Number(output.dataset.from);
  const points = pointsIn(fieldOf(row).value);
  output.textContent = points ? `${number(from)} → ${number(from + points)}` : number(from);
  output.classList.toggle("changed", Boolean(points));
}

const showTotals = () => all(".points").forEach(showTotal);

on("click", "[data-step]", (key) => {
  const row = /** @type {HTMLElement} */ (key.closest(".points"));
  const points = (pointsIn(fieldOf(row).value) || 0) + Number(key.dataset.step);
  fieldOf(row).value = points ? signed(points) : "";
  showTotal(row);
});

on("click", "[data-reason]", (/** @type {HTMLButtonElement} */ chip) => {
  /** @type {HTMLInputElement} */ (one("[name=note]", chip.form ?? document)).value = chip.textContent;
});

on("input", ".points", showTotal);
document.addEventListener("htmx:afterSwap", showTotals);
showTotals();
