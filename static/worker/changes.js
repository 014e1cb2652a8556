/**
 * Works out what to write to the phone's store when the server sends an update. It knows no rule of the game, so waiting
 * games can be sent without the WebAssembly app, whichever release wrote them.
 *
 * The keys are those of internal/offline/phonestore, and the formats those of internal/offline/replica:
 * - game/ID and listing/ID: the server's version of a game, and a summary of it.
 * - waiting/ID: a game with changes that were made on this phone, and not yet sent.
 * - lost/ID: a game as the phone had it, when the server has since lost some of it to a restored backup.
 * - former/ID: a table as it was before a backup was restored.
 */

/**
 * @typedef {object} Listing
 * @property {string} id
 * @property {number} table
 * @property {string} trail a short hash of each revision in the game's log, joined in order
 * @property {boolean} [binned]
 * @property {boolean} [disputed]
 * @property {boolean} [unconfirmed] a backup has been restored, and the server has not yet sent this game again
 * @property {boolean} [missing] the restored server has sent all its games, and this was not among them
 */
/** @typedef {{id: string, table: number, serial: number, log: {at: number}[]}} Game */
/** @typedef {{game: Game, seen: number, own_bid?: boolean, refused?: string}} Unsent */
/** @typedef {{table: {id: number}, lacks?: string[], send?: boolean}} Snapshot a table as it was before a restore */
/**
 * @typedef {object} Update replica.Update describes each field. An empty list is null.
 * @property {{id: number}[] | null} tables
 * @property {{listing: Listing, game: Game}[] | null} games
 * @property {string[] | null} erased
 * @property {number[] | null} removed
 * @property {number[] | null} restored
 * @property {number[]} [unseated]
 * @property {Record<string, string[]>} [lacks]
 * @property {Record<string, string>} cursors
 * @property {boolean} more
 * @property {string[] | null} arrived
 * @property {Record<string, string>} refused
 * @property {Record<string, string>} [moved]
 * @property {string} language
 */
/** @typedef {Pick<typeof import("./store.js"), "get" | "list">} Store */
/** @typedef {Record<string, string>} Writes values by key. An empty value removes its key. */

/**
 * @typedef {object} Progress
 * @property {Record<string, string>} cursors by table: where the next update starts
 * @property {boolean} [checking] the server is sending its games again after a restore
 * @property {boolean} [ready] the phone has received a whole copy at least once
 */
export const PROGRESS = "progress";
/** See moved.js. */
export const MOVED = "moved";

const parse = (/** @type {string} */ text) => (text ? JSON.parse(text) : undefined);

/**
 * @param {Store} store
 * @param {Update} update
 * @param {Map<string, string>} sent by key: the unsent games and snapshots, as they were sent in the request
 * @returns {Promise<Writes>}
 */
export async function writesFor(store, update, sent) {
  const [tablesBefore, progressBefore] = await store.get(["tables", PROGRESS]);
  /** @type {Progress} */
  const progress = parse(progressBefore) ?? { cursors: {} };
  /** @type {Writes} */
  const writes = {};
  const checking = Boolean(progress.checking || update.restored);
  const listings = checking || update.removed ? (await store.list("listing/")).map(parse) : [];

  for (const listing of listings) {
    if (!update.restored?.includes(listing.table) || listing.missing) continue;
    listing.unconfirmed = true;
    writes[`listing/${listing.id}`] = JSON.stringify(listing);
  }
  await storeGames(store, update, writes);
  if (!update.more) await noteMissing(store, listings, update, writes);
  const removedGames = listings.filter(({ table }) => update.removed?.includes(table)).map(({ id }) => id);
  for (const id of [...(update.erased ?? []), ...removedGames]) {
    for (const prefix of ["listing/", "game/", "lost/"]) writes[prefix + id] = "";
  }
  await settleUnsent(store, update, sent, writes);
  await keepSnapshots(store, parse(tablesBefore) ?? [], update, writes);
  await settleSnapshots(store, update, sent, writes);
  if (update.moved) writes[MOVED] = JSON.stringify(update.moved);

  // A table that the server does not mention stays, since the cookie may only have been dropped.
  const tables = [...(update.tables ?? [])];
  for (const held of parse(tablesBefore) ?? []) {
    if (!update.removed?.includes(held.id) && !tables.some(({ id }) => id === held.id)) tables.push(held);
  }
  const cursors = { ...progress.cursors, ...update.cursors };
  for (const table of update.removed ?? []) delete cursors[table];
  const progressNow = JSON.stringify({
    cursors,
    checking: checking && update.more,
    ready: progress.ready || !update.more,
  });
  if (JSON.stringify(tables) !== tablesBefore) writes.tables = JSON.stringify(tables);
  if (progressNow !== progressBefore) writes[PROGRESS] = progressNow;
  return writes;
}

/**
 * Whether the server's game has all that the phone's had: every revision, its place in or out of the bin, and any open
 * comparison. If the phone's log hash is "ABC", then "ABCD" has all of it, but "AB" and "ABX" do not.
 * @param {Listing} servers
 * @param {Pick<Listing, "trail" | "binned" | "disputed">} own
 */
function hasAllOf(servers, own) {
  const choiceIsLost = own.disputed && !servers.disputed && servers.trail === own.trail;
  return servers.trail.startsWith(own.trail) && !servers.binned === !own.binned && !choiceIsLost;
}

/**
 * Stores the server's games. If one has less than the phone had, the phone's version is kept as lost.
 * @param {Store} store @param {Update} update @param {Writes} writes
 */
async function storeGames(store, update, writes) {
  const games = update.games ?? [];
  const held = async (/** @type {string} */ prefix) =>
    (await store.get(games.map(({ game }) => prefix + game.id))).map(parse);
  const [listings, lost] = [await held("listing/"), await held("lost/")];
  for (const [i, { listing, game }] of games.entries()) {
    if (lost[i] && hasAllOf(listing, lost[i])) writes[`lost/${game.id}`] = "";
    // Games are binned and comparisons settled in ordinary use, so those count as a loss only after a restore.
    const own = listings[i];
    const isRestored = own?.unconfirmed || update.restored?.includes(own?.table);
    const isWhole = !own || (isRestored ? hasAllOf(listing, own) : listing.trail.startsWith(own.trail));
    if (!isWhole) await keepAsLost(store, own, writes);
    writes[`listing/${game.id}`] = JSON.stringify(listing);
    writes[`game/${game.id}`] = JSON.stringify(game);
  }
}

/**
 * Marks the games that a restored server has not sent again, and keeps them as lost.
 * @param {Store} store @param {Listing[]} listings @param {Update} update @param {Writes} writes
 */
async function noteMissing(store, listings, update, writes) {
  const cameNow = new Set(update.games?.map(({ game }) => game.id));
  for (const listing of listings.filter(({ id, unconfirmed }) => unconfirmed && !cameNow.has(id))) {
    writes[`listing/${listing.id}`] = JSON.stringify({ ...listing, unconfirmed: false, missing: true });
    await keepAsLost(store, listing, writes);
  }
}

/**
 * Keeps the phone's version of a game under lost/. An unsent game already holds all of that, and is skipped.
 * @param {Store} store @param {Listing} listing @param {Writes} writes
 */
async function keepAsLost(store, { id, trail, binned, disputed }, writes) {
  const [game, waiting, lost] = (await store.get([`game/${id}`, `waiting/${id}`, `lost/${id}`])).map(parse);
  if (!lost && (!waiting || isOnlyBid(waiting)))
    writes[`lost/${id}`] = JSON.stringify({ game, seen: game.log.length, trail, binned, disputed });
}

/**
 * Removes the unsent games that have arrived, and notes why others were refused. A game that was changed while the
 * request was under way goes on waiting.
 * @param {Store} store @param {Update} update @param {Map<string, string>} sent @param {Writes} writes
 */
async function settleUnsent(store, update, sent, writes) {
  for (const id of [...(update.arrived ?? []), ...Object.keys(update.refused)]) {
    const [now, listing] = await store.get([`waiting/${id}`, `listing/${id}`]);
    if (now !== sent.get(`waiting/${id}`)) continue;
    const refused = update.refused[id];
    writes[`waiting/${id}`] = refused ? JSON.stringify({ ...parse(now), refused }) : "";
    // A missing game that has come back under another ID must not be listed under both.
    if (!refused && parse(writes[`listing/${id}`] ?? listing)?.missing) {
      writes[`listing/${id}`] = writes[`game/${id}`] = "";
    }
  }
}

/**
 * Keeps each restored table as the phone knew it before. The server compares, and says what it lacks.
 * @param {Store} store @param {{id: number}[]} tables @param {Update} update @param {Writes} writes
 */
async function keepSnapshots(store, tables, update, writes) {
  for (const table of tables) {
    const isRestored = update.restored?.includes(table.id) || update.unseated?.includes(table.id);
    const key = `former/${table.id}`;
    if (isRestored && !(await store.get([key]))[0]) writes[key] = JSON.stringify({ table });
  }
  for (const id of update.removed ?? []) writes[`former/${id}`] = "";
}

/**
 * Stores what the server lacks of each snapshot, or removes the table if it lacks nothing. A snapshot also
 * identifies the players in its games, so it stays for as long as one of those is lost or waiting.
 * @param {Store} store @param {Update} update @param {Map<string, string>} sent @param {Writes} writes
 */
async function settleSnapshots(store, update, sent, writes) {
  if (!update.lacks || update.more) return;
  const [waiting, lost] = [await written(store, "waiting/", writes), await written(store, "lost/", writes)];
  for (const [id, lacks] of Object.entries(update.lacks)) {
    const key = `former/${id}`;
    const [now] = await store.get([key]);
    if (now !== sent.get(key) || key in writes) continue;
    /** @type {Snapshot} */
    const { table, send } = parse(now);
    const isItsOwn = (/** @type {Unsent} */ { game }) => game.table === table.id;
    const moreIsComing = waiting.some((game) => isItsOwn(game) && !game.refused);
    const isNeeded = lacks.length > 0 || [...waiting, ...lost].some(isItsOwn);
    const settled = isNeeded ? JSON.stringify({ table, lacks, send: send && moreIsComing }) : "";
    if (settled !== now) writes[key] = settled;
  }
}

/**
 * Lists the games under a prefix as they will be once the writes are stored.
 * @param {Store} store @param {string} prefix @param {Writes} writes @returns {Promise<Unsent[]>}
 */
async function written(store, prefix, writes) {
  const stored = (await store.list(prefix)).map(parse).filter(({ game }) => !(prefix + game.id in writes));
  const added = Object.entries(writes).filter(([key, text]) => key.startsWith(prefix) && text);
  return [...stored, ...added.map(([, text]) => parse(text))];
}

/** Whether the only unsent change to a game is its open bid. @param {Unsent} waiting */
export const isOnlyBid = ({ own_bid, game, seen }) => Boolean(own_bid) && game.log.length === seen;
