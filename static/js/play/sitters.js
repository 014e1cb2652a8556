/** With more people than play a round, some sit out. This decides who gets the entry panel's columns, and relabels them. */

import { all, one } from "../ui/dom.js";
import { dealtIn, payoutsOf } from "./payouts.js";
import { tapFor } from "./taps.js";

/** @param {import("./payouts.js").Payouts} table @returns {number[]} clockwise */
const seated = (table) => table.turns.map((turn) => turn.dealer);

/**
 * Whether the seats in the "dealt" field are all still at the table, and are as many as play a round.
 * @param {import("./payouts.js").Payouts} table
 * @param {URLSearchParams} fields
 */
function stillFits(table, fields) {
  const chosen = fields.has("dealt") ? dealtIn(table, fields) : [];
  return chosen.length === table.turns[0].dealtIn.length && chosen.every((seat) => seated(table).includes(seat));
}

/**
 * Picks who plays the round in these fields. Anyone with a bid, a partnership, tricks or points in them comes first. The rest
 * come from the "dealt" field, or from the suggested seats if that field no longer fits the table.
 *
 * So if it is Liv's turn to sit out but the draft has her as the bidder, she plays, and the last of the others sits out.
 * @param {import("./payouts.js").Payouts} table
 * @param {URLSearchParams} fields
 * @param {number[]} suggested
 * @returns {number[]} clockwise
 */
export function pickPlayers(table, fields, suggested) {
  const isNamed = (/** @type {number} */ seat) =>
    fields.get("contract")?.startsWith(`${seat}:`) ||
    fields.get("partner") === `${seat}` ||
    fields.has(`tricks-${seat}`) ||
    fields.has(`points-${seat}`);
  const wishes = [...seated(table).filter(isNamed), ...(stillFits(table, fields) ? dealtIn(table, fields) : suggested)];
  const picked = [...new Set(wishes)].slice(0, suggested.length);
  return seated(table).filter((seat) => picked.includes(seat));
}

/**
 * The fields with one player in place of another. The new player takes over all that was entered for the other.
 * @param {import("./payouts.js").Payouts} table
 * @param {URLSearchParams} fields
 * @param {number} from
 * @param {number} to
 */
export function swapped(table, fields, from, to) {
  const moved = new URLSearchParams();
  for (const [name, value] of fields) {
    if (name === `tricks-${from}`) moved.set(`tricks-${to}`, value);
    else if (name === `points-${from}`) moved.set(`points-${to}`, value);
    else if (name === "taps") moved.set(name, value.replaceAll(tapFor(from), tapFor(to)));
    else if (name === "partner" && value === `${from}`) moved.set(name, `${to}`);
    else if (name === "contract" && value.startsWith(`${from}:`)) moved.set(name, value.replace(/^\d+/, `${to}`));
    else moved.set(name, value);
  }
  const playing = dealtIn(table, fields).map((seat) => (seat === from ? to : seat));
  moved.set("dealt", `${seated(table).filter((seat) => playing.includes(seat))}`);
  return moved;
}

/**
 * Gives the columns to some seats. Uncheck the radio buttons first, since they change their names.
 * @param {HTMLFormElement} form
 * @param {number[]} seats
 */
export function dealIn(form, seats) {
  const table = payoutsOf(form);
  const { people, names } = table;
  if (!people) return;
  const sitters = seated(table).filter((seat) => !seats.includes(seat));
  /** @type {HTMLInputElement} */ (one("[name=dealt]", form)).value = `${seats}`;
  one(".sitters summary bdi", form).textContent = sitters.length > 1 ? `${sitters.length}` : names[sitters[0]];
  seats.forEach((seat, index) => {
    const column = `:nth-child(${index + 1})`;
    for (const part of all(`.layer > ${column}`, form))
      part.className = part.className.replace(/\bs\d+ c\d+/, people[seat].class);
    one(`.heads > ${column} bdi`, form).textContent = names[seat];
    renameKeys(form, column, seat, people[seat]);
    all(`.swaps > ${column} a`, form).forEach((key, row) => {
      Object.assign(key.dataset, { out: seat, in: sitters[row] });
      // If one player sits out, each key names who would go out in their place. If several do, it names who comes in.
      one("b", key).textContent = names[sitters.length > 1 ? sitters[row] : seat];
      if (sitters.length > 1) one("small", key).textContent = people[seat].replaced;
    });
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {string} column a selector for it within each layer
 * @param {number} seat
 * @param {import("./payouts.js").Person} words
 */
function renameKeys(form, column, seat, words) {
  const pad = (/** @type {string} */ layer) => one(`.${layer} > ${column}`, form);
  const radios = (/** @type {string} */ layer) =>
    /** @type {HTMLInputElement[]} */ (all(`.${layer} > ${column} input`, form));
  relabel(pad("bids"), words.bids);
  for (const radio of radios("bids")) {
    radio.value = radio.value.replace(/^\d+/, `${seat}`);
    if (radio.id) radio.id = `${form.id}-forced-${seat}`;
  }
  for (const radio of radios("partners")) {
    radio.value = `${seat}`;
    radio.setAttribute("aria-label", words.partner);
  }
  pad("written")?.setAttribute("name", `points-${seat}`);
  pad("written")?.setAttribute("aria-label", words.points);
  relabel(pad("tricks"), words.tricks);
  for (const radio of radios("tricks")) radio.name = `tricks-${seat}`;
}

/**
 * Gives a pad a new aria-label. Each key's label starts with the pad's, so "Anne bids 8" becomes "Liv bids 8".
 * @param {HTMLElement} pad
 * @param {string} whose
 */
function relabel(pad, whose) {
  const before = pad.getAttribute("aria-label") ?? "";
  for (const labelled of [pad, ...all("input", pad)]) {
    labelled.setAttribute("aria-label", whose + labelled.getAttribute("aria-label")?.slice(before.length));
  }
}
