/** Says on the home page whether the phone is ready for no signal, and how many games the server lacks. */

import { base } from "../ui/base.js";
import { all, on, one } from "../ui/dom.js";
import { askWorker, onStatus } from "./serviceworker.js";

/** @typedef {import("./serviceworker.js").Status} Status */

/** The page that lists those games. The service worker serves it. */
const UNSENT = `${base}/unsent`;

const RETRY_MS = 5000;
let retry = 0;

/** @type {HTMLTemplateElement | null} */
const states = one("#readiness");
/** @type {HTMLTemplateElement} */
const notices = one("#unsent-notices");

/** Safari erases a site's storage after a week with no visit, unless it is on the home screen. */
const inSafariOnAnIphone = "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

/** @param {HTMLTemplateElement} template @param {string} selector */
const copiesOf = (template, selector) =>
  all(selector, template.content).map((element) => /** @type {HTMLElement} */ (element.cloneNode(true)));

/** @param {string} kind @param {number} count */
function noticesFor(kind, count) {
  const shown = count ? copiesOf(notices, `[data-unsent=${kind}]`) : [];
  for (const notice of shown) {
    const sentence = one("span", notice);
    one("a", notice).setAttribute("href", UNSENT);
    sentence.textContent =
      (count === 1 ? sentence.dataset.one : sentence.dataset.many)?.replace("{count}", `${count}`) ?? "";
  }
  return shown;
}

/** @param {HTMLTemplateElement} states @param {Status} status */
function show(states, { state, unsent }) {
  for (const shown of all("[data-offline], [data-unsent]")) shown.remove();
  states.after(...copiesOf(states, `[data-offline=${state}]`));
  notices.after(...Object.entries(unsent).flatMap(([kind, count]) => noticesFor(kind, count)));
  for (const hint of all("[data-iphone]")) hint.hidden = !inSafariOnAnIphone;
  if (state === "ready") navigator.storage?.persist?.().catch(() => {});
}

/** @type {Status | undefined} */
let known;

onStatus(({ state = known?.state, unsent }) => {
  const status = { state, unsent };
  const differs = (/** @type {keyof Status} */ part) => JSON.stringify(status[part]) !== JSON.stringify(known?.[part]);
  if (states && (differs("state") || differs("unsent"))) show(states, status);
  const left = Object.values(status.unsent).reduce((sum, count) => sum + count);
  const listIsStale = all(".game-card").length > left || (known && differs("unsent"));
  if (location.pathname === UNSENT && listIsStale) location.reload();
  known = status;
  clearTimeout(retry);
  // Asking also keeps the worker alive through a slow download.
  if (status.unsent.waiting || status.state === "fetching")
    retry = setTimeout(() => document.hidden || askWorker(), RETRY_MS);
});

document.addEventListener("visibilitychange", () => document.hidden || askWorker());

on("click", "[data-offline=ask]", () => askWorker(true));
