/**
 * Works out what the server's update does to the shelf. It knows no rule of the game, so that games come home with no
 * WebAssembly, and whichever release has written them. The keys are those of internal/phonestore, and the formats
 * those of internal/replica.
 */

/**
 * @typedef {object} Listing
 * @property {string} id
 * @property {number} table
 * @property {string} trail
 * @property {boolean} [unconfirmed] the database has been restored, and has not yet sent this game again
 * @property {boolean} [missing] it never did
 */
/** @typedef {{id: string, table: number, log: {at: number}[]}} Game */
/** @typedef {{game: Game, seen: number, own_bid?: boolean, refused?: string}} Waiting */
/**
 * @typedef {object} Update a list is null when it is empty
 * @property {{id: number}[] | null} tables
 * @property {{listing: Listing, game: Game}[] | null} games
 * @property {string[] | null} erased
 * @property {number[] | null} removed
 * @property {number[] | null} restored
 * @property {Record<string, string>} cursors
 * @property {boolean} more
 * @property {string[] | null} arrived
 * @property {Record<string, string>} refused
 * @property {Record<string, string>} [moved]
 * @property {string} language
 */
/** @typedef {Pick<typeof import("./shelf.js"), "get" | "list">} Shelf */
/** @typedef {Record<string, string>} Writes */

/** @typedef {{cursors: Record<string, string>, checking?: boolean, ready?: boolean}} Progress */
export const PROGRESS = "progress";
/** See moved.js. */
export const MOVED = "moved";

const parse = (/** @type {string} */ text) => (text ? JSON.parse(text) : undefined);

/**
 * @param {Shelf} shelf
 * @param {Update} update
 * @param {Map<string, string>} sent the waiting games that the update answers, as they were then
 * @returns {Promise<Writes>}
 */
export async function writesFor(shelf, update, sent) {
  const [tablesBefore, progressBefore] = await shelf.get(["tables", PROGRESS]);
  /** @type {Progress} */
  const progress = parse(progressBefore) ?? { cursors: {} };
  /** @type {Writes} */
  const writes = {};
  const checking = Boolean(progress.checking || update.restored);
  const listings = checking || update.removed ? (await shelf.list("listing/")).map(parse) : [];

  for (const listing of listings) {
    if (!update.restored?.includes(listing.table) || listing.missing) continue;
    listing.unconfirmed = true;
    writes[`listing/${listing.id}`] = JSON.stringify(listing);
  }
  await takeGames(shelf, update, writes);
  if (!update.more) await noteMissing(shelf, listings, update, writes);
  const removedGames = listings.filter(({ table }) => update.removed?.includes(table)).map(({ id }) => id);
  for (const id of [...(update.erased ?? []), ...removedGames]) {
    for (const prefix of ["listing/", "game/", "lost/"]) writes[prefix + id] = "";
  }
  await settleWaiting(shelf, update, sent, writes);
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
 * Takes the server's games. Where one has less than the phone had, the phone's is kept beside it.
 * @param {Shelf} shelf @param {Update} update @param {Writes} writes
 */
async function takeGames(shelf, update, writes) {
  const games = update.games ?? [];
  const held = async (/** @type {string} */ prefix) =>
    (await shelf.get(games.map(({ game }) => prefix + game.id))).map(parse);
  const [listings, lost] = [await held("listing/"), await held("lost/")];
  for (const [i, { listing, game }] of games.entries()) {
    const { trail } = listing;
    if (lost[i] && trail.startsWith(lost[i].trail)) writes[`lost/${game.id}`] = "";
    if (listings[i] && !trail.startsWith(listings[i].trail)) await keepAsLost(shelf, listings[i], writes);
    writes[`listing/${game.id}`] = JSON.stringify(listing);
    writes[`game/${game.id}`] = JSON.stringify(game);
  }
}

/** @param {Shelf} shelf @param {Listing[]} listings @param {Update} update @param {Writes} writes */
async function noteMissing(shelf, listings, update, writes) {
  const cameNow = new Set(update.games?.map(({ game }) => game.id));
  for (const listing of listings.filter(({ id, unconfirmed }) => unconfirmed && !cameNow.has(id))) {
    writes[`listing/${listing.id}`] = JSON.stringify({ ...listing, unconfirmed: false, missing: true });
    await keepAsLost(shelf, listing, writes);
  }
}

/**
 * A game that is waiting has all that the copy has, and so needs no other keeping. One in the bin is not wanted back.
 * @param {Shelf} shelf @param {Listing} listing @param {Writes} writes
 */
async function keepAsLost(shelf, { id, trail }, writes) {
  const [game, waiting, lost] = (await shelf.get([`game/${id}`, `waiting/${id}`, `lost/${id}`])).map(parse);
  if (!lost && !game.binned && (!waiting || isOnlyBid(waiting)))
    writes[`lost/${id}`] = JSON.stringify({ game, seen: game.log.length, trail });
}

/**
 * A game that has been written to since it was sent goes on waiting.
 * @param {Shelf} shelf @param {Update} update @param {Map<string, string>} sent @param {Writes} writes
 */
async function settleWaiting(shelf, update, sent, writes) {
  for (const [id, text] of sent) {
    const [now] = await shelf.get([`waiting/${id}`]);
    if (now !== text) continue;
    if (update.arrived?.includes(id)) writes[`waiting/${id}`] = "";
    else if (update.refused[id])
      writes[`waiting/${id}`] = JSON.stringify({ ...parse(text), refused: update.refused[id] });
  }
}

/** @param {Waiting} waiting */
export const isOnlyBid = ({ own_bid, game, seen }) => Boolean(own_bid) && game.log.length === seen;
