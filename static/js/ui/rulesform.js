/** The form for house rules. */

import { on, one } from "./dom.js";

// Choosing a number of rounds clears the target, and dropping it brings the target back.
on("change", "[name=rounds]", (/** @type {HTMLInputElement} */ rounds) => {
  const target = /** @type {HTMLInputElement} */ (one("[name=target]", rounds.form ?? document));
  if (Number(rounds.value) > 0 && target.value === target.defaultValue) target.value = "0";
  if (!Number(rounds.value) && !Number(target.value)) {
    target.value = Number(target.defaultValue) ? target.defaultValue : target.placeholder;
  }
});

// A folded section has a summary of its rules. Hide that once a rule is changed, but keep its space so nothing moves.
on("change", ".fold", (fold) => one("summary small", fold)?.classList.add("outdated"));
