/** The cookies of the app on the phone. A worker can neither read nor set the browser's, so it keeps its own. */

import { put, read } from "./store.js";

/** @typedef {Record<string, {value: string, until: number}>} Jar */

const KEY = "cookies";
const NEVER = Number.MAX_SAFE_INTEGER;

/** @type {() => Promise<Jar>} */
const jar = () => read(KEY, {});

/**
 * The language, if the player has changed it with no signal. Such a cookie is told by its expiry, since the one that
 * is copied from the server has none.
 */
export async function ownLanguage() {
  const { lang } = await jar();
  return lang?.until < NEVER ? lang.value : "";
}

/** The Cookie header for a request to the app. */
export async function cookieHeader() {
  const kept = Object.entries(await jar()).filter(([, { until }]) => until > Date.now());
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return [`tz=${zone}`, ...kept.map(([name, { value }]) => `${name}=${value}`)].join("; ");
}

/**
 * Stores cookies. A failure is ignored, since a page must open on a full phone too.
 * @param {string[]} lines as in Set-Cookie headers
 */
export async function keepCookies(lines) {
  if (!lines.length) return;
  const cookies = await jar();
  const before = JSON.stringify(cookies);
  for (const line of lines) {
    const [name, value] = line.split(";")[0].split("=");
    const seconds = line.match(/Max-Age=(\d+)/)?.[1];
    cookies[name] = { value, until: seconds ? Date.now() + Number(seconds) * 1000 : NEVER };
  }
  if (JSON.stringify(cookies) !== before) await put({ [KEY]: JSON.stringify(cookies) }).catch(() => {});
}
