/** Asks the server whether a legal round gives the written points, and shows its sentence if none does. */

import { all, fieldsOf, on, one } from "../ui/dom.js";
import { PAPER, payoutsOf, preview } from "./payouts.js";

/** @param {HTMLFormElement} form */
async function check(form) {
  const line = one(".misfit", form);
  const fields = fieldsOf(form);
  const isWhole = fields.get("contract") === PAPER && typeof preview(payoutsOf(form), fields) !== "string";
  const query = isWhole ? `${fields}` : "";
  if (query === line.dataset.asked) return;
  line.dataset.asked = query;
  line.textContent = "";
  if (!isWhole) return;
  // With no answer the points are saved all the same, and the sheet marks the round once it has been sent.
  const response = await fetch(`${line.dataset.check}?${query}`).catch(() => null);
  const sentence = response?.ok && response.headers.has("Amerikaner-Version") ? await response.text() : "";
  if (query === line.dataset.asked) line.textContent = sentence;
}

on("reviewed", ".entry:has(.misfit)", check);
/** @type {HTMLFormElement[]} */ (all(".entry:has(.misfit)")).forEach(check);
