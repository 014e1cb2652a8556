/** Looks up what a round pays in the table that the server sends with the form. No rule is known here. */

/**
 * @typedef {object} Payouts
 * @property {string} verb what the button does
 * @property {string[]} names by seat
 * @property {Record<string, ([number, number, number] | null)[]>} sides for each contract and each possible
 *   sum of the entered tricks: the bidder's points, the partner's, and an index into labels
 * @property {number[]} defender a defender's points by tricks
 * @property {number[]} passed anyone's points by tricks, when all passed
 * @property {string[]} labels what follows the verb; an odd index below 2 × defender.length is a failed contract
 * @property {string} idle the contract that is no round: it has no tricks, and leaves the deal where it is
 * @property {Record<string, string>} waiting what Save says while a step is missing
 */

/** @typedef {{points: number[], roles: string[], label: string, failed: boolean, isRound: boolean}} Preview */

/** @param {HTMLFormElement} form @returns {Payouts} */
export const payoutsOf = (form) => JSON.parse(form.dataset.payouts ?? "");

/**
 * Who has which part in the round that some fields describe.
 * @param {Payouts} table
 * @param {URLSearchParams} fields
 */
export function partsOf(table, fields) {
  const [contract, bidder] = (fields.get("contract") ?? "").split(":").reverse();
  const paired = Boolean(bidder) && contract !== "amerikaner" && table.names.length > 2;
  const partner = paired ? fields.get("partner") : "none";
  const roles = table.names.map((_, seat) =>
    `${seat}` === bidder ? "bidder" : `${seat}` === partner ? "partner" : "",
  );
  const counted = roles.flatMap((role, seat) => (role || contract === table.idle ? [] : [seat]));
  return { contract, bidder, partner, roles, counted };
}

/**
 * @param {Payouts} table
 * @param {URLSearchParams} fields
 * @returns {Preview | string} the round's points, or the name of the step that is missing
 */
export function preview(table, fields) {
  const { contract, bidder, partner, roles, counted } = partsOf(table, fields);
  if (!table.sides[contract]) return "bid";
  if (!partner || partner === bidder || (partner === "none" && contract === "pair_amerikaner")) return "partner";
  const tricks = counted.map((seat) => Number(fields.get(`tricks-${seat}`) || Number.NaN));
  if (tricks.some(Number.isNaN)) return "tricks";
  const side = table.sides[contract][tricks.reduce((sum, n) => sum + n, 0)];
  if (!side) return "sum";
  const own = bidder ? table.defender : table.passed;
  const points = roles.map((role, seat) =>
    role ? side[role === "bidder" ? 0 : 1] : (own[tricks[counted.indexOf(seat)]] ?? 0),
  );
  return {
    points,
    roles,
    label: `${table.verb} · ${table.labels[side[2]]}`,
    isRound: contract !== table.idle,
    failed: Boolean(bidder) && side[2] % 2 === 1,
  };
}

/** @param {number} n */
export const number = (n) => `${n}`.replace("-", "−");

/** @param {number} n */
export const signed = (n) => (n > 0 ? "+" : "") + number(n);
