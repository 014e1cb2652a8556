/** Makes an entry panel surer: Save says what it will write, and impossible keys are disabled. */

import { all, fieldsOf, on, one } from "./dom.js";
import { partsOf, payoutsOf, preview, signed } from "./payouts.js";

/** @param {HTMLFormElement} form @param {string} [selector] @returns {HTMLInputElement[]} */
const radios = (form, selector = "") => all(`[type=radio]${selector}`, form);

/**
 * Sets a panel to some fields, and clears the rest.
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} fields
 */
export function fill(form, fields) {
  for (const radio of radios(form)) radio.checked = radio.value !== "" && fields.get(radio.name) === radio.value;
  /** @type {HTMLInputElement} */ (one("[name=row]", form)).value = fields.get("row") ?? "";
  review(form);
}

/**
 * The choices made so far, and the row that they are for.
 * @param {HTMLFormElement} form
 */
export const entered = (form) => new URLSearchParams([...fieldsOf(form)].filter(([, value]) => value));

/**
 * Drops choices that the contract has made meaningless, and disables tricks that the deal cannot hold.
 * @param {HTMLFormElement} form
 * @param {import("./payouts.js").Payouts} table
 */
function restrict(form, table) {
  for (const radio of radios(form)) radio.disabled = false;
  const fields = fieldsOf(form);
  const { contract, bidder, partner, counted } = partsOf(table, fields);
  if (!contract) return;
  const unpaired = partner === "none" && (contract === "pair_amerikaner" || !one(".paired:checked", form));
  if (unpaired || partner === bidder) for (const radio of radios(form, "[name=partner]")) radio.checked = false;
  const tricks = table.names.map((_, seat) => (counted.includes(seat) ? Number(fields.get(`tricks-${seat}`)) : 0));
  const left = table.defender.length - 1 - tricks.reduce((sum, n) => sum + n);
  tricks.forEach((own, seat) => {
    for (const radio of radios(form, `[name=tricks-${seat}]`)) {
      if (!counted.includes(seat)) radio.checked = false;
      radio.disabled = !radio.checked && Number(radio.value) > Math.max(own + left, 0);
    }
    // "More" is pointless when the first value behind it is impossible.
    const more = /** @type {HTMLInputElement} */ (one(`.more [name=tricks-${seat}]`, form));
    if (more) more.disabled = Boolean(one(`.more + .rare [name=tricks-${seat}]:disabled`, form));
  });
}

/**
 * @param {string} step
 * @param {import("./payouts.js").Payouts} table
 * @param {URLSearchParams} fields
 */
function missingNames(step, table, fields) {
  const missing = partsOf(table, fields).counted.filter((seat) => !fields.get(`tricks-${seat}`));
  const names = missing.map((seat) => table.names[seat]);
  return step === "tricks" ? ` ${new Intl.ListFormat(document.documentElement.lang).format(names)}?` : "";
}

/** @param {HTMLFormElement} form */
function review(form) {
  const table = payoutsOf(form);
  restrict(form, table);
  const fields = fieldsOf(form);
  const result = preview(table, fields);
  const save = one(".save", form);
  const waiting = typeof result === "string";
  save.ariaDisabled = `${waiting}`;
  save.classList.toggle("failed", !waiting && result.failed);
  one("span", save).textContent = waiting ? table.waiting[result] + missingNames(result, table, fields) : result.label;
  // Long names would push the last seats' points off the button.
  const room = table.names.length > 4 ? 3 : 7;
  one("small", save).textContent =
    waiting || !result.points.some(Boolean)
      ? ""
      : result.points
          .map((points, seat) => `${[...table.names[seat]].slice(0, room).join("")} ${signed(points)}`)
          .join(" · ");
}

const reviewAll = () => /** @type {HTMLFormElement[]} */ (all(".entry")).forEach(review);

// In an opened pad the "more" key lets taps through to its label, and closes the pad again.
on("click", ".more", (label, event) => {
  if (event.target !== label || !one(":checked", label)) return;
  event.preventDefault();
  /** @type {HTMLInputElement} */ (one("input", label)).checked = false;
  label.dispatchEvent(new Event("change", { bubbles: true }));
});
on("change", ".entry", review);
on("submit", ".entry", (form, event) => {
  if (one(".save", form).ariaDisabled === "true") event.preventDefault();
});
document.addEventListener("htmx:afterSwap", reviewAll);
reviewAll();
