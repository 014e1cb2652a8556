/**
 * What this phone has entered and the server has not yet taken: saved rounds in order, and the
 * half-filled form. Rounds have the keys r1, r2, …, which is what makes sending one twice harmless.
 */

import { one } from "./dom.js";
import { keep, load } from "./storage.js";

/**
 * @typedef {object} Unsent
 * @property {number} id
 * @property {string} fields the form, as a query string
 * @property {import("./payouts.js").Preview} preview
 * @property {boolean} [tried] it may have reached the server
 * @property {boolean} [withdrawn] it was taken back after that, so its removal is what is sent
 */

const game = one("#game").dataset.url;

/** @returns {Unsent[]} */
export const queue = () => JSON.parse(load(`outbox ${game}`) || "[]");

/** @param {Unsent[]} rounds */
const store = (rounds) => keep(`outbox ${game}`, rounds.length ? JSON.stringify(rounds) : "");

export const draft = () => new URLSearchParams(load(`draft ${game}`));

/** @param {URLSearchParams | ""} fields */
export const setDraft = (fields) => keep(`draft ${game}`, `${fields}`);

/**
 * @param {URLSearchParams | string} fields
 * @returns {number} the 8 of the key r8, or NaN for any other key
 */
export const keyOf = (fields) => Number(new URLSearchParams(fields).get("row")?.match(/^r(\d+)$/)?.[1]);

/** @param {URLSearchParams | string} fields @param {number} key */
export function withKey(fields, key) {
  const moved = new URLSearchParams(fields);
  moved.set("row", `r${key}`);
  moved.set("revision", "1");
  return moved;
}

/** The key of the round after those in the queue, or NaN if it is for the server to say. */
export function keyAfterQueue() {
  const last = queue().at(-1);
  return last ? keyOf(last.fields) + (last.withdrawn ? 0 : 1) : Number.NaN;
}

/** @param {URLSearchParams} fields @param {import("./payouts.js").Preview} preview */
export const add = (fields, preview) => store([...queue(), { id: Math.random(), fields: `${fields}`, preview }]);

/**
 * Rounds are found by ID, since another tab may have changed the queue meanwhile.
 * @param {number} id
 * @param {Partial<Unsent> | null} changes null removes the round
 * @param {number} [nextKey] moves the rounds behind it, and the half-filled form, to start at this key
 */
export function change(id, changes, nextKey) {
  const rounds = queue();
  const index = rounds.findIndex((round) => round.id === id);
  if (index < 0) return;
  if (nextKey) {
    const behind = rounds.slice(index + 1);
    if (keyOf(draft()) === keyAfterQueue()) setDraft(withKey(draft(), nextKey + behind.length));
    behind.forEach((round, i) => {
      round.fields = `${withKey(round.fields, nextKey + i)}`;
    });
  }
  rounds.splice(index, 1, ...(changes ? [{ ...rounds[index], ...changes }] : []));
  store(rounds);
}

/**
 * Whether an entry adds a row, rather than replacing another phone's or taking one back.
 * @param {Unsent} round
 */
export const addsRow = (round) => !round.withdrawn && new URLSearchParams(round.fields).get("revision") === "1";

/** Takes back the newest round, and returns it. */
export function takeBack() {
  const last = queue().findLast(addsRow);
  if (last) change(last.id, last.tried ? { withdrawn: true } : null, keyOf(last.fields));
  return last;
}
