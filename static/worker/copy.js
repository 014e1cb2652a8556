/** Sends the games that are waiting, and brings the phone's copy up to date. */

import { invalidateApp } from "./app.js";
import { base } from "./base.js";
import { PROGRESS, writesFor } from "./changes.js";
import { keepCookies, ownLanguage } from "./cookies.js";
import { forgetCurrentGame } from "./currentgame.js";
import { askServer, hangs, isReachable } from "./network.js";
import * as store from "./store.js";

/** How many games go in one request: limits.UnsentGames. */
const GAMES_AT_ONCE = 25;
const TOO_LARGE = 413;
/** Well under limits.UnsentBytes, even if URL encoding makes three bytes of every character. */
const CHARACTERS_AT_ONCE = 1_000_000;
/** limits.UnsentBytes, less some room for the rest of the request. */
const BYTES_AT_ONCE = 7_900_000;
/** A page that asks for the phone's status can use an update that began this recently. */
const FRESH_MS = 1500;
const TIMEOUT_MS = 15000;

/** @typedef {import("./changes.js").Unsent & {text: string}} Unsent */
/** @typedef {"done" | "unreached" | "full"} Outcome */

/** @type {() => Promise<import("./changes.js").Progress>} */
export const progress = () => store.read(PROGRESS, { cursors: {} });

/** @returns {Promise<Unsent[]>} in the order that they were begun */
export async function unsentGames() {
  const games = (await store.list("waiting/")).map((text) => ({ ...JSON.parse(text), text }));
  return games.sort((a, b) => a.game.log[0].at - b.game.log[0].at || a.game.serial - b.game.serial);
}

/** @returns {Promise<(import("./changes.js").Snapshot & {text: string})[]>} */
export const snapshots = async () => (await store.list("former/")).map((text) => ({ ...JSON.parse(text), text }));

/** The JSON of each game that the server or a proxy has refused as too large, even when it was sent alone. */
const tooLarge = new Set();

/** The size is checked here too, since the server may just close the connection, which looks like no signal. */
const isTooLarge = (/** @type {Unsent} */ { text }) =>
  tooLarge.has(text) || `${new URLSearchParams({ text })}`.length > BYTES_AT_ONCE;

/** @param {Unsent[]} games @param {number} atOnce */
function firstBatch(games, atOnce) {
  let size = 0;
  return games.slice(0, atOnce).filter(({ text }, i) => {
    size += text.length;
    return i === 0 || size <= CHARACTERS_AT_ONCE;
  });
}

/**
 * Sends some games, and stores the update that the server answers with. For a game that is too large only the ID is
 * sent, so that the server can word the refusal.
 * @param {Unsent[]} games
 * @returns {Promise<import("./changes.js").Update | undefined>}
 */
async function exchange(games) {
  const body = new URLSearchParams();
  /** @type {Map<string, string>} */
  const sent = new Map();
  for (const [table, cursor] of Object.entries((await progress()).cursors)) body.append("cursor", `${table} ${cursor}`);
  for (const waiting of games) {
    if (isTooLarge(waiting)) body.append("too_large", waiting.game.id);
    else body.append("waiting", waiting.text);
    sent.set(`waiting/${waiting.game.id}`, waiting.text);
  }
  for (const { table, text } of await snapshots()) {
    body.append("former", text);
    sent.set(`former/${table.id}`, text);
  }
  body.set("lang", await ownLanguage());
  body.set("clock", `${Date.now()}`);
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  const response = await askServer(new Request(`${base}/copy`, { method: "POST", body }), timeout.signal);
  const update = response?.ok ? await response.json().catch(() => undefined) : undefined;
  clearTimeout(timer);
  if (response?.status === TOO_LARGE && games.length === 1 && body.has("waiting")) {
    tooLarge.add(games[0].text);
    return exchange(games);
  }
  if (update) await store.withLock(() => apply(update, sent));
  return update;
}

/** @param {import("./changes.js").Update} update @param {Map<string, string>} sent */
async function apply(update, sent) {
  const writes = await writesFor(store, update, sent);
  if (Object.keys(writes).length) {
    await store.put(writes);
    invalidateApp();
  }
  if (update.language) await keepCookies([`lang=${update.language}`]);
  if (update.removed) await forgetCurrentGame();
}

/**
 * Sends every unsent game in batches, and fetches updates until there are no more. A game that was refused earlier is
 * tried once more, after the others. If a batch fails although the server answers, the games are sent one by one.
 * @returns {Promise<Outcome>}
 */
async function catchUp() {
  if ((await hangs()) && !(await isReachable())) return "unreached";
  /** @type {Set<string>} */
  const refusedNow = new Set();
  /** The IDs of games that failed even alone, as on a slow connection. They are skipped until the next update. */
  const stuck = new Set();
  const toSend = async () => {
    const games = (await unsentGames()).filter(({ game }) => !stuck.has(game.id));
    const again = games.filter(({ game, refused }) => refused && !refusedNow.has(game.id));
    return [...games.filter(({ refused }) => !refused), ...again];
  };
  let atOnce = GAMES_AT_ONCE;
  for (let more = true; more; ) {
    const games = firstBatch(await toSend(), atOnce);
    const update = await exchange(games);
    if (update) {
      for (const id of Object.keys(update.refused)) refusedNow.add(id);
      more = update.more || (await toSend()).length > 0;
    } else if (!games.length || !(await exchange([]))) return "unreached";
    else if (games.length > 1) atOnce = 1;
    else stuck.add(games[0].game.id);
  }
  const isBehind = (await unsentGames()).some(({ game, refused }) => stuck.has(game.id) && !refused);
  return isBehind ? "unreached" : "done";
}

/** @type {Promise<Outcome> | undefined} */
let running;
/** @type {Promise<Outcome> | undefined} */
let next;
/** @type {Promise<Outcome> | undefined} */
let latest;
let begunAt = 0;

/**
 * Sends the unsent games and updates the copy. If an update is already running, another is queued after it, since the
 * running one may have missed the caller's change. All such callers share that one.
 * @returns {Promise<Outcome>}
 */
export function updateCopy() {
  if (running) {
    next ??= running.then((outcome) => {
      next = undefined;
      return outcome === "done" ? updateCopy() : outcome;
    });
    return next;
  }
  begunAt = Date.now();
  running = catchUp()
    .catch((error) => (store.isFull(error) ? "full" : "unreached"))
    .finally(() => {
      running = undefined;
    });
  latest = running;
  return running;
}

/** Like updateCopy, but does not repeat the update that opening the page has just led to. */
export async function freshCopy() {
  const recent = Date.now() - begunAt < FRESH_MS && (next ?? latest);
  return recent && (await recent) === "done" ? "done" : updateCopy();
}
