/** Copies a link or a text, or hands it to the phone's share sheet. */

import { on, one } from "./dom.js";

on("click", "[data-copy]", async (button) => {
  const source = one(button.dataset.copy ?? "");
  if ("share" in button.dataset && navigator.share)
    return navigator.share({ text: source.textContent }).catch(() => {});
  // The clipboard API is missing on plain HTTP. This works everywhere, and leaves the text selected if it fails.
  getSelection()?.selectAllChildren(source);
  if (document.execCommand("copy")) button.textContent = button.dataset.done ?? "";
});
