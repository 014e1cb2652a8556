// Watches the next tap. A notice can arrive after a test has found an element and before its tap lands, and move
// something else there. Such a tap is dropped, and window.endTap says so.
(element) => {
  const watching = new AbortController();
  let missed = false;

  function check(event) {
    if (element.isConnected && !element.contains(event.target)) missed = true;
    if (missed) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    if (event.type === "click") watching.abort();
  }
  addEventListener("mousedown", check, { capture: true, signal: watching.signal });
  addEventListener("click", check, { capture: true, signal: watching.signal });

  window.endTap = () => {
    watching.abort();
    return missed;
  };
}
