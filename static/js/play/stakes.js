/**
 * Draws what is at stake from the panel, so that it follows each tap at once and with no signal. The server draws the
 * same for other screens, in views/ui/stakes.templ. Only the server can tell who may win the game.
 */

import { all, fieldsOf, listOf, one } from "../ui/dom.js";
import { dealtIn, PAPER, partsOf, payoutsOf, sum } from "./payouts.js";
import { takersIn, tricksInDeal, tricksOf } from "./taps.js";

const blank = one(".stakes", /** @type {HTMLTemplateElement} */ (one("#outbox")).content);

/**
 * The tricks that each side needs, and has so far. While the partner is unknown, a side has the least that it can turn
 * out to have.
 * @param {import("./payouts.js").Payouts} table
 * @param {URLSearchParams} fields
 */
function scoreOf(table, fields) {
  const { contract, bidder, partner, counted } = partsOf(table, fields);
  const takers = takersIn(table, fields);
  const stops = table.sides[contract].findIndex((side) => side && table.failed[side[2]]);
  const others = counted.map((seat) => tricksOf(takers, seat));
  const partnerUnknown = !partner || partner === bidder;
  const leastForPartner = partnerUnknown && table.partners[contract] === "required" ? Math.min(...others) : 0;
  const mostForPartner = partnerUnknown ? Math.max(...others) : 0;
  return {
    needs: tricksInDeal(table) - stops + 1,
    stops,
    taken: takers.length - sum(others) + leastForPartner,
    conceded: sum(others) - mostForPartner,
    partnerUnknown,
  };
}

/** "♠ Spades A", from the keys that are chosen. @param {HTMLFormElement} form */
function trumpAndCall(form) {
  if (getComputedStyle(one(".cards", form)).display === "none") return "";
  const suit = all(".suits .key:has(:checked:not([value=''])) :is(span, small)", form);
  const called = one(".paired:checked", form) ? fieldsOf(form).get("called") : "";
  return [...suit.map((part) => part.textContent), called].join(" ").trim();
}

/**
 * @param {HTMLElement} stakes
 * @param {HTMLFormElement} form
 * @param {HTMLInputElement} bid the radio button of the bid, whose label is "Ola bids 9"
 */
function fill(stakes, form, bid) {
  const table = payoutsOf(form);
  const fields = fieldsOf(form);
  const { needs, stops, taken, conceded, partnerUnknown } = scoreOf(table, fields);
  const takers = takersIn(table, fields);
  const { roles } = partsOf(table, fields);
  const side = [roles.indexOf("bidder"), roles.indexOf("partner")].flatMap((seat) => table.names[seat] ?? []);
  const isCounted = takers.length > 0 && !partnerUnknown;
  const each = dealtIn(table, fields).map((seat) => `${table.names[seat]}\u00a0${tricksOf(takers, seat)}`);
  const { andPartner = "", made = "", lost = "" } = blank.dataset;
  const [bidders, defenders] = all(".party", stakes);

  Object.assign(stakes.dataset, { needs, stops });
  one("h2 bdi", stakes).textContent = bid.getAttribute("aria-label");
  Object.assign(one("h2 span", stakes), { textContent: trumpAndCall(form), className: fields.get("suit") ?? "" });
  one("bdi", bidders).textContent = partnerUnknown ? andPartner.replace("{name}", () => side[0]) : listOf(side);
  one("b", bidders).textContent = isCounted ? `${taken}/${needs}` : `${needs}`;
  one("b", defenders).textContent = isCounted ? `${conceded}/${stops}` : `${stops}`;
  one(".each", stakes).textContent = takers.length ? each.join(" · ") : "";
  if (taken >= needs) one(".outcome", stakes).textContent = made;
  if (conceded >= stops) Object.assign(one(".outcome", stakes), { textContent: lost, className: "outcome lost" });
}

function draw() {
  const form = /** @type {HTMLFormElement | null} */ (one("#game #round"));
  // A phone that writes points has no bid of its own, and shows another phone's as the server sent it.
  if (!form || fieldsOf(form).get("contract") === PAPER) return;
  const bid = /** @type {HTMLInputElement} */ (one(".paired:checked, .solo:checked", form));
  const hand = one("#hand");
  if (!bid) return hand.replaceChildren();
  const stakes = /** @type {HTMLElement} */ (blank.cloneNode(true));
  stakes.id = "stakes";
  fill(stakes, form, bid);
  if (hand.dataset.contract === bid.value) stakes.append(...all(".may-win", hand));
  hand.replaceChildren(stakes);
  const outcome = one(".outcome", stakes).textContent;
  if (outcome && one("#spoken").textContent !== outcome) one("#spoken").textContent = outcome;
}

document.addEventListener("drawn", draw);
draw();
