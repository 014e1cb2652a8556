/** Reorders the players on the line-up page at once, without a request to the server. */

import { on, one } from "../ui/dom.js";

// Each person's field is in their line, so moving the line is all that it takes.
on("click", ".moves button", (button, event) => {
  event.preventDefault();
  const line = /** @type {HTMLElement} */ (button.closest("li"));
  const up = button === button.parentElement?.firstElementChild;
  const neighbour = up ? line.previousElementSibling : line.nextElementSibling;
  if (!neighbour) return;
  // The neighbour is the one that moves, so that the button keeps the focus.
  if (up) line.after(neighbour);
  else line.before(neighbour);
  one("#pending").hidden = false;
  one("#reordered").hidden = false;
});

// The section for adding a player may open behind the Save button, so scroll it into view.
on("click", "#join summary", (summary) =>
  requestAnimationFrame(() => summary.parentElement?.scrollIntoView({ block: "nearest" })),
);

// Another round may have had other people and other totals, so the page is fetched again.
on("change", "#lineup [name=before]", () => one("#lineup .unseen").click());
