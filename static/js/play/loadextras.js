/** Keeps the game page light: what is needed only once someone plays is fetched when they first touch the screen. */

import { base, version } from "../ui/base.js";
import { addStyles } from "../ui/swap.js";

let attempts = 0;
/** @type {Promise<unknown> | undefined} */
let loading;

/** Settles when the extras have come, or have failed. After a failure the next call tries again. */
export function loadExtras() {
  const folder = `${base}/static/${version}`;
  // A browser remembers that an import failed, so each new attempt needs an address of its own.
  loading ??= Promise.all([addStyles(`${folder}/site.css`), import(`${folder}/js/extras.js#${attempts++}`)]).catch(
    () => {
      loading = undefined;
    },
  );
  return loading;
}

for (const type of ["pointerdown", "focusin", "click"]) addEventListener(type, loadExtras, true);
