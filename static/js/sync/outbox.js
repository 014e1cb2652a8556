/**
 * What this phone has entered for a game and the server has not yet accepted: the outbox, which is a list of entries,
 * and the draft, which is the half-filled round form. A game is identified by its path, such as "/games/abc".
 *
 * Both are in localStorage, where they can wait through an upgrade. So their keys and fields must not change.
 */

import { keysAfter, load, save } from "./storage.js";

/**
 * @typedef {object} Entry
 * @property {string} id is random, and lets the server ignore an entry that it has had before
 * @property {string} fields a query string: a round, the answer to a comparison, or the undo of an entry
 * @property {import("../play/unsent.js").Shown} [preview] how to draw it until it is sent
 * @property {boolean} [sent] the server has it. It is sent again with the draft, to say which rounds came before that.
 */

const OUTBOX = "outbox ";

/** @type {Map<string, string>} from old path to new, for games that got another ID while this page was open */
const moved = new Map();

const addressOf = (/** @type {string} */ game) => moved.get(game) ?? game;

/** @param {string} game @returns {Entry[]} */
export const entriesOf = (game) => JSON.parse(load(OUTBOX + addressOf(game)) || "[]");

/** @param {string} game @param {Entry[]} entries */
export const store = (game, entries) => save(OUTBOX + addressOf(game), entries.length ? JSON.stringify(entries) : "");

/** @param {string} game */
export const hasUnsent = (game) => entriesOf(game).some((entry) => !entry.sent);

/** The games that have something to send. */
export const waitingGames = () => keysAfter(OUTBOX).filter(hasUnsent);

/** @param {Entry} entry */
export const fieldsIn = (entry) => new URLSearchParams(entry.fields);

/**
 * A round's hidden fields alone: which row it is for, and which version of the game the player saw.
 * @param {URLSearchParams} fields
 */
export const hiddenFieldsIn = (fields) =>
  new URLSearchParams([...fields].filter(([name]) => ["row", "revision", "under", "changes"].includes(name)));

/**
 * The unsent rounds and choices, without those that have been undone.
 * @param {string} game
 */
export function activeEntries(game) {
  const entries = entriesOf(game);
  const undone = entries.map((entry) => fieldsIn(entry).get("undo"));
  const isActive = (/** @type {Entry} */ entry) => !fieldsIn(entry).has("undo") && !undone.includes(entry.id);
  return entries.filter((entry) => !entry.sent && isActive(entry));
}

// crypto.randomUUID is missing on plain HTTP.
const newId = () => `x${[...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("")}`;

/**
 * @param {string} game
 * @param {URLSearchParams} fields get the current time as "at", unless they have it
 * @param {Entry["preview"]} [preview]
 */
export function add(game, fields, preview) {
  forgetTakenBack(game);
  const withTime = new URLSearchParams(fields);
  if (!withTime.has("at")) withTime.set("at", `${Date.now()}`);
  store(game, [...entriesOf(game), { id: newId(), fields: `${withTime}`, preview }]);
}

/** @type {Map<string, {entry: Entry, outbox: Entry[]}>} by game: the entry just undone, and the outbox after that */
const takenBack = new Map();

/** @param {string} game */
export const canPutBack = (game) => takenBack.has(game);

/** @param {string} game */
export const forgetTakenBack = (game) => takenBack.delete(game);

/**
 * Undoes the newest entry, and returns it. The undo is added as a new entry rather than deleting the old one, since
 * the server may have received that one although its answer was lost.
 * @param {string} game
 */
export function takeBack(game) {
  const entry = activeEntries(game).at(-1);
  if (!entry) return;
  add(game, new URLSearchParams({ undo: entry.id }));
  takenBack.set(game, { entry, outbox: entriesOf(game) });
  return entry;
}

/**
 * Enters the round that was just undone again. If the outbox has been sent and emptied meanwhile, its entries are
 * restored too. Otherwise the server would take this phone's own earlier rounds for another phone's, and see a conflict.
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
export const setDraft = (game, fields) => save(`draft ${addressOf(game)}`, `${fields}`);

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
 * Moves a game's outbox and draft to a new path. Whatever this page enters from now on goes there too.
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
