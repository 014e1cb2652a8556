/**
 * Opens a picture in the phone's share sheet, if that accepts files. In an iPhone's home-screen app every download goes
 * to the share sheet, since the file preview there has no way back to the app.
 */

import { base } from "./base.js";
import { on } from "./dom.js";
import { causeOf, warn } from "./swap.js";

/** @type {Map<string, File>} by URL: files that arrived too long after the tap for the share sheet to open */
const waiting = new Map();
/** How long such a file is kept for a second tap. Later, the scores may have changed. */
const WAITING_MS = 20000;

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

/** @param {HTMLAnchorElement} link */
function goesToSheet(link) {
  if ("standalone" in navigator && navigator.standalone) return Boolean(navigator.share);
  return "picture" in link.dataset && navigator.canShare?.({ files: [new File([], "a.png", { type: "image/png" })] });
}

/** A browser shows nothing when a download fails, so check the connection and say if there is none. */
async function warnIfUnreached() {
  const response = await fetch(`${base}/healthz`).catch(() => null);
  if (!response?.ok) warn(causeOf(null));
}

on("click", "a[data-download]", async (/** @type {HTMLAnchorElement} */ link, event) => {
  if (!goesToSheet(link)) return link.hasAttribute("download") && warnIfUnreached();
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
    setTimeout(() => waiting.delete(link.href), WAITING_MS);
    warn(link.dataset.download ?? "");
  });
});
