/** Texts under keys, in IndexedDB. A browser stops an idle worker, so all that must last is here. */

const STORE = "shelf";

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
const connect = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open("amerikaner", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => () => T} work gives a function that reads the result
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  const begin = async () => {
    connection ??= connect();
    return (await connection).transaction(STORE, mode, { durability: "strict" });
  };
  // A browser can close the connection, as when the site's data is cleared.
  const transaction = await begin().catch(() => {
    connection = undefined;
    return begin();
  });
  const result = work(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(result());
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {string[]} keys @returns {Promise<string[]>} an empty text for a key that has none */
export const get = (keys) =>
  transact("readonly", (store) => {
    const requests = keys.map((key) => store.get(key));
    return () => requests.map((request) => request.result ?? "");
  });

/** @param {string} prefix @returns {Promise<string[]>} */
export const list = (prefix) =>
  transact("readonly", (store) => {
    const request = store.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`));
    return () => request.result;
  });

/** @param {string} prefix @returns {Promise<number>} */
export const count = (prefix) =>
  transact("readonly", (store) => {
    const request = store.count(IDBKeyRange.bound(prefix, `${prefix}\uffff`));
    return () => request.result;
  });

/** @param {Record<string, string>} texts all or none are stored, and an empty one removes its key */
export const put = (texts) =>
  transact("readwrite", (store) => {
    for (const [key, text] of Object.entries(texts)) {
      if (text) store.put(text, key);
      else store.delete(key);
    }
    return () => {};
  });

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {Promise<T>} what the key's JSON says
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
 * Runs work that reads and then writes, with no other such work in between.
 * @template T
 * @param {() => Promise<T>} work
 */
export function inTurn(work) {
  const result = previous.then(work);
  previous = result.catch(() => {});
  return result;
}
