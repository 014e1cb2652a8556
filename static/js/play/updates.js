/** Connects the game screen to the server: what each response and each live event does to the page. */

import { cacheGame } from "../sync/currentgame.js";
import { isLater, listen } from "../sync/live.js";
import { draftOf, dropDraft, hasMoved, hasUnsent, move } from "../sync/outbox.js";
import { watchErasable } from "../sync/storagewarning.js";
import { createSync, hasResult } from "../sync/tasks.js";
import { base } from "../ui/base.js";
import { dialog, refreshDialog, whenDialogIsClosed } from "../ui/dialog.js";
import { one } from "../ui/dom.js";
import {
  isContent,
  isFromPhone,
  isLeaving,
  isOutdated,
  leaveFor,
  reloadUnlessLeaving,
  request,
  swap,
} from "../ui/swap.js";
import { ignoreTapsUnderWay, whenFingerIsUp } from "../ui/touch.js";
import { draw, game, isDisputed, next, panel, receive, servedData } from "./screen.js";
import { isHeld, noteEmptied, release } from "./taptiming.js";

/** Used in place of a change counter when something may have changed. It counts as later than any real one. */
const UNKNOWN = "unknown";

/** The newest change counter that the server has announced. It is cleared when the screen is fetched. */
let announced = navigator.onLine ? "" : UNKNOWN;

const details = servedData().details?.split(" ") ?? [];
export const sync = createSync(game, { request: ask, details, next, isBehind, take, changed });
export const { connection } = sync;

const isComparing = () => Boolean(one("#comparison", dialog));

function isBehind() {
  return Boolean(announced) && isLater(announced, servedData().changeCounter ?? "");
}

/** @type {import("../sync/push.js").Request} */
async function ask(url, body) {
  if (hasMoved(game)) return never(); // the page at its new address takes over
  if (url === game) announced = "";
  const response = await request(url, body);
  // The panel is not redrawn under a finger. Hold the response back too, or the tap would save the panel's old hidden
  // fields on top of an outbox that has already been emptied.
  await new Promise((resolve) => whenFingerIsUp(() => resolve(null)));
  return isOutdated(response) ? reloadAfterUpgrade() : response;
}

/**
 * These scripts may misread an upgraded server, so they drop its response and send nothing more. The outbox and the
 * draft are in storage, and the reloaded page sends them. An open dialog may hold typed text, so the reload waits for it.
 * @returns {Promise<null>}
 */
async function reloadAfterUpgrade() {
  await whenDialogIsClosed();
  if (isLeaving()) return null;
  location.reload();
  return never();
}

/** @returns {Promise<never>} for a page that is about to be replaced */
const never = () => new Promise(() => {});

/** @param {import("../ui/swap.js").ParsedResponse} response */
function take(response) {
  const elsewhere = response.headers.get("HX-Redirect");
  if (elsewhere) {
    dropDraft(game);
    return leaveFor(elsewhere);
  }
  // A game that was begun with no signal gets a new ID on the server if its own is taken.
  const address = one("#game", response.content).dataset.url ?? game;
  if (address !== game) {
    move(game, address);
    return leaveFor(address);
  }
  const changes = next().get("changes");
  receive(response.content);
  if (isComparing() && !isDisputed()) dialog.close();
  if (isComparing() && isDisputed() && next().get("changes") !== changes) {
    // The game has changed, so the totals in the open comparison are out of date.
    request(`${game}/compare?outdated`).then((fresh) => isComparing() && showUnasked(fresh));
  }
  refreshDialog();
  const comparison = response.headers.get("Amerikaner-Compare");
  if (comparison) request(comparison).then(showUnasked);
}

/**
 * Opens a comparison that the player has not asked for, unless they are reading another dialog or tapping tricks.
 * Then only the notice on the game screen offers it.
 * @param {import("../ui/swap.js").ParsedResponse | null} response
 */
function showUnasked(response) {
  const mayOpen = dialog.open ? isComparing() : !hasResult(draftOf(game));
  if (!isContent(response) || !mayOpen) return;
  ignoreTapsUnderWay();
  swap(response, "#dialog");
}

/** While the service worker answers in the server's place, fetch this often. Each time, the worker tries the server. */
const WORKER_ANSWERS_MS = 5000;
let askAgain = 0;

function changed() {
  clearTimeout(askAgain);
  if (isFromPhone(connection.response)) askAgain = setTimeout(() => document.hidden || catchUp(""), WORKER_ANSWERS_MS);
  if (connection.state === "gone") cacheGame(null);
  if (connection.state === "gone" && !hasUnsent(game)) reloadUnlessLeaving();
  if (connection.state !== "online" || !hasUnsent(game)) release();
  render();
}

export const render = () => whenFingerIsUp(drawNow);

const panelHasBid = () => Boolean(one("#round [name=contract]:checked"));

function drawNow() {
  if (isHeld()) return;
  const hadBid = panelHasBid();
  draw({ state: connection.state, response: connection.response, judgement: sync.judgement() });
  if (!hadBid || panelHasBid()) return;
  noteEmptied();
  // Another phone has ended the game, and its buttons are now where this player was about to tap a trick.
  if (!panel() && hasResult(draftOf(game))) ignoreTapsUnderWay();
}

/** @param {string} counter the newest change counter, or "" if that is not known */
function catchUp(counter) {
  announced = counter || UNKNOWN;
  connection.wake();
}

document.addEventListener("visibilitychange", () => isFromPhone(connection.response) && catchUp(""));
addEventListener("offline", () => catchUp(""));
addEventListener("online", () => catchUp(""));
// Another tab has entered something, or has sent this game's outbox.
addEventListener("storage", ({ key }) => (key === `${base}outbox ${game}` ? catchUp("") : render()));
watchErasable(render);
listen(servedData, catchUp, () => isFromPhone(connection.response));
