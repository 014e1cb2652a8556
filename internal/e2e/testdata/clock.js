// Gives a page a clock that a test can move forward or stop. Left alone, it keeps real time.
(() => {
  // The browser's own pages have no storage.
  if (!location.protocol.startsWith("http")) return;

  const realNow = Date.now;
  const realSetTimeout = setTimeout;
  const realClearTimeout = clearTimeout;

  // This is stored, so that the time does not jump back on the next page.
  const skipped = () => Number(sessionStorage.skippedTime ?? 0);
  let stoppedAt;
  Date.now = () => (stoppedAt ?? realNow()) + skipped();

  const timers = new Map();
  let lastId = 0;

  function schedule(id, action, due) {
    function run() {
      timers.delete(id);
      action();
    }
    const handle = realSetTimeout(run, Math.ceil(due - performance.now()));
    timers.set(id, { action, due, handle });
  }

  window.setTimeout = (action, delay = 0, ...args) => {
    lastId++;
    schedule(lastId, () => action(...args), performance.now() + delay);
    return lastId;
  };

  window.clearTimeout = (id) => {
    realClearTimeout(timers.get(id)?.handle);
    timers.delete(id);
  };

  window.testClock = {
    skip(ms) {
      sessionStorage.skippedTime = skipped() + ms;
      for (const [id, { action, due, handle }] of timers) {
        realClearTimeout(handle);
        schedule(id, action, due - ms);
      }
    },
    stop() {
      stoppedAt = realNow();
    },
  };
})();
