/** Tells when a finger is on the screen. A tap is lost if what it began on is replaced before it ends. */

/** A finger that stays longer is resting, and must not hold the page up. */
const LONGEST_TAP_MS = 1000;
/** The click can come a moment after the finger has lifted. */
const CLICK_DELAY_MS = 100;

let down = false;
let timer = 0;
/** @type {Set<() => void>} */
const waiting = new Set();

/** @param {number} delay */
function releaseAfter(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    down = false;
    const due = [...waiting];
    waiting.clear();
    for (const action of due) action();
  }, delay);
}

/**
 * Runs an action now, or once the tap that has begun is over.
 * @param {() => void} action
 */
export function whenFingerIsUp(action) {
  if (down) waiting.add(action);
  else action();
}

function press() {
  down = true;
  releaseAfter(LONGEST_TAP_MS);
}

/** Once the click has been dispatched the tap cannot be lost, so its handlers may redraw at once. */
function click() {
  down = false;
  releaseAfter(0);
}

addEventListener("pointerdown", press, true);
addEventListener("click", click, true);
addEventListener("pointerup", () => releaseAfter(CLICK_DELAY_MS), true);
addEventListener("pointercancel", () => releaseAfter(0), true);

/** A finger that is already on its way lands within this time. */
const ON_ITS_WAY_MS = 700;

/** Ignores taps for a moment. Call it when something new appears where the player may be about to tap. */
export function ignoreTapsUnderWay() {
  /** @param {Event} event */
  function ignore(event) {
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("click", ignore, true);
  setTimeout(() => removeEventListener("click", ignore, true), ON_ITS_WAY_MS);
}
