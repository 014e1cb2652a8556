/** Loads the next page of a long list when its link comes into view, and restores the scroll position after Back. */

import { one } from "../ui/dom.js";
import { isOutdated, request } from "../ui/swap.js";

/** How many pages have been added to the first. */
let added = 0;

const observer = new IntersectionObserver(
  async ([{ isIntersecting }]) => {
    if (!isIntersecting) return;
    observer.disconnect();
    if (await addPage()) watch();
  },
  { rootMargin: "600px" },
);

/** @returns {Promise<boolean>} whether a page was added. If the request failed, the link can still be tapped. */
async function addPage() {
  const link = /** @type {HTMLAnchorElement | null} */ (one("[data-more]"));
  const response = link && (await request(link.href));
  if (!link || response?.status !== 200 || isOutdated(response)) return false;
  link.replaceWith(response.content);
  added++;
  return true;
}

function watch() {
  const link = one("[data-more]");
  if (link) observer.observe(link);
}

// After Back the browser has only the first page, so it cannot restore the scroll position by itself.
async function resume() {
  const { pages = 0, place } = history.state ?? {};
  while (added < pages && (await addPage()));
  if (place !== undefined) scrollTo(0, place);
  watch();
  addEventListener("click", notePlace);
  addEventListener("scroll", notePlaceAtRest);
}

function notePlace() {
  if (added) history.replaceState({ pages: added, place: scrollY }, "");
}

let resting = 0;

// Safari limits how often the state may be replaced.
function notePlaceAtRest() {
  clearTimeout(resting);
  resting = setTimeout(notePlace, 300);
}

resume();
