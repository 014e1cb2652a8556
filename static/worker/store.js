/** A key-value store of strings, in IndexedDB. A browser stops an idle worker, so all that must last is kept here. */

import { openDB } from "idb";
import { base } from "./base.js";

// Phones have data under these names, so they must never change.
const DATABASE = `amerikaner${base}`;
const STORE = "shelf";

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let connection;

function connect() {
  connection ??= openDB(DATABASE, 1, {
    upgrade: (database) => database.createObjectStore(STORE),
    blocking: () => connection?.then((database) => database.close()),
  });
  return connection;
}

/**
 * @template {IDBTransactionMode} Mode
 * @param {Mode} mode
 */
function begin(mode) {
  const attempt = async () => (await connect()).transaction(STORE, mode, { durability: "strict" });
  // A browser can close the connection, as when the site's data is cleared.
  return attempt().catch(() => {
    connection = undefined;
    return attempt();
  });
}

/** @param {string} prefix */
const keysStartingWith = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/**
 * @param {string[]} keys
 * @returns {Promise<string[]>} a value for each key, which is "" if the key is not stored
 */
export async function get(keys) {
  const { store } = await begin("readonly");
  return Promise.all(keys.map(async (key) => (await store.get(key)) ?? ""));
}

/**
 * @param {string} prefix
 * @returns {Promise<string[]>} the values whose keys start with the prefix
 */
export async function list(prefix) {
  const { store } = await begin("readonly");
  return store.getAll(keysStartingWith(prefix));
}

/** @param {string} prefix */
export async function count(prefix) {
  const { store } = await begin("readonly");
  return store.count(keysStartingWith(prefix));
}

/**
 * Stores all the values or none. An empty value removes its key.
 * @param {Record<string, string>} values by key
 */
export async function put(values) {
  const transaction = await begin("readwrite");
  const { store } = transaction;
  const writes = Object.entries(values).map(([key, value]) => (value ? store.put(value, key) : store.delete(key)));
  await Promise.all([...writes, transaction.done]).catch((error) => {
    // On a full phone a write may say only that it was aborted. The transaction says why.
    throw transaction.error ?? error;
  });
}

/**
 * Reads the JSON under a key.
 * @template T
 * @param {string} key
 * @param {T} otherwise is returned if the key is not stored
 * @returns {Promise<T>}
 */
export async function read(key, otherwise) {
  const [text] = await get([key]);
  return text ? JSON.parse(text) : otherwise;
}

/** @param {unknown} error */
export const isFull = (error) => error instanceof DOMException && error.name === "QuotaExceededError";

/** @type {Promise<unknown>} */
let previous = Promise.resolve();

/**
 * Runs work that reads and then writes, after all such work that was begun before it has ended.
 * @template T
 * @param {() => Promise<T>} work
 */
export function withLock(work) {
  const result = previous.then(work);
  previous = result.catch(() => {});
  return result;
}
