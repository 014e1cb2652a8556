/** Keeps the screen awake. That cannot be done on plain HTTP, where there is no wake lock. */

/** @type {WakeLockSentinel | undefined} */
let lock;
let wanted = false;
let asking = false;

async function update() {
  if (!wanted) return void lock?.release();
  const held = lock && !lock.released;
  if (held || asking || document.hidden || !navigator.wakeLock) return;
  asking = true;
  lock = await navigator.wakeLock.request("screen").catch(() => undefined);
  asking = false;
  if (!wanted) lock?.release();
}

/** @param {boolean} awake */
export function stayAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  update();
}

document.addEventListener("visibilitychange", update);
// WebKit gives the lock only in answer to a tap. A tap on the board, which has no buttons, makes no click there.
addEventListener("pointerup", update);
addEventListener("click", update);
