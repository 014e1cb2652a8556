/** What goes with new totals: a screen reader hears them, and a phone that has seen the sheet explained is not told again. */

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
export function follow(fresh) {
  if (standingsOf(fresh) === standings) return;
  standings = standingsOf(fresh);
  one("#spoken").textContent = standings;
  // The legend has stood through a whole round.
  if (one("#legend")) setCookie("taught", "yes");
}
