/** Lets people change places on the page for who plays without waiting for the server. */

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

// The fold for someone who joins may open under the Save button.
on("click", "#join summary", (summary) =>
  requestAnimationFrame(() => summary.parentElement?.scrollIntoView({ block: "nearest" })),
);
