/** While the field for the lowest bid is empty, it shows in grey the lowest bid of the chosen deal. */

import { all, on, one } from "../ui/dom.js";

/** Call it when another choice of deal may have come into view. */
export function showLowestBid() {
  for (const field of /** @type {HTMLInputElement[]} */ (all("input[name=min_bid]:not([type=hidden])"))) {
    const form = field.form ?? document;
    const chosen = all(".deal :checked", form).find((radio) => radio.offsetParent);
    const hasOwnDeal = Boolean(/** @type {HTMLInputElement} */ (one("[name=tricks]", form)).value);
    field.dataset.unknown ??= field.placeholder;
    field.placeholder = (!hasOwnDeal && chosen?.dataset.lowest) || field.dataset.unknown;
  }
}

on("change", "form", showLowestBid);
showLowestBid();
