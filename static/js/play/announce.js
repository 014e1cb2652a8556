/** Announces new totals to a screen reader. New totals also end the first-time explanation of the sheet. */

import { all, one, setCookie } from "../ui/dom.js";

/** @param {HTMLElement} screen */
function standingsOf(screen) {
  const totals = all(".totals li", screen).map(
    (column) => `${one("bdi", column).title} ${one("b", column).textContent}`,
  );
  return `${one("#winner", screen)?.textContent ?? one("#spoken").dataset.heading}: ${totals.join(", ")}`;
}

let standings = standingsOf(one("#game"));

/** @param {HTMLElement} fresh the screen that is about to be shown */
export function announceTotals(fresh) {
  if (standingsOf(fresh) === standings) return;
  standings = standingsOf(fresh);
  one("#spoken").textContent = standings;
  // The legend that explains the sheet has now been shown for a whole round, so this phone need not see it again.
  if (one("#legend")) setCookie("taught", "yes");
}
