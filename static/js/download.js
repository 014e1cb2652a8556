/** Hands a download to the share sheet in an iPhone's home-screen app, whose file preview has no way back. */

import { on } from "./dom.js";
import { causeOf, warn } from "./swap.js";

/** @type {Map<string, File>} files that were fetched too late for the tap that asked for them */
const waiting = new Map();

/** @param {string} url @returns {Promise<File | null>} null when there is no connection */
async function fetchFile(url) {
  try {
    const response = await fetch(url);
    const name = response.headers.get("Content-Disposition")?.match(/filename="?([^";]+)/)?.[1];
    if (!response.ok || !name) return null;
    const content = await response.blob();
    return new File([content], name, { type: content.type.split(";")[0] });
  } catch {
    return null;
  }
}

on("click", "a[data-download]", async (/** @type {HTMLAnchorElement} */ link, event) => {
  const onHomeScreen = "standalone" in navigator && navigator.standalone;
  if (!onHomeScreen || !navigator.share) return;
  event.preventDefault();
  if (link.ariaBusy) return;
  link.ariaBusy = "true";
  const file = waiting.get(link.href) ?? (await fetchFile(link.href));
  link.ariaBusy = null;
  waiting.delete(link.href);
  warn(file ? "" : causeOf(null));
  if (!file) return;
  await navigator.share({ files: [file] }).catch((error) => {
    // The sheet opens only just after a tap, so a slow download takes a second one.
    if (error.name !== "NotAllowedError") return;
    waiting.set(link.href, file);
    warn(link.dataset.download ?? "");
  });
});
