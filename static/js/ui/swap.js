/**
 * Swaps in fragments from the server. The names are htmx's, with their meaning: hx-boost, hx-target and
 * hx-push-url (all inherited), the headers HX-Request and HX-Retarget, and the events htmx:beforeSwap
 * and htmx:afterSwap.
 */

import { version } from "./base.js";
import { fieldsOf, on, one, parse } from "./dom.js";

/** A request that takes longer counts as no connection. */
const TIMEOUT_MS = 6000;

/** @typedef {{status: number, url: string, headers: Headers, content: DocumentFragment}} ParsedResponse */
/** @typedef {CustomEvent<{response: ParsedResponse, pushUrl: boolean}>} SwapEvent */

/** @param {ParsedResponse | null} response @returns {boolean} whether the server has been upgraded under this page */
export const isOutdated = (response) => Boolean(response) && response?.headers.get("Amerikaner-Version") !== version;

/** @param {ParsedResponse | null} response @returns {boolean} whether the service worker answered in the server's place */
export const isFromPhone = (response) => Boolean(response?.headers.has("Amerikaner-From"));

/** @type {Promise<unknown>} */
let previous = Promise.resolve();

/** @type {Map<string, Promise<unknown>>} the stylesheets that have been added to the page, by address */
const added = new Map();

/**
 * Adds a stylesheet to the page, once. If that fails or takes too long, the next call tries again.
 * @param {string} href
 */
export function addStyles(href) {
  if (added.has(href)) return added.get(href);
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  const loading = new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = reject;
    setTimeout(reject, TIMEOUT_MS);
    document.head.append(link);
  });
  added.set(href, loading);
  loading.catch(() => {
    link.remove();
    added.delete(href);
  });
  return loading;
}

/**
 * @param {string} url
 * @param {URLSearchParams} [body]
 * @returns {Promise<ParsedResponse | null>}
 */
async function attempt(url, body) {
  // AbortSignal.timeout came only with Safari 16.
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      body,
      headers: { "HX-Request": "true" },
      signal: timeout.signal,
    });
    const { status, headers } = response;
    // Anything without our own header is a proxy or a Wi-Fi portal speaking.
    if (!headers.has("Amerikaner-Version")) return null;
    const content = parse(await response.text());
    // Load the stylesheet that a fragment asks for, so that the fragment never shows without it.
    const styles = one("[rel=stylesheet]", content)?.getAttribute("href");
    if (styles && one("#dialog")) await addStyles(styles);
    return { status, headers, url: response.url, content };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Sends requests one at a time, so that an older response never lands on top of a newer.
 * @param {string} url
 * @param {URLSearchParams} [body] makes it a POST
 * @returns {Promise<ParsedResponse | null>} null when there is no connection
 */
export function request(url, body) {
  const response = previous.then(async () => {
    const first = await attempt(url, body);
    // Safari sometimes sends a request without its cookies, which gives a 404. So try once more before believing it.
    return first?.status === 404 ? attempt(url, body) : first;
  });
  previous = response;
  return response;
}

/**
 * Whether a response is content to show. An error page is not, since it would replace the player's input. Nor is a
 * fragment from an upgraded server, which these scripts and styles may not fit.
 * @param {ParsedResponse | null} response
 * @returns {response is ParsedResponse & {status: 200 | 409 | 422}}
 */
export const isContent = (response) => [200, 409, 422].includes(response?.status ?? 0) && !isOutdated(response);

/**
 * @param {ParsedResponse | null} response
 * @returns {string} why it failed, in the player's language
 */
export const causeOf = (response) =>
  response?.content.querySelector(".alert")?.textContent ?? document.body.dataset.noConnection ?? "";

/**
 * Shows why a request failed. An empty message removes the warning.
 * @param {string} message
 */
export function warn(message) {
  document.getElementById("warning")?.remove();
  if (!message) return;
  const warning = Object.assign(document.createElement("p"), { id: "warning", className: "alert", role: "alert" });
  warning.textContent = message;
  const page = one("dialog[open] .page");
  (page ?? document.body).prepend(warning);
  if (!page) setTimeout(() => warning.remove(), TIMEOUT_MS); // outside a dialog it covers the sheet
  warning.scrollIntoView({ block: "nearest" });
}

/**
 * @param {ParsedResponse} response
 * @param {string} selector where it goes, unless the server says otherwise
 * @param {boolean} [pushUrl]
 */
export function swap(response, selector, pushUrl = false) {
  const target = one(response.headers.get("HX-Retarget") ?? selector);
  const init = { bubbles: true, cancelable: true, detail: { response, pushUrl } };
  if (!target.dispatchEvent(new CustomEvent("htmx:beforeSwap", init))) return;
  target.replaceChildren(response.content);
  target.dispatchEvent(new CustomEvent("htmx:afterSwap", init));
}

/**
 * @param {Element} element
 * @param {string} name
 */
const inherited = (element, name) => element.closest(`[${name}]`)?.getAttribute(name);

/**
 * Fetches a link or sends a form in the background, and swaps in the response, if hx-boost is on for it.
 * @param {HTMLElement} source
 * @param {Event} event
 * @param {string} url
 * @param {URLSearchParams} [body]
 */
async function boost(source, event, url, body) {
  const target = inherited(source, "hx-target");
  if (event.defaultPrevented || inherited(source, "hx-boost") !== "true" || !target) return;
  event.preventDefault();
  if (source.ariaBusy) return;
  const pushUrl = !body && inherited(source, "hx-push-url") === "true";
  source.ariaBusy = "true";
  const response = await request(url, body);
  source.ariaBusy = null;
  if (isOutdated(response)) return repeatWithoutScript(source, event);
  warn(isContent(response) ? "" : causeOf(response));
  if (isContent(response)) swap(response, target, pushUrl);
}

/**
 * Lets the browser follow a link or send a form again, which loads a whole page with the upgraded scripts.
 * What was typed goes along, and every form is safe to send twice.
 * @param {HTMLElement} source
 * @param {Event} event
 */
function repeatWithoutScript(source, event) {
  source.setAttribute("hx-boost", "false");
  const button = /** @type {SubmitEvent} */ (event).submitter;
  if (button) button.click();
  else if (source instanceof HTMLFormElement) source.submit();
  else source.click();
}

on("click", "a[href]", (/** @type {HTMLAnchorElement} */ link, event) => {
  const { ctrlKey, metaKey, shiftKey } = /** @type {MouseEvent} */ (event);
  if (!ctrlKey && !metaKey && !shiftKey) boost(link, event, link.href);
});

/** After the browser has been sent to another page, this page counts as leaving for this long. */
const LEAVING_MS = 30000;
let leftAt = 0;

export const isLeaving = () => Date.now() - leftAt <= LEAVING_MS;

/**
 * A reload would cancel a form that is being sent. When a player bins the game, the live event can arrive before the
 * form's answer, and they must still end up in the bin.
 */
export function reloadUnlessLeaving() {
  if (!isLeaving()) location.reload();
}

/** @param {string} url */
export function leaveFor(url) {
  leftAt = Date.now();
  location.assign(url);
}

// The player has come back, so the page is no longer leaving.
addEventListener("pageshow", () => {
  leftAt = 0;
});

// On the window, so that the listeners on the document run first and can prevent it.
addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const fields = fieldsOf(form, event.submitter);
  if (form.method === "post") boost(form, event, form.action, fields);
  else boost(form, event, `${form.action}?${fields}`);
  if (!event.defaultPrevented) leftAt = Date.now();
});
