/**
 * What this phone has entered for a game and the server has not yet taken: entries in order, and the half-filled
 * form, which is called the draft. A game is named by its address.
 */

import { keep, keys, load } from "./storage.js";

/**
 * @typedef {object} Entry
 * @property {string} id is random, and lets the server ignore an entry that it has had before
 * @property {string} fields a round, a choice, or which entry is taken back, as a query string
 * @property {import("../play/unsent.js").Shown} [preview] how it shows until it is sent
 * @property {boolean} [sent] the server has it. It stays only to say what came before the draft.
 */

const OUTBOX = "outbox ";

/** @type {Map<string, string>} the new address of a game that has moved while this page was open */
const moved = new Map();

const addressOf = (/** @type {string} */ game) => moved.get(game) ?? game;

/** @param {string} game @returns {Entry[]} */
export const entriesOf = (game) => JSON.parse(load(OUTBOX + addressOf(game)) || "[]");

/** @param {string} game @param {Entry[]} entries */
export const store = (game, entries) => keep(OUTBOX + addressOf(game), entries.length ? JSON.stringify(entries) : "");

/** @param {string} game */
export const hasUnsent = (game) => entriesOf(game).some((entry) => !entry.sent);

/** The games that have something to send. */
export const waitingGames = () =>
  keys()
    .filter((key) => key.startsWith(OUTBOX))
    .map((key) => key.slice(OUTBOX.length))
    .filter(hasUnsent);

/** @param {Entry} entry */
export const fieldsIn = (entry) => new URLSearchParams(entry.fields);

/**
 * The fields that say where a round goes and what had been seen, without what was tapped.
 * @param {URLSearchParams} fields
 */
export const placeIn = (fields) =>
  new URLSearchParams([...fields].filter(([name]) => ["row", "revision", "under", "changes"].includes(name)));

/**
 * The unsent rounds and choices that have not been taken back.
 * @param {string} game
 */
export function standing(game) {
  const entries = entriesOf(game);
  const undone = entries.map((entry) => fieldsIn(entry).get("undo"));
  const stands = (/** @type {Entry} */ entry) => !fieldsIn(entry).has("undo") && !undone.includes(entry.id);
  return entries.filter((entry) => !entry.sent && stands(entry));
}

// crypto.randomUUID is missing on plain HTTP.
const newId = () => `x${[...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("")}`;

/**
 * @param {string} game
 * @param {URLSearchParams} fields with the time now, unless they have one
 * @param {Entry["preview"]} [preview]
 */
export function add(game, fields, preview) {
  forgetTakenBack(game);
  const stamped = new URLSearchParams(fields);
  if (!stamped.has("at")) stamped.set("at", `${Date.now()}`);
  store(game, [...entriesOf(game), { id: newId(), fields: `${stamped}`, preview }]);
}

/** @type {Map<string, {entry: Entry, outbox: Entry[]}>} by game: what was just taken back, and the outbox after that */
const takenBack = new Map();

/** @param {string} game */
export const canPutBack = (game) => takenBack.has(game);

/** @param {string} game */
export const forgetTakenBack = (game) => takenBack.delete(game);

/**
 * Takes back the newest entry, and returns it. That is an entry too, since the first may have reached the server.
 * @param {string} game
 */
export function takeBack(game) {
  const entry = standing(game).at(-1);
  if (!entry) return;
  add(game, new URLSearchParams({ undo: entry.id }));
  takenBack.set(game, { entry, outbox: entriesOf(game) });
  return entry;
}

/**
 * Enters a round again as it first was. What came before it goes along, so that it meets only what others have saved.
 * @param {string} game
 */
export function putBack(game) {
  const taken = takenBack.get(game);
  if (!taken) return;
  const alreadySent = taken.outbox.map((earlier) => ({ ...earlier, sent: true }));
  if (!entriesOf(game).length) store(game, alreadySent);
  add(game, fieldsIn(taken.entry), taken.entry.preview);
}

/** @param {string} game */
export const draftOf = (game) => new URLSearchParams(load(`draft ${addressOf(game)}`));

/** @param {string} game @param {URLSearchParams | ""} fields */
export const setDraft = (game, fields) => keep(`draft ${addressOf(game)}`, `${fields}`);

/** @param {string} game */
export function dropDraft(game) {
  setDraft(game, "");
  if (!hasUnsent(game)) store(game, []);
}

/** @param {string} game */
export function discard(game) {
  store(game, []);
  setDraft(game, "");
}

/**
 * Keeps what the phone holds for a game under another address, and all that this page enters from now on.
 * @param {string} game
 * @param {string} to
 */
export function move(game, to) {
  const [entries, draft] = [entriesOf(game), draftOf(game)];
  discard(game);
  moved.set(game, to);
  store(game, entries);
  setDraft(game, draft);
}

/** @param {string} game */
export const hasMoved = (game) => moved.has(game);
