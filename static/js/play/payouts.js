/** Previews a round by looking it up in the table of payouts that the server sends (views/roundform/payouts.go). */

/** @typedef {[bidder: number, partner: number, result: number]} Side the bidding side's points, and an index into labels and failed */

/**
 * @typedef {object} Payouts
 * @property {string} verb the first word on the button, such as "Save"
 * @property {string[]} names by seat
 * @property {Record<string, (Side | null)[]>} sides by contract, then by the sum of the entered tricks. sides["9"][3]
 *   is for a bid of 9 where the defenders took 3. An impossible sum has nothing.
 * @property {Record<string, "optional" | "required">} partners by contract, for those that are played with a partner
 * @property {number[]} defender a defender's points by tricks
 * @property {number[]} passed anyone's points by tricks, when all passed
 * @property {string[]} labels by result: what follows the verb
 * @property {boolean[]} failed by result: whether the contract failed
 * @property {string} idle the contract for a redeal, which has no tricks and does not count as a round
 * @property {Record<string, string>} waiting what Save says while a step is missing
 * @property {Turn[]} turns one for each seat at the table, in the order that they deal
 * @property {{target?: number, lastRound?: number, tiePlaysOn?: boolean}} end when the game is over
 * @property {Record<number, Person>} [people] by seat, where some sit out
 */

/**
 * @typedef {object} Turn
 * @property {number} dealer
 * @property {number[]} dealtIn who is suggested to play
 * @property {number[]} backward everyone at the table, from the last in the bidding to the first
 */

/** @typedef {Record<"bids" | "partner" | "tricks" | "points" | "replaced" | "class", string>} Person the labels and class of a seat's column */

/** @typedef {{points: number[], roles: string[], label: string, failed: boolean, isRound: boolean}} Preview */

/** The contract of a round that is written as points. */
export const PAPER = "paper";

/** @param {HTMLFormElement} form @returns {Payouts} */
export const payoutsOf = (form) => JSON.parse(form.querySelector(".keys")?.getAttribute("data-payouts") ?? "");

/**
 * Who deals and who plays, a number of rounds after the given dealer's round.
 * @param {Payouts} table
 * @param {number} dealer
 * @param {number} [rounds] below zero if a choice takes rounds off the sheet
 */
export function turnOf({ turns }, dealer, rounds = 0) {
  const now = turns.findIndex((turn) => turn.dealer === dealer);
  return /** @type {Turn} */ (turns.at((Math.max(now, 0) + rounds) % turns.length));
}

/**
 * The seats that play the round in these fields. With no "dealt" field, they are those of the first turn.
 * @param {Payouts} table
 * @param {URLSearchParams} fields
 */
export const dealtIn = (table, fields) => fields.get("dealt")?.split(",").map(Number) ?? table.turns[0].dealtIn;

/**
 * Each seat's role in the round that these fields describe. The bidder and the partner are strings, as in the form.
 * @param {Payouts} table
 * @param {URLSearchParams} fields
 */
export function partsOf(table, fields) {
  // The field is "SEAT:CONTRACT", or just "CONTRACT" when nobody has bid.
  const [contract, bidder] = (fields.get("contract") ?? "").split(":").reverse();
  const playing = dealtIn(table, fields);
  const partner = table.partners[contract] ? fields.get("partner") : "none";
  const roles = table.names.map((_, seat) => {
    if (!playing.includes(seat)) return "out";
    if (`${seat}` === bidder) return "bidder";
    return `${seat}` === partner ? "partner" : "";
  });
  // The seats whose own tricks are entered.
  const counted = contract === table.idle || contract === PAPER ? [] : playing.filter((seat) => !roles[seat]);
  return { contract, bidder, partner, roles, counted };
}

/**
 * @param {Payouts} table
 * @param {URLSearchParams} fields
 * @returns {Preview | string} the round's points, or the name of the step that is missing
 */
export function preview(table, fields) {
  const { contract, bidder, partner, roles, counted } = partsOf(table, fields);
  if (contract === PAPER) {
    const points = roles.map((role, seat) => (role ? 0 : pointsIn(fields.get(`points-${seat}`) ?? "")));
    return points.some(Number.isNaN) ? "points" : { points, roles, label: table.verb, isRound: true, failed: false };
  }
  if (!table.sides[contract]) return "bid";
  if (!partner || partner === bidder || (partner === "none" && table.partners[contract] === "required"))
    return "partner";
  if (counted.some((seat) => !fields.get(`tricks-${seat}`))) return "tricks";

  const tricks = tricksBySeat(table, fields);
  const side = table.sides[contract][sum(tricks)];
  if (!side) return "sum";

  const [bidderPoints, partnerPoints, result] = side;
  const pointsByRole = { bidder: bidderPoints, partner: partnerPoints, out: 0 };
  const pointsByTricks = bidder ? table.defender : table.passed;
  return {
    points: roles.map((role, seat) => (role ? pointsByRole[role] : pointsByTricks[tricks[seat]])),
    roles,
    label: `${table.verb} · ${table.labels[result]}`,
    isRound: contract !== table.idle,
    failed: table.failed[result],
  };
}

/**
 * @param {Payouts} table
 * @param {URLSearchParams} fields
 * @returns {number[]} 0 for a seat whose tricks are not entered, or not yet
 */
export function tricksBySeat(table, fields) {
  const { counted } = partsOf(table, fields);
  return table.names.map((_, seat) => (counted.includes(seat) ? Number(fields.get(`tricks-${seat}`)) : 0));
}

/**
 * Reads written points. Any kind of dash is a minus, as on the server.
 * @param {string} written
 * @returns {number} NaN unless it is a whole number of up to three digits
 */
export function pointsIn(written) {
  const plain = written.replace(/\s/g, "").replace(/^[−–—‐‑]/, "-");
  return /^[+-]?\d{1,3}$/.test(plain) ? Number(plain) : Number.NaN;
}

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);

/** @param {number} n */
export const number = (n) => `${n}`.replace("-", "−");

/** @param {number} n */
export const signed = (n) => (n > 0 ? "+" : "") + number(n);
