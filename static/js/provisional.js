/** Draws unsent rounds onto a copy of the server's screen. Their points were looked up when they were saved. */

import { all, one } from "./dom.js";
import { number, payoutsOf, signed, turnOf } from "./payouts.js";

const templates = /** @type {HTMLTemplateElement} */ (one("#outbox"));

/** @param {string} id */
export const template = (id) => /** @type {HTMLElement} */ (one(`#${id}`, templates.content).cloneNode(true));

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {string} [textContent]
 * @param {string} [className]
 */
const append = (parent, tag, textContent = "", className = "") =>
  parent.appendChild(Object.assign(document.createElement(tag), { textContent, className }));

/** @typedef {import("./payouts.js").Preview & {disputed: boolean}} Provisional one that is disputed has a rival on the sheet, and does not count */

/** @param {HTMLElement} column one of the totals */
const seatOf = (column) => Number(one("[data-total]", column).dataset.total);

/**
 * @param {HTMLElement} screen
 * @param {Provisional[]} rounds
 * @returns {import("./payouts.js").Turn | null} the turn after them, or null if the screen takes no rounds
 */
export function drawUnsent(screen, rounds) {
  const { round: roundWord, unsent = "" } = templates.dataset;
  const columns = all(".totals li", screen);
  const totals = columns.map((column) => Number(one("[data-total]", column).textContent.replace("−", "-")));
  const played = Number(screen.dataset.played);
  let added = 0;
  for (const round of rounds) {
    if (round.isRound && !round.disputed) added++;
    const row = append(one("#sheet tbody", screen), "tr", "", "unsent");
    const mark = round.isRound ? `${played + added}` : "↻";
    append(row, "th", round.disputed ? "?" : mark);
    columns.forEach((column, index) => {
      if (!round.disputed) totals[index] += round.points[seatOf(column)] ?? 0;
      drawCell(row, round, seatOf(column), totals[index]);
    });
    append(row, "td", unsent, "caption");
  }
  const form = /** @type {HTMLFormElement | null} */ (one("#round", screen));
  // A game that is over keeps the server's totals, since it will refuse these rounds.
  if (!form) {
    if (rounds.length) one(".ending [action$=remove]", screen)?.remove(); // it would undo the wrong round
    return null;
  }
  const turn = turnOf(payoutsOf(form), Number(screen.dataset.dealer), added);
  if (!rounds.length) return turn;

  for (const outdated of all(".empty, #rows .notice", screen)) outdated.remove();
  one("h1", screen).textContent = `${roundWord} ${played + added + 1} · ${rounds.length} ${unsent}`;
  one("#undo", screen).replaceChildren(template("take-back"));
  columns.forEach((column, index) => {
    const total = totals[index];
    one("[data-total]", column).textContent = number(total);
    column.classList.toggle("deals", seatOf(column) === turn.dealer);
    column.classList.toggle("leads", total === Math.max(...totals) && total > Math.min(...totals));
    const bar = column.querySelector("progress");
    const toGo = one("small", column);
    bar?.setAttribute("value", `${Math.max(total, 0)}`);
    if (bar) toGo.textContent = toGo.textContent.replace(/\d+/, `${Math.max(bar.max - total, 0)}`);
  });
  return turn;
}

/**
 * @param {HTMLElement} row
 * @param {Provisional} round
 * @param {number} seat
 * @param {number} total
 */
function drawCell(row, { points, roles, isRound, disputed }, seat, total) {
  // Someone who has joined since the round was entered has no role in it.
  if ((roles[seat] ?? "out") === "out") return void append(row, "td", isRound ? "·" : "", isRound ? "sat-out" : "");
  const cell = append(row, "td");
  if (!disputed) append(cell, "b", number(total));
  append(cell, "span", signed(points[seat]), `${roles[seat]} ${points[seat] < 0 ? "minus" : ""}`);
}

/**
 * Marks in the totals who sits out.
 * @param {HTMLElement} screen
 * @param {number[]} playing
 */
export function markSitters(screen, playing) {
  for (const column of all(".totals li", screen)) column.classList.toggle("out", !playing.includes(seatOf(column)));
}
