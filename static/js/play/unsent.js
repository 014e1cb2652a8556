/** Draws unsent rounds onto a copy of the server's screen. Their points were looked up when they were saved. */

import { fieldsIn } from "../sync/outbox.js";
import { all, listOf, one } from "../ui/dom.js";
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

/**
 * @typedef {object} Shown how to draw an unsent round, or an unsent answer to a comparison (a choice)
 * @property {number[]} points what it adds to each total
 * @property {string[]} [roles] by seat, for a round
 * @property {boolean} [isRound]
 * @property {string} [players] their names, which identify the game in a notice on the home page
 * @property {number} [rounds] for a choice: how many rounds the sheet gains by it
 */

/** @param {HTMLElement} column one of the totals */
const seatOf = (column) => Number(one("[data-total]", column).dataset.total);

/** @param {HTMLElement} column one of the totals */
const totalOf = (column) => Number(one("[data-total]", column).textContent.replace("−", "-"));

/**
 * @param {HTMLElement} screen
 * @param {import("../sync/outbox.js").Entry[]} entries
 * @param {string} [closedBy] the template that says why the phone can send no rounds
 * @returns {import("./payouts.js").Turn | null} the turn after them, or null if the screen takes no rounds
 */
export function drawUnsent(screen, entries, closedBy) {
  const columns = all(".totals li", screen);
  const totals = columns.map(totalOf);
  const before = Number(screen.dataset.played);
  const played = drawRows(screen, entries, totals);
  const form = /** @type {HTMLFormElement | null} */ (one("#round", screen));
  const table = form && payoutsOf(form);
  const turn = table && turnOf(table, Number(screen.dataset.dealer), played - before);
  if (!entries.length && !closedBy) return turn;

  const isChoice = (/** @type {import("../sync/outbox.js").Entry} */ entry) => fieldsIn(entry).has("choice");
  if (entries.some(isChoice)) one("#disputed", screen)?.remove();
  for (const outdated of all(".empty, #lesson, #stakes, #rows .notice, .ending [action$=remove]", screen))
    outdated.remove();
  drawTotals(columns, totals, turn?.dealer);
  const atTable = columns.filter((column) => table?.turns.some(({ dealer }) => dealer === seatOf(column)));
  const closing = closedBy ? template(closedBy) : table && ending(table.end, atTable, played);
  const { round: roundWord, unsent } = templates.dataset;
  if (turn)
    one("h1", screen).textContent = `${roundWord} ${closing ? played : played + 1} · ${entries.length} ${unsent}`;
  if (closing) {
    one("#panel", screen).dataset.shape = "";
    one("#panel", screen).replaceChildren(closing);
  }
  one("#undo", screen)?.replaceChildren(template("take-back"));
  if (entries.slice(-1).some(isChoice)) one("#take-back", screen)?.remove();
  return closing ? null : turn;
}

/**
 * Adds a row for each entry, and its points to the totals. An entry that was made on an older version of the game is
 * marked "?" and not counted: another phone may have saved the same round since, and only the server can tell.
 * @param {HTMLElement} screen
 * @param {import("../sync/outbox.js").Entry[]} entries
 * @param {number[]} totals by column
 * @returns {number} the number of rounds, with the unsent ones
 */
function drawRows(screen, entries, totals) {
  const seats = all(".totals li", screen).map(seatOf);
  const changes = new URLSearchParams(screen.dataset.next).get("changes");
  let played = Number(screen.dataset.played);
  for (const entry of entries) {
    const shown = entry.preview ?? { points: [] };
    const counts = fieldsIn(entry).get("changes") === changes;
    if (counts) played += shown.rounds ?? Number(shown.isRound ?? false);
    const row = append(one("#sheet tbody", screen), "tr", "", "unsent");
    append(row, "th", counts ? markOf(shown, played) : "?");
    seats.forEach((seat, column) => {
      if (counts) totals[column] += shown.points[seat] ?? 0;
      drawCell(row, shown, seat, counts ? number(totals[column]) : "");
    });
    if (totals.some((total) => number(total).length > 3)) one("#sheet", screen).classList.add("wide");
    append(row, "td", shown.rounds === undefined ? templates.dataset.unsent : templates.dataset.choice, "caption");
  }
  return played;
}

/** @param {Shown} shown @param {number} played */
function markOf(shown, played) {
  if (shown.rounds !== undefined) return "✓";
  return shown.isRound ? `${played}` : "↻";
}

/**
 * @param {HTMLElement} row
 * @param {Shown} shown
 * @param {number} seat
 * @param {string} total
 */
function drawCell(row, { points, roles, isRound }, seat, total) {
  // Someone who has joined since the round was entered has no part in it.
  if (points[seat] === undefined || roles?.[seat] === "out") {
    return void append(row, "td", isRound ? "·" : "", isRound ? "sat-out" : "");
  }
  const cell = append(row, "td");
  if (total) append(cell, "b", total);
  append(cell, "span", signed(points[seat]), `pill ${roles?.[seat] ?? ""} ${points[seat] < 0 ? "minus" : ""}`);
}

/**
 * @param {HTMLElement[]} columns
 * @param {number[]} totals
 * @param {number} [dealer]
 */
function drawTotals(columns, totals, dealer) {
  columns.forEach((column, index) => {
    const total = totals[index];
    one("[data-total]", column).textContent = number(total);
    one("[data-total]", column).dataset.length = `${number(total).length}`;
    column.classList.toggle("deals", seatOf(column) === dealer);
    column.classList.toggle("leads", total === Math.max(...totals) && total > Math.min(...totals));
    const bar = column.querySelector("progress");
    const toGo = one("small", column);
    bar?.setAttribute("value", `${Math.max(total, 0)}`);
    if (bar) toGo.textContent = toGo.textContent.replace(/\d+/, `${Math.max(bar.max - total, 0)}`);
  });
}

/**
 * The banner that replaces the panel if the unsent rounds end the game, or else null. It names no winner, since the
 * server decides that.
 * @param {import("./payouts.js").Payouts["end"]} end
 * @param {HTMLElement[]} atTable the totals of the players who have not left
 * @param {number} played
 */
function ending({ target = Infinity, lastRound = Infinity, tiePlaysOn }, atTable, played) {
  const highest = Math.max(...atTable.map(totalOf));
  const leaders = atTable.filter((column) => totalOf(column) === highest);
  if (highest < target && played < lastRound) return null;
  if (tiePlaysOn && leaders.length > 1) return null;

  for (const column of atTable) column.classList.remove("deals", "out");
  const section = template("reached");
  const words = one(".banner", section).dataset;
  const names = listOf(leaders.map((column) => one("bdi", column).textContent));
  const reached = words.target?.replace("{target}", `${target}`).replace("{names}", () => names);
  one("h2", section).textContent = (highest >= target ? reached : words.rounds) ?? "";
  return section;
}

/**
 * Marks in the totals who sits out.
 * @param {HTMLElement} screen
 * @param {number[]} playing
 */
export function markSitters(screen, playing) {
  for (const column of all(".totals li", screen)) column.classList.toggle("out", !playing.includes(seatOf(column)));
}
