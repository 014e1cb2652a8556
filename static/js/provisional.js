/** Draws unsent rounds onto a copy of the server's screen. Their points were looked up when they were saved. */

import { all, one } from "./dom.js";
import { number, signed } from "./payouts.js";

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

/**
 * @param {HTMLElement} screen
 * @param {(import("./payouts.js").Preview & {disputed: boolean})[]} rounds one that is disputed has a rival on the sheet, and does not count
 * @returns {number} the seat that deals after them
 */
export function drawUnsent(screen, rounds) {
  const { round: roundWord, unsent = "" } = templates.dataset;
  const totals = all("[data-total]", screen).map((total) => Number(total.textContent.replace("−", "-")));
  const played = Number(screen.dataset.played);
  let added = 0;
  for (const { points, roles, isRound, disputed } of rounds) {
    if (isRound && !disputed) added++;
    const row = append(one("#sheet tbody", screen), "tr", "", "unsent");
    const mark = isRound ? `${played + added}` : "↻";
    append(row, "th", disputed ? "?" : mark);
    points.forEach((gain, seat) => {
      const cell = append(row, "td");
      if (!disputed) {
        totals[seat] += gain;
        append(cell, "b", number(totals[seat]));
      }
      append(cell, "span", signed(gain), `${roles[seat]} ${gain < 0 ? "minus" : ""}`);
    });
    append(row, "td", unsent, "caption");
  }
  const dealer = (Number(screen.dataset.dealer) + added) % totals.length;
  if (!rounds.length) return dealer;
  // A game that is over keeps the server's totals, since it will refuse these rounds.
  if (!one("#round", screen)) {
    one(".ending [action$=remove]", screen)?.remove(); // it would undo the wrong round
    return dealer;
  }

  for (const outdated of all(".empty, #rows .notice", screen)) outdated.remove();
  one("h1", screen).textContent = `${roundWord} ${played + added + 1} · ${rounds.length} ${unsent}`;
  one("#undo", screen).replaceChildren(template("take-back"));
  all(".totals li", screen).forEach((column, seat) => {
    one("[data-total]", column).textContent = number(totals[seat]);
    column.classList.toggle("deals", seat === dealer);
    column.classList.toggle("leads", totals[seat] === Math.max(...totals) && totals[seat] > Math.min(...totals));
    const bar = column.querySelector("progress");
    const toGo = one("small", column);
    bar?.setAttribute("value", `${Math.max(totals[seat], 0)}`);
    if (bar) toGo.textContent = toGo.textContent.replace(/\d+/, `${Math.max(bar.max - totals[seat], 0)}`);
  });
  return dealer;
}
