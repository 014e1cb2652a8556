/** Sends the games that are waiting, and brings the phone's copy up to date. */

import { forget } from "./app.js";
import { PROGRESS, writesFor } from "./changes.js";
import { keepCookies, ownLanguage } from "./cookies.js";
import { forgetCurrentGame } from "./currentgame.js";
import { askServer, hangs, isReachable } from "./network.js";
import * as shelf from "./shelf.js";

/** How many games go in one request: limits.GamesWaiting, until that has been too much for a proxy or a slow link. */
let atOnce = 25;
const TOO_LARGE = 413;
/** Well under limits.Waiting, also when each character is sent as three. */
const CHARACTERS_AT_ONCE = 1_000_000;
/** An update this fresh is good enough for a page that asks how the phone stands. */
const FRESH_MS = 1500;
const TIMEOUT_MS = 15000;

/** @typedef {import("./changes.js").Waiting & {text: string}} Waiting */
/** @typedef {"done" | "unreached" | "full"} Outcome */

/** @type {() => Promise<import("./changes.js").Progress>} */
export const progress = () => shelf.read(PROGRESS, { cursors: {} });

/** @returns {Promise<Waiting[]>} in the order that they were begun */
export async function waitingGames() {
  const games = (await shelf.list("waiting/")).map((text) => ({ ...JSON.parse(text), text }));
  return games.sort((a, b) => a.game.log[0].at - b.game.log[0].at);
}

/** @param {Waiting[]} games */
function firstBatch(games) {
  let size = 0;
  return games.slice(0, atOnce).filter(({ text }, i) => {
    size += text.length;
    return i === 0 || size <= CHARACTERS_AT_ONCE;
  });
}

/** @param {Waiting[]} games @returns {Promise<import("./changes.js").Update | undefined>} */
async function exchange(games) {
  const body = new URLSearchParams();
  for (const [table, cursor] of Object.entries((await progress()).cursors)) body.append("cursor", `${table} ${cursor}`);
  for (const { text } of games) body.append("waiting", text);
  body.set("lang", await ownLanguage());
  body.set("clock", `${Date.now()}`);
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), TIMEOUT_MS);
  const answer = await askServer(new Request("/copy", { method: "POST", body }), patience.signal);
  const update = answer?.ok ? await answer.json().catch(() => undefined) : undefined;
  clearTimeout(timer);
  if (answer?.status === TOO_LARGE || patience.signal.aborted) atOnce = 1;
  return update;
}

/** @param {import("./changes.js").Update} update @param {Waiting[]} sent */
async function apply(update, sent) {
  const writes = await writesFor(shelf, update, new Map(sent.map(({ game, text }) => [game.id, text])));
  if (Object.keys(writes).length) {
    await shelf.put(writes);
    forget();
  }
  if (update.language) await keepCookies([`lang=${update.language}`]);
  if (update.removed) await forgetCurrentGame();
}

/**
 * Goes on until the server has had every game. One that it has refused before gets one more try.
 * @returns {Promise<Outcome>}
 */
async function catchUp() {
  if ((await hangs()) && !(await isReachable())) return "unreached";
  /** @type {Set<string>} */
  const refusedNow = new Set();
  const toSend = async () => (await waitingGames()).filter(({ game, refused }) => !refused || !refusedNow.has(game.id));
  for (let more = true; more; ) {
    const games = firstBatch(await toSend());
    const update = await exchange(games);
    if (!update) return "unreached";
    await shelf.inTurn(() => apply(update, games));
    for (const id of Object.keys(update.refused)) refusedNow.add(id);
    more = update.more || (await toSend()).length > 0;
  }
  return "done";
}

/** @type {Promise<Outcome> | undefined} */
let running;
/** @type {Promise<Outcome> | undefined} */
let next;
/** @type {Promise<Outcome> | undefined} */
let latest;
let begunAt = 0;

/**
 * Runs one at a time. A call during one waits for the next, which covers all that has happened until the call.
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
    .catch((error) => (shelf.isFull(error) ? "full" : "unreached"))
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
