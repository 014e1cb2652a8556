/** What every page does. */

import { base } from "./base.js";
import { on, setCookie } from "./dom.js";

setCookie("tz", Intl.DateTimeFormat().resolvedOptions().timeZone);

const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PX = 22;

/** @type {Element | null} */
let lastControl = null;

// The second half of a double tap must not hit whatever the first put there, even on the next page.
addEventListener(
  "click",
  (event) => {
    if (!event.detail || !(event.target instanceof Element)) return;
    const control = event.target.closest("label")?.control ?? event.target.closest("a,button,summary");
    try {
      const [at, x, y] = JSON.parse(sessionStorage.tap ?? "[]");
      const near = Math.hypot(event.clientX - x, event.clientY - y) < DOUBLE_TAP_PX;
      if (near && Date.now() - at < DOUBLE_TAP_MS && control !== lastControl) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
      sessionStorage.tap = JSON.stringify([Date.now(), event.clientX, event.clientY]);
    } catch {
      // Storage can be switched off, and taps must work without it.
    }
    lastControl = control;
  },
  true,
);

// Scroll to a link's target without adding a history entry, since that would close an open dialog.
on("click", "a[href^='#']", (/** @type {HTMLAnchorElement} */ link, event) => {
  const target = document.getElementById(link.hash.slice(1));
  if (!target) return;
  event.preventDefault();
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView({ behavior: matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth" });
});

// From a game or a player, the back arrow returns to the list that led there, with its filter and scroll position.
on("click", ".bar > a:first-child", (_, event) => {
  const fromList = /^\/(history|stats|seasons|players(\?|$|\/\d+\/sums))/.test(
    document.referrer.replace(location.origin + base, ""),
  );
  const isGameOrPlayer = /^\/(games|players)\/\w+$/.test(location.pathname.slice(base.length));
  if (!fromList || !isGameOrPlayer || history.length < 2) return;
  event.preventDefault();
  history.back();
});
