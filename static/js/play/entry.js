/** Enhances a round's entry panel: Save says what it will write, and impossible keys are disabled. */

import { all, fieldsOf, listOf, on, one } from "../ui/dom.js";
import { setDealer } from "./dealer.js";
import { dealtIn, PAPER, partsOf, payoutsOf, pointsIn, preview, signed, sum, tricksBySeat } from "./payouts.js";
import { dealIn, swapped } from "./sitters.js";
import { takersIn, tricksInDeal, withCountedTricks } from "./taps.js";

/** @param {HTMLFormElement} form @param {string} [selector] @returns {HTMLInputElement[]} */
const radios = (form, selector = "") => all(`[type=radio]${selector}`, form);

/**
 * Puts these fields into the form, and clears all others.
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} fields
 */
export function fill(form, fields) {
  for (const radio of radios(form)) radio.checked = false;
  dealIn(form, dealtIn(payoutsOf(form), fields));
  for (const radio of radios(form)) radio.checked = radio.value !== "" && fields.get(radio.name) === radio.value;
  for (const input of /** @type {HTMLInputElement[]} */ (all(".written input, [name=taps]", form))) {
    input.value = fields.get(input.name) ?? "";
  }
  if (!one(".written :not(:placeholder-shown)", form)) form.dispatchEvent(new Event("emptied", { bubbles: true }));
  const row = /** @type {HTMLInputElement} */ (one("[name=row]", form));
  // Close the suit picker for a new round, where it would cover the bids.
  if (row.value !== fields.get("row") || !fields.has("contract")) one(".cards", form).removeAttribute("open");
  if (row.value !== fields.get("row")) one(".sitters", form)?.removeAttribute("open");
  row.value = fields.get("row") ?? "";
  one("[name=changes]", form)?.setAttribute("value", fields.get("changes") ?? "");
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
  if (!contract || contract === PAPER) return;
  const canChooseAlone = table.partners[contract] === "optional";
  if ((partner === "none" && !canChooseAlone) || partner === bidder) {
    for (const radio of radios(form, "[name=partner]")) radio.checked = false;
  }
  const tricks = tricksBySeat(table, fields);
  const left = tricksInDeal(table) - sum(tricks);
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
 * What Save says while a step is missing.
 * @param {string} step
 * @param {HTMLFormElement} form
 */
function question(step, form) {
  const table = payoutsOf(form);
  const fields = fieldsOf(form);
  const tricksLeft = tricksInDeal(table) - takersIn(table, fields).length;
  const isCounting = one("#count-tricks :checked", form) && one(".paired:checked, .solo:checked", form);
  if (isCounting && tricksLeft > 0) return `${table.waiting.count} ${tricksLeft}`;
  if (step !== "tricks" && step !== "points") return table.waiting[step];
  const asked = step === "points" ? dealtIn(table, fields) : partsOf(table, fields).counted;
  const missing = asked.filter((seat) => Number.isNaN(pointsIn(fields.get(`${step}-${seat}`) ?? "")));
  return `${table.waiting[step]} ${listOf(missing.map((seat) => table.names[seat]))}?`;
}

/**
 * The points of those who play, or nothing if nobody gets any.
 * @param {number[]} seats
 * @param {string[]} names
 * @param {number[]} points
 */
function pointsLine(seats, names, points) {
  if (points.every((n) => n === 0)) return [];
  // The line may break between people, but not between a name and its points.
  const item = (/** @type {number} */ seat) =>
    Object.assign(document.createElement("bdi"), { textContent: `${names[seat]} ${signed(points[seat])}` });
  return seats.flatMap((seat) => [" · ", item(seat)]).slice(1);
}

/** Updates the keys and the Save button after a change. @param {HTMLFormElement} form */
function review(form) {
  const table = payoutsOf(form);
  restrict(form, table);
  const fields = fieldsOf(form);
  const result = preview(table, withCountedTricks(table, fields));
  const save = one(".save", form);
  const waiting = typeof result === "string";
  save.ariaDisabled = `${waiting}`;
  save.classList.toggle("failed", !waiting && result.failed);
  one("span", save).textContent = waiting ? question(result, form) : result.label;
  one("small", save).replaceChildren(
    ...(waiting ? [] : pointsLine(dealtIn(table, fields), table.names, result.points)),
  );
  form.dispatchEvent(new Event("reviewed", { bubbles: true }));
}

const reviewAll = () => /** @type {HTMLFormElement[]} */ (all(".entry")).forEach(review);

// A second tap on "more" closes the pad. Its checked radio button lets taps through, so the tap lands on the label.
on("click", ".more", (label, event) => {
  if (event.target !== label || !one(":checked", label)) return;
  event.preventDefault();
  /** @type {HTMLInputElement} */ (one("input", label)).checked = false;
  label.dispatchEvent(new Event("change", { bubbles: true }));
});
// A player who sits out takes the column of one who was to play.
on("click", ".swaps a", (key, event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (key.closest("form"));
  fill(form, swapped(payoutsOf(form), entered(form), Number(key.dataset.out), Number(key.dataset.in)));
  setDealer(form, form.dataset.dealer ?? "");
  one(".sitters", form).removeAttribute("open");
  one(".sitters summary", form).focus();
  one("[name=dealt]", form).dispatchEvent(new Event("change", { bubbles: true }));
});
// Points that are typed on a real keyboard count at once, and not only when the field is left.
on("input", ".written input", (field) => field.dispatchEvent(new Event("change", { bubbles: true })));
// Counting replaces the tricks that have been tapped in by hand.
on("change", "#game [name=taps]", (/** @type {HTMLInputElement} */ { form }) => {
  for (const radio of form ? radios(form, "[name^=tricks]") : []) radio.checked = false;
});
on("change", ".entry", review);
on("submit", ".entry", (form, event) => {
  if (one(".save", form).ariaDisabled === "true") event.preventDefault();
});
document.addEventListener("htmx:afterSwap", reviewAll);
reviewAll();
