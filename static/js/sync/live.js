/** Listens for changes at the table. */

/** The server sends something every 20 seconds, so a longer silence is a dead connection. */
const SILENCE_MS = 45000;
/** It also sends something as soon as a stream opens. */
const GREETING_MS = 9000;
const RETRY_MS = 1000;
/** While the phone answers by itself, each try costs it a page, and that may go on all evening. */
const SLOW_RETRY_MS = 5000;

/**
 * Whether one of the server's stamps is later than another. One from another run of the server always is.
 * @param {string} stamp
 * @param {string} than
 */
export function isLater(stamp, than) {
  const [run, clock] = stamp.split(".");
  const [otherRun, otherClock] = than.split(".");
  return run !== otherRun || Number(clock) > Number(otherClock);
}

/**
 * @param {() => DOMStringMap} page the url and the stamp of what is shown
 * @param {(stamp: string) => void} changed gets no stamp when the stream broke, and anything may have happened
 * @param {() => boolean} [isOnItsOwn]
 */
export function listen(page, changed, isOnItsOwn) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;

  function stop() {
    source?.close();
    clearTimeout(timer);
  }

  // The browser would not retry after a 502 from a proxy, so reconnecting is done here.
  function broken() {
    stop();
    // Not at once, since leaving the page breaks the stream too.
    timer = setTimeout(
      () => {
        start();
        changed("");
      },
      isOnItsOwn?.() ? SLOW_RETRY_MS : RETRY_MS,
    );
  }

  function start() {
    stop();
    // A browser allows six connections to a host, so a page out of sight must not hold one.
    if (document.hidden) return;
    source = new EventSource(`${page().url}/events?since=${page().stamp}`);
    source.onerror = broken;
    source.onmessage = ({ data }) => {
      clearTimeout(timer);
      timer = setTimeout(broken, SILENCE_MS);
      if (data) changed(data);
    };
    timer = setTimeout(broken, GREETING_MS);
  }

  addEventListener("pagehide", stop);
  addEventListener("pageshow", (event) => event.persisted && start());
  addEventListener("online", start);
  document.addEventListener("visibilitychange", start);
  start();
}
