/** Where the app is, from this script's own address: BASE/static/VERSION/js/NAME.js. */

const parts = new URL(import.meta.url).pathname.split("/");

/**
 * The path in the server's base URL, such as "/kort", or "" at the root. Addresses from the server already have it.
 * It goes in front of those that a script makes, and into the names of what it stores, since a host can have two servers.
 */
export const base = parts.slice(0, -4).join("/");

/** The fingerprint of the assets. */
export const version = /** @type {string} */ (parts.at(-3));
