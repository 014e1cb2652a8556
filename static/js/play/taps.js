/** Reads a count of tricks from the field "taps". internal/game/taps.go describes its text, such as "02-3". */

import { dealtIn } from "./payouts.js";

export const UNDO = "-";

/** @param {number} seat */
export const tapFor = (seat) => seat.toString(36);

/** @param {import("./payouts.js").Payouts} table */
export const tricksInDeal = (table) => table.defender.length - 1;

/**
 * Who took each trick so far.
 * @param {import("./payouts.js").Payouts} table
 * @param {URLSearchParams} fields
 * @returns {number[]}
 */
export function takersIn(table, fields) {
  const tapped = [];
  for (const tap of fields.get("taps") ?? "") {
    if (tap === UNDO) tapped.pop();
    else tapped.push(Number.parseInt(tap, 36));
  }
  return tapped.filter((seat) => dealtIn(table, fields).includes(seat)).slice(0, tricksInDeal(table));
}

/** @param {number[]} takers @param {number} seat */
export const tricksOf = (takers, seat) => takers.filter((taker) => taker === seat).length;

/**
 * The fields with everyone's tricks from a finished count, unless some have been tapped in by hand. They are never
 * stored in the draft, since another phone may still undo a tap.
 * @param {import("./payouts.js").Payouts} table
 * @param {URLSearchParams} fields
 */
export function withCountedTricks(table, fields) {
  const takers = takersIn(table, fields);
  const seats = dealtIn(table, fields);
  const filled = new URLSearchParams(fields);
  if (takers.length < tricksInDeal(table) || seats.some((seat) => fields.get(`tricks-${seat}`))) return filled;
  for (const seat of seats) filled.set(`tricks-${seat}`, `${tricksOf(takers, seat)}`);
  return filled;
}
