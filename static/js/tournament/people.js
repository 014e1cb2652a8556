/** The list of who is here. */

import { all, on } from "../ui/dom.js";

on("click", "[data-tick-all]", () => {
  /** @type {HTMLInputElement[]} */
  const boxes = all(".ticks input");
  for (const box of boxes) box.checked = true;
});
