// Lists what is wrong with the text on the screen: overlaps, cuts, broken words, tiny print and equal short names.
(() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const faults = new Set();
  const styles = new Map();
  const styleOf = (element) => styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const ancestors = new Map([[root, [root]]]);
  /** An element and all that it lies in. */
  function around(element) {
    if (!ancestors.has(element)) ancestors.set(element, [element, ...around(element.parentElement)]);
    return ancestors.get(element);
  }
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    around(element).every((outer) => styleOf(outer).clipPath === "none");

  /** The part of a word's box that scrolling shows. Reports it if something cuts it, or it runs out of its own colour. */
  function visiblePart(word, rect, element) {
    const size = Number.parseFloat(styleOf(element).fontSize);
    const middle = (rect.top + rect.bottom) / 2;
    // A line's box is higher than its letters.
    const ink = { left: rect.left, right: rect.right, top: middle - 0.38 * size, bottom: middle + 0.38 * size };
    // An imported sheet can have any width, and so is the one thing that may scroll sideways.
    const wideSheet = element.closest(".sheet-grid");
    if (!wideSheet && (ink.left < -0.5 || ink.right + scrollX > innerWidth + 0.5)) faults.add(`"${word}" is off the screen`);
    let scrolled = false;
    let floats = false;
    for (const outer of around(element).filter((outer) => outer !== document.body)) {
      if (outer === wideSheet) break;
      const { overflowX, overflowY, backgroundColor, display, position } = styleOf(outer);
      const hasColour = backgroundColor !== "rgba(0, 0, 0, 0)";
      const holds = overflowX !== "visible" || (hasColour && !floats);
      // A note that floats on a colour of its own may lie outside what it belongs to.
      floats ||= hasColour && position === "absolute";
      if (!holds || display === "inline" || display === "contents") continue;
      const box = outer.getBoundingClientRect();
      const scrolls = overflowY === "auto" || overflowY === "scroll";
      const sideways = ink.left < box.left - 1 || ink.right > box.right + 1;
      const upOrDown = !scrolls && !scrolled && (ink.top < box.top - 1 || ink.bottom > box.bottom + 1);
      if (sideways || upOrDown) faults.add(`"${word}" does not fit in ${outer.localName}.${outer.classList}`);
      if (scrolls) [ink.top, ink.bottom, scrolled] = [Math.max(ink.top, box.top), Math.min(ink.bottom, box.bottom), true];
    }
    return ink;
  }

  const words = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const element = node.parentElement;
    if (!node.data.trim() || element.closest("textarea, select") || !isShown(element)) continue;
    const size = Number.parseFloat(styleOf(element).fontSize);
    if (!size) continue;
    // A sheet for paper has a column for everyone who ever sat down, and is not read on the phone.
    if (size < 10 && !element.closest(".whole-sheet.crowded")) faults.add(`"${node.data.trim()}" is only ${size.toFixed(1)} px`);
    // What stays put while the page scrolls is meant to lie over the rest.
    const layer = around(element).find((outer) => ["sticky", "fixed"].includes(styleOf(outer).position));
    for (const { 0: word, index } of node.data.matchAll(/[^\s\-–—/…]+/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const rects = [...range.getClientRects()].filter((rect) => rect.width);
      const isBroken = rects.some((rect) => Math.abs(rect.top - rects[0].top) > size / 2);
      if (isBroken && !element.closest(".address")) faults.add(`"${word}" breaks in the middle`);
      for (const rect of rects) words.push({ word, node, layer, size, ...visiblePart(word, rect, element) });
    }
  }

  const seen = words.filter(({ top, bottom }) => bottom > top).sort((a, b) => a.top - b.top);
  seen.forEach((one, i) => {
    for (let j = i + 1; j < seen.length && seen[j].top < one.bottom - 0.5; j++) {
      if (one.node === seen[j].node || one.layer !== seen[j].layer) continue;
      const [first, second] = one.left < seen[j].left ? [one, seen[j]] : [seen[j], one];
      const gap = second.left - first.right;
      const bothNumbers = /\d$/.test(first.word) && /^[−+]?\d/.test(second.word);
      if (gap < -0.5) faults.add(`"${first.word}" overlaps "${second.word}"`);
      else if (bothNumbers && gap < Math.min(first.size, second.size) / 5) faults.add(`"${first.word}" touches "${second.word}"`);
    }
  });

  for (const group of root.querySelectorAll(".totals, .heads, .card-totals, .podium, .chart, .pairs ul")) {
    const names = [...group.querySelectorAll("bdi, .name")].map((name) => name.textContent);
    if (new Set(names).size < names.length) faults.add(`equal short names: ${names}`);
  }
  for (const scroller of [document.documentElement, root]) {
    if (scroller.scrollWidth > Math.min(scroller.clientWidth, screen.width)) faults.add("it scrolls sideways");
  }
  return [...faults];
})();
