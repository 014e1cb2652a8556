/** Timing for the entry panel: how long it is held unchanged after Save, and which taps count as stray. */

/** How long Save waits for the server before the round is shown as unsent. */
export const HOLD_MS = 600;
/**
 * A tap is stray if it comes this soon after another phone has emptied the panel. Ola reaches for "3 tricks" just as
 * Anne saves the round, and hits a bid in the next round instead. That bid must not be shared with the table.
 */
export const STRAY_MS = 1500;

let heldUntil = 0;
let strayUntil = 0;
let playerIsEmptying = false;

export const isHeld = () => Date.now() < heldUntil;

export function hold() {
  heldUntil = Date.now() + HOLD_MS;
}

export function release() {
  heldUntil = 0;
}

/** Call this when the player saves or clears the panel. They know that it will empty, so their next tap is not stray. */
export function expectEmptied() {
  playerIsEmptying = true;
  strayUntil = 0;
}

export function noteEmptied() {
  strayUntil = playerIsEmptying ? 0 : Date.now() + STRAY_MS;
  playerIsEmptying = false;
}

export const tapIsStray = () => Date.now() < strayUntil;
