/**
 * Wraps localStorage. If the browser refuses to store a value, it is kept in memory for as long as the page is open.
 * Every stored key starts with the base path.
 */

import { base } from "../ui/base.js";

/** @type {Map<string, string>} */
const unstored = new Map();

/** @param {string} key @returns {string} */
export function load(key) {
  try {
    return unstored.get(base + key) ?? localStorage.getItem(base + key) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} key @param {string} value an empty one removes the key */
export function save(key, value) {
  try {
    if (value) localStorage.setItem(base + key, value);
    else localStorage.removeItem(base + key);
    unstored.delete(base + key);
  } catch {
    unstored.set(base + key, value);
  }
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** @param {string} prefix @returns {string[]} the rest of each key that starts with it */
export const keysAfter = (prefix) =>
  [...new Set([...storedKeys(), ...unstored.keys()])]
    .filter((key) => key.startsWith(base + prefix))
    .map((key) => key.slice((base + prefix).length));
