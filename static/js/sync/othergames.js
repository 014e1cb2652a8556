/** Sends the unsent rounds of every game but the one on the screen. On the home page it also warns of them. */

import { all, on, one } from "../ui/dom.js";
import { causeOf, reloadUnlessLeaving, request } from "../ui/swap.js";
import { createConnection } from "./connection.js";
import { discard, entriesOf, hasUnsent, waitingGames } from "./outbox.js";
import { push } from "./push.js";

/** @type {Map<string, ReturnType<typeof createConnection>>} */
const connections = new Map();
/** @type {HTMLTemplateElement | null} */
const notices = one("#waiting");

/** @param {string} game */
function connectionFor(game) {
  const send = async () => (await push(game, request, false)).response;
  return createConnection(
    () => (hasUnsent(game) ? send : undefined),
    () => {
      warn();
      if (notices && !hasUnsent(game)) reloadUnlessLeaving(); // the totals on the page are out of date
    },
  );
}

/** @param {string} game @param {HTMLTemplateElement} templates */
function noticeFor(game, templates) {
  const { state, response = null } = connections.get(game) ?? {};
  const kind = state === "gone" || state === "refused" ? "stuck" : "unsent";
  const notice = /** @type {HTMLElement} */ (one(`[data-waiting=${kind}]`, templates.content).cloneNode(true));
  notice.dataset.game = game;
  one("a", notice).setAttribute("href", game);
  one("small", notice).textContent = entriesOf(game).find((entry) => entry.preview?.players)?.preview?.players ?? "";
  if (state === "refused") one(".cause", notice).textContent = causeOf(response);
  if (state === "gone") one("a", notice).remove();
  return notice;
}

/** Shows a notice for each game with unsent rounds, on a page that has a place for them. */
function warn() {
  if (!notices) return;
  const fresh = waitingGames().map((game) => noticeFor(game, notices));
  const shown = all("[data-waiting]");
  if (fresh.length === shown.length && fresh.every((notice, i) => notice.isEqualNode(shown[i]))) return;
  for (const notice of shown) notice.remove();
  notices.after(...fresh);
}

function sendAll() {
  const onScreen = one("#game")?.dataset.url;
  for (const game of waitingGames().filter((game) => game !== onScreen)) {
    if (!connections.has(game)) connections.set(game, connectionFor(game));
    connections.get(game)?.wake();
  }
  warn();
}

on("click", "[data-game] [data-discard]", (button) => {
  if (confirm(button.dataset.discard)) discard(button.closest("[data-game]")?.getAttribute("data-game") ?? "");
  warn();
});

addEventListener("online", sendAll);
addEventListener("storage", warn);
addEventListener("pageshow", sendAll);
