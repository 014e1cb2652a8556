/** Warns while the server lacks games, and the browser has not promised to keep this site's storage. */

import { one } from "../ui/dom.js";
import { onStatus } from "./serviceworker.js";
import { keep, load } from "./storage.js";

/** Remembered, so that the next page has its notice from the start, and nothing moves under a finger. */
const KEY = "erasable";

/** @returns {HTMLElement[]} the notice with the file, or none */
export function erasableNotices() {
  if (!load(KEY)) return [];
  const template = /** @type {HTMLTemplateElement} */ (one("#erasable-notice"));
  const notice = /** @type {HTMLElement} */ (one("p", template.content).cloneNode(true));
  notice.classList.add("notice");
  one("a", notice).setAttribute("href", "/unsent/export.json"); // only the phone has it
  return [notice];
}

/** @param {() => void} draw is called when the notice is to come or go */
export function watchErasable(draw) {
  let shown = load(KEY);
  let hasAsked = false;
  let hasGames = false;

  async function check() {
    const kept = await navigator.storage?.persisted();
    const wanted = hasGames && !kept ? "true" : "";
    keep(KEY, wanted);
    if (wanted !== shown) draw();
    shown = wanted;
  }

  onStatus(({ unsent }) => {
    hasGames = unsent.waiting + unsent.refused + unsent.lost > 0;
    check();
    if (!hasGames || hasAsked) return;
    hasAsked = true;
    navigator.storage?.persist().then(check); // Firefox asks the player, who may never answer
  });
}
