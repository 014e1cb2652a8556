/** Opens pages over the game screen. Each gets its URL, and the back button closes it. */

import { on, one } from "./dom.js";
import { isContent, isOutdated, request, swap } from "./swap.js";
import { whenFingerIsUp } from "./touch.js";

/** @type {HTMLDialogElement} */
export const dialog = one("#dialog");

on("htmx:afterSwap", "#dialog", (_, event) => {
  const { response, pushUrl } = /** @type {import("./swap.js").SwapEvent} */ (event).detail;
  const url = pushUrl ? response.url : location.href;
  // One history entry serves all the pages in the dialog, so that one step back closes it.
  if (history.state?.dialog) history.replaceState({ dialog: true }, "", url);
  else history.pushState({ dialog: true }, "", url);
  if (!dialog.open) dialog.showModal();
  // A form with several steps marks with autofocus where the player had got to.
  const place = one(".page [autofocus]", dialog);
  if (!place) dialog.scrollTop = 0;
  (place ?? one("#dialog-title"))?.focus();
  place?.scrollIntoView({ block: "nearest" });
});

dialog.addEventListener("close", () => {
  if (dialog.open) return; // it was opened again before this event came
  dialog.replaceChildren();
  if (history.state?.dialog) history.back();
});

dialog.addEventListener("click", (event) => {
  if (event.target === dialog) dialog.close();
});

on("click", "[data-close]", () => dialog.close());

addEventListener("popstate", async () => {
  if (!history.state?.dialog) return dialog.close();
  const response = await request(location.href);
  if (isOutdated(response)) location.reload();
  else if (isContent(response)) swap(response, "#dialog");
});

/** Waits until no dialog is open, and the address is the game's again. */
export async function whenDialogIsClosed() {
  while (dialog.open) await new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
}

const liveUrl = () => one("[data-live]", dialog)?.dataset.live;

/** Fetches the open dialog again, if it has a data-live address. */
export async function refreshDialog() {
  const url = liveUrl();
  if (!url) return;
  const response = await request(url);
  if (!isContent(response)) return;
  whenFingerIsUp(() => {
    const unchanged = response.content.textContent === dialog.textContent;
    if (liveUrl() !== url || unchanged) return;
    const { scrollTop } = dialog;
    dialog.replaceChildren(response.content);
    dialog.scrollTop = scrollTop;
    one("#dialog-title").focus({ preventScroll: true });
  });
}
