/** Warns when games exist only on this phone, and the browser has not promised to keep the site's storage. */

import { base } from "../ui/base.js";
import { one } from "../ui/dom.js";
import { onStatus } from "./serviceworker.js";
import { load, save } from "./storage.js";

/** Whether to warn. It is stored so that the next page shows the notice at once, rather than shifting a moment later. */
const KEY = "erasable";

/** @returns {HTMLElement[]} the notice, which links to a download of the games, or nothing */
export function erasableNotices() {
  if (!load(KEY)) return [];
  const template = /** @type {HTMLTemplateElement} */ (one("#erasable-notice"));
  const notice = /** @type {HTMLElement} */ (one("p", template.content).cloneNode(true));
  notice.classList.add("notice");
  one("a", notice).setAttribute("href", `${base}/unsent/export.json`); // the service worker serves this
  return [notice];
}

/** @param {() => void} draw is called when the notice should appear or disappear */
export function watchErasable(draw) {
  let shown = load(KEY);
  let hasAsked = false;
  let hasGames = false;

  async function check() {
    const kept = await navigator.storage?.persisted();
    const wanted = hasGames && !kept ? "true" : "";
    save(KEY, wanted);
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
