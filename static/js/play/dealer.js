/** Who deals the round in a form. */

import { fieldsOf, one } from "../ui/dom.js";
import { dealtIn, payoutsOf, turnOf } from "./payouts.js";

/**
 * Sets the dealer. Under some rules the last player in the bidding must bid if all pass. The "all passed" key is then
 * a label for that player's forced bid, so it has to move with the dealer.
 * @param {HTMLFormElement} form
 * @param {number | string} dealer
 */
export function setDealer(form, dealer) {
  form.dataset.dealer = `${dealer}`;
  const table = payoutsOf(form);
  const playing = dealtIn(table, fieldsOf(form));
  const last = turnOf(table, Number(dealer)).backward.find((seat) => playing.includes(seat));
  one("label[for]", form)?.setAttribute("for", `${form.id}-forced-${last}`);
}
