/** Remembers how this phone keeps score: by tapping bids, by also counting the tricks, or by writing the points. */

import { load, save } from "../sync/storage.js";

const KEY = "entry";

export const writesPoints = () => load(KEY) === "points";

export const countsTricks = () => load(KEY) === "count";

/** @param {"points" | "count" | ""} mode */
export const setMode = (mode) => save(KEY, mode);
