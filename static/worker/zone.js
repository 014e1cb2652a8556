/** Tells the app about the phone's time zone. internal/offline/phonezone is the other side. */

const WEEK = 7 * 24 * 60 * 60;
const FIRST = Date.UTC(1950, 0) / 1000;
const YEARS_AHEAD = 2;

/**
 * How many seconds the phone's clock is ahead of UTC.
 * @param {number} unix seconds since 1970
 */
const offsetAt = (unix) => Math.round(-60 * new Date(unix * 1000).getTimezoneOffset());

/**
 * Finds the second at which the clocks change.
 * @param {number} before
 * @param {number} after
 */
function changeBetween(before, after) {
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (offsetAt(middle) === offsetAt(before)) before = middle;
    else after = middle;
  }
  return after;
}

/** Lists each change of the clocks, as to summer time and back. It is JSON, since each call from Go is slow. */
export function clockChanges() {
  const last = Date.UTC(new Date().getFullYear() + YEARS_AHEAD, 0) / 1000;
  let offset = offsetAt(FIRST);
  const changes = [{ unix: FIRST, offset }];
  for (let unix = FIRST + WEEK; unix < last; unix += WEEK) {
    if (offsetAt(unix) === offset) continue;
    offset = offsetAt(unix);
    changes.push({ unix: changeBetween(unix - WEEK, unix), offset });
  }
  return JSON.stringify(changes);
}
