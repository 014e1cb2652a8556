/** Wraps localStorage. If the browser refuses to store a value, it is kept in memory for as long as the page is open. */

/** @type {Map<string, string>} */
const unstored = new Map();

/** @param {string} key @returns {string} */
export function load(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} key @param {string} value an empty one removes the key */
export function save(key, value) {
  try {
    if (value) localStorage.setItem(key, value);
    else localStorage.removeItem(key);
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

export function keys() {
  try {
    return [...new Set([...Object.keys(localStorage), ...unstored.keys()])];
  } catch {
    return [...unstored.keys()];
  }
}
