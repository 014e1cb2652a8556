/** Small typed helpers for the DOM. */

import { base } from "./base.js";

/**
 * The first match, which the page is known to have.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {T}
 */
export const one = (selector, root = document) => /** @type {T} */ (root.querySelector(selector));

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {T[]}
 */
export const all = (selector, root = document) => /** @type {T[]} */ ([...root.querySelectorAll(selector)]);

/**
 * Listens on the whole document, so that content swapped in later is covered too.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} type
 * @param {string} selector
 * @param {(element: T, event: Event) => void} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element) handle(/** @type {T} */ (element), event);
  });
}

/**
 * @param {string} html
 * @returns {DocumentFragment}
 */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [submitter]
 * @returns {URLSearchParams}
 */
export function fieldsOf(form, submitter) {
  const fields = new URLSearchParams();
  for (const [name, value] of new FormData(form)) fields.append(name, String(value));
  // FormData takes a submitter only from Safari 16.4.
  if (submitter instanceof HTMLButtonElement && submitter.name) fields.append(submitter.name, submitter.value);
  return fields;
}

/** @param {string[]} items @returns {string} as a list in the page's language */
export const listOf = (items) => new Intl.ListFormat(document.documentElement.lang).format(items);

/** @param {string} name @returns {string} the name with the suffix that handlers/web/basepath.go expects */
export const cookieName = (name) => name + base.replaceAll("/", ".");

/**
 * Sets a cookie for 400 days, the longest that browsers allow.
 * @param {string} name
 * @param {string} value
 */
export function setCookie(name, value) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP
  document.cookie = `${cookieName(name)}=${value};path=${base}/;max-age=34560000;samesite=lax`;
}
