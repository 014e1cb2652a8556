/** Keeps the game page light: what is needed only once someone plays is fetched when they first touch the screen. */

import { addStyles, version } from "../ui/swap.js";

let attempts = 0;
let isLoading = false;

export async function loadExtras() {
  if (isLoading) return;
  isLoading = true;
  const folder = `/static/${version}`;
  try {
    // A browser remembers that an import failed, so each new attempt needs an address of its own.
    await Promise.all([addStyles(`${folder}/site.css`), import(`${folder}/js/extras.js#${attempts++}`)]);
  } catch {
    isLoading = false;
  }
}

for (const type of ["pointerdown", "focusin", "click"]) addEventListener(type, loadExtras, true);
