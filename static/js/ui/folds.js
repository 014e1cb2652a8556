/** Opens a folded part of a page when a link leads to it, or when the page is printed. */

import { all } from "./dom.js";

// The newest browsers do this by themselves.
function showTarget() {
  const target = document.getElementById(location.hash.slice(1));
  const fold = target?.closest("details");
  if (!target || !fold || fold.open) return;
  fold.open = true;
  target.scrollIntoView();
}

showTarget();
addEventListener("hashchange", showTarget);

addEventListener("beforeprint", () => {
  for (const fold of all("details.printed")) fold.setAttribute("open", "");
});
