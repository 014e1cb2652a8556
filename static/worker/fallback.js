/** For a phone that cannot answer by itself: the current game, or else a page that says what works with no signal. */

import { currentGameFor, forgetCurrentGame, hasCurrentGame } from "./currentgame.js";
import { LATE, lateAfter, unlessFromProxy, waitForServer } from "./network.js";
import { get, put } from "./shelf.js";

/**
 * The server writes this in front of the script, so that no worker is without it. See handlers/worker.go.
 * @type {{version: string, assets: string[], policy: string, pages: Record<string, {withGame: string, withNone: string}>}}
 */
const noSignal = Reflect.get(self, "noSignal");

/** How long a page may take before the cached game is shown instead. */
const TIMEOUT_MS = 4000;
const NOT_FOUND = 404;
const NEEDS_SERVER = 503;
const LANGUAGE = "language";

/** Keeps the page's styles and script, where js/currentgame.js keeps the game's. A full phone does without. */
export const keepStyles = () =>
  caches
    .open(noSignal.version)
    .then((cache) => cache.addAll(noSignal.assets))
    .catch(() => {});

/** @param {string} language that of the last page */
export async function keepLanguage(language) {
  const [known] = await get([LANGUAGE]);
  if (known !== language) await put({ [LANGUAGE]: language }).catch(() => {});
}

async function noSignalPage() {
  const [language] = await get([LANGUAGE]);
  const { withGame, withNone } = noSignal.pages[language] ?? noSignal.pages.nb;
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": noSignal.policy };
  return new Response((await hasCurrentGame()) ? withGame : withNone, { status: NEEDS_SERVER, headers });
}

/** For when neither the server nor the app has answered. A script has its own words for that. @param {Request} request */
export async function fallback(request) {
  if (request.mode !== "navigate") return Response.error();
  return (await currentGameFor(request)) ?? noSignalPage();
}

/** @param {Request} request */
export async function serverOrFallback(request) {
  if (request.mode !== "navigate") return fetch(request);
  const sent = fetch(request).then(unlessFromProxy, () => null);
  const game = await currentGameFor(request).catch(() => undefined); // storage can be switched off
  let fresh = await Promise.race([sent, lateAfter(TIMEOUT_MS)]);
  if (fresh === LATE) fresh = game ? null : await waitForServer(sent);
  if (fresh?.status === NOT_FOUND && game?.ok) await forgetCurrentGame();
  return fresh ?? game ?? noSignalPage();
}
