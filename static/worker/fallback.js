/** For a phone that cannot run the whole app: the cached game, or else a page that says what works with no signal. */

import { base } from "./base.js";
import { currentGameFor, forgetCurrentGame, hasCurrentGame } from "./currentgame.js";
import { askServer } from "./network.js";
import { get, put } from "./store.js";

/**
 * The server writes this in front of the script, so that no worker is without it. See handlers/worker.go.
 * @type {{version: string, assets: string[], policy: string, pages: Record<string, {withGame: string, withNone: string}>}}
 */
const noSignal = Reflect.get(self, "noSignal");

const NOT_FOUND = 404;
const NEEDS_SERVER = 503;
const LANGUAGE = "language";

/** Caches the assets that the server has listed, in the cache that js/sync/currentgame.js uses. A full phone does without. */
export const keepStyles = () =>
  caches
    .open(base + noSignal.version)
    .then((cache) => cache.addAll(noSignal.assets.map((url) => base + url)))
    .catch(() => {});

/** Stores the language for the page that says there is no signal. @param {string} language */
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

/**
 * For when neither the server nor the app has answered. A script's request just fails, and the script says why.
 * @param {Request} request
 */
export async function fallback(request) {
  if (request.mode !== "navigate") return Response.error();
  return (await currentGameFor(request)) ?? noSignalPage();
}

/**
 * @param {Request} request
 * @param {import("./network.js").Deadline} deadline
 */
export async function serverOrFallback(request, deadline) {
  const sent = askServer(request);
  const game = await currentGameFor(request).catch(() => undefined); // storage can be switched off
  // A slow server is waited for even if the game is cached. The cached page may be from before an upgrade, and would
  // then reload itself for ever.
  const fresh = await deadline.waitForServer(sent);
  if (fresh?.status === NOT_FOUND && game?.ok) await forgetCurrentGame();
  return fresh ?? game ?? noSignalPage();
}
