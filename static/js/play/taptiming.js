/** Keeps the panel in step with a person's fingers: how long it stays after Save, and which taps come too late. */

/** How long Save waits for the server before the round is shown as unsent. */
export const HOLD_MS = 600;
/** A tap that comes this soon after another phone has emptied the panel may have been meant as a trick. */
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

/** Says that the player has saved or cleared the panel, so that it is no surprise to them when it empties. */
export function expectEmptied() {
  playerIsEmptying = true;
}

export function noteEmptied() {
  strayUntil = playerIsEmptying ? 0 : Date.now() + STRAY_MS;
  playerIsEmptying = false;
}

export const tapIsStray = () => Date.now() < strayUntil;
