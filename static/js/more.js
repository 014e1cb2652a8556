/** Loads the next page of a long list when its link comes into view. */

import { one } from "./dom.js";
import { request } from "./swap.js";

const observer = new IntersectionObserver(
  async ([{ isIntersecting, target }]) => {
    if (!isIntersecting) return;
    observer.disconnect();
    const answer = await request(/** @type {HTMLAnchorElement} */ (target).href);
    if (answer?.status !== 200) return; // the link still works by hand
    target.replaceWith(answer.content);
    watch();
  },
  { rootMargin: "600px" },
);

function watch() {
  const link = one("[data-more]");
  if (link) observer.observe(link);
}

watch();
