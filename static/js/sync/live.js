/**
 * Listens for changes at the table, as server-sent events. An event holds only a change counter such as "k3f.17":
 * an ID for this run of the server, and a number that grows with each change.
 */

/** The server sends something every 20 seconds, so a longer silence is a dead connection. */
const SILENCE_MS = 45000;
/** It also sends something as soon as a stream opens. */
const GREETING_MS = 9000;
const RETRY_MS = 1000;
/** With no signal, each retry makes the service worker render a page. That may go on all evening, so retry less often. */
const SLOW_RETRY_MS = 5000;

/**
 * Whether one change counter is later than another. After a restart of the server it always is.
 * @param {string} counter
 * @param {string} than
 */
export function isLater(counter, than) {
  const [run, count] = counter.split(".");
  const [otherRun, otherCount] = than.split(".");
  return run !== otherRun || Number(count) > Number(otherCount);
}

/**
 * @param {() => DOMStringMap} page the data attributes of what is shown: its url, and its change counter
 * @param {(counter: string) => void} changed is given "" if the stream broke, when anything may have changed
 * @param {() => boolean} [workerIsAnswering] whether the service worker is answering in the server's place
 */
export function listen(page, changed, workerIsAnswering) {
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
    // Wait a little, since the stream also breaks when the player leaves the page.
    timer = setTimeout(
      () => {
        start();
        changed("");
      },
      workerIsAnswering?.() ? SLOW_RETRY_MS : RETRY_MS,
    );
  }

  function start() {
    stop();
    // A browser allows six connections to a host, so a page out of sight must not hold one.
    if (document.hidden) return;
    source = new EventSource(`${page().url}/events?since=${page().changeCounter}`);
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
