/**
 * Queues taps on the trick judge. Each tap fetches a page that depends on the cards played so far, so on a slow
 * connection it must wait for the response to the tap before.
 */

import { fieldsOf, on, one } from "../ui/dom.js";
import { causeOf, isContent, isOutdated, leaveFor, request, warn } from "../ui/swap.js";
import { whenFingerIsUp } from "../ui/touch.js";

/** @type {string[]} the data-tap of each queued control. The first one's request is under way. */
const taps = [];

/** @param {string} tap @returns {HTMLAnchorElement | HTMLButtonElement | null} */
const controlFor = (tap) => one(`.judge [data-tap="${tap}"]:not(:disabled)`);

/** @param {HTMLAnchorElement | HTMLButtonElement} control */
function addressOf(control) {
  if (control instanceof HTMLAnchorElement) return control.href;
  const deck = /** @type {HTMLFormElement} */ (control.form);
  return `${deck.action}?${fieldsOf(deck, control)}`;
}

function markWaiting() {
  for (const tap of taps) controlFor(tap)?.classList.add("waiting");
}

/** @param {string} tap is skipped if its control is now disabled, as for a card that has been played */
async function make(tap) {
  const control = controlFor(tap);
  if (!control) return;
  const response = await request(addressOf(control));
  await new Promise((resolve) => whenFingerIsUp(() => resolve(null)));
  if (!control.isConnected) return; // the dialog has been closed
  if (isOutdated(response)) return leaveFor(addressOf(control));
  warn(isContent(response) ? "" : causeOf(response));
  if (!isContent(response)) {
    // The later cards would be judged without this one.
    for (const lost of taps.splice(0)) controlFor(lost)?.classList.remove("waiting");
    return;
  }
  const hadFocus = one(".judge").contains(document.activeElement);
  one(".judge").replaceWith(one(".judge", response.content));
  history.replaceState(history.state, "", response.url);
  if (hadFocus) (controlFor(tap) ?? controlFor("undo") ?? controlFor("spades-A"))?.focus({ preventScroll: true });
}

on("click", ".judge [data-tap]", async (control, event) => {
  event.preventDefault();
  taps.push(control.dataset.tap ?? "");
  markWaiting();
  if (taps.length > 1) return;
  while (taps.length) {
    await make(taps[0]);
    taps.shift();
    markWaiting();
  }
});
