/** Connects the game screen to the server: what each answer, and each word of a change, does to the page. */

import { remember } from "../sync/currentgame.js";
import { isLater, listen } from "../sync/live.js";
import { draftOf, dropDraft, hasMoved, hasUnsent, move } from "../sync/outbox.js";
import { watchErasable } from "../sync/storagewarning.js";
import { createSync, hasTricks } from "../sync/tasks.js";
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

/** Stands for the table's newest stamp while that is not known. */
const UNKNOWN = "unknown";

/** The table's newest change, until the screen has been fetched for it. */
let announced = navigator.onLine ? "" : UNKNOWN;

export const sync = createSync(game, { request: ask, next, isBehind, take, changed });
export const { link } = sync;

const isComparing = () => Boolean(one("#comparison", dialog));

function isBehind() {
  return Boolean(announced) && isLater(announced, servedData().stamp ?? "");
}

/** @type {import("../sync/push.js").Request} */
async function ask(url, body) {
  if (hasMoved(game)) return never(); // the page at its new address takes over
  if (url === game) announced = "";
  const answer = await request(url, body);
  // A tap reads from the panel what has been seen, so the outbox must not move on before the panel can.
  await new Promise((resolve) => whenFingerIsUp(() => resolve(null)));
  return isOutdated(answer) ? reloadAfterUpgrade() : answer;
}

/**
 * These scripts may misread an upgraded server, so they drop its answer and send nothing more. The outbox and the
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

/** @param {import("../ui/swap.js").Answer} answer */
function take(answer) {
  const elsewhere = answer.headers.get("HX-Redirect");
  if (elsewhere) {
    dropDraft(game);
    return leaveFor(elsewhere);
  }
  // The service worker sends a game on if it has got another address at home.
  const address = one("#game", answer.content).dataset.url ?? game;
  if (address !== game) {
    move(game, address);
    return leaveFor(address);
  }
  const changes = next().get("changes");
  receive(answer.content);
  if (isComparing() && !isDisputed()) dialog.close();
  if (isComparing() && isDisputed() && next().get("changes") !== changes) {
    // Its totals are no longer true.
    request(`${game}/compare?outdated`).then((fresh) => isComparing() && showUnasked(fresh));
  }
  refreshDialog();
  const comparison = answer.headers.get("Amerikaner-Compare");
  if (comparison) request(comparison).then(showUnasked);
}

/**
 * Shows the comparison in place of one that is open. Otherwise it waits if the player is busy with another page or
 * with the next round, and a notice offers it.
 * @param {import("../ui/swap.js").Answer | null} answer
 */
function showUnasked(answer) {
  const isWelcome = dialog.open ? isComparing() : !hasTricks(draftOf(game));
  if (!isContent(answer) || !isWelcome) return;
  ignoreTapsUnderWay();
  swap(answer, "#dialog");
}

/** While the phone answers by itself, it asks again this often. That also sends what is waiting. */
const ON_ITS_OWN_MS = 5000;
let askAgain = 0;

function changed() {
  clearTimeout(askAgain);
  if (isFromPhone(link.answer)) askAgain = setTimeout(() => document.hidden || catchUp(""), ON_ITS_OWN_MS);
  if (link.state === "gone") remember(null);
  if (link.state === "gone" && !hasUnsent(game)) reloadUnlessLeaving();
  if (link.state !== "online" || !hasUnsent(game)) release();
  render();
}

export const render = () => whenFingerIsUp(drawNow);

const panelHasBid = () => Boolean(one("#round [name=contract]:checked"));

function drawNow() {
  if (isHeld()) return;
  const hadBid = panelHasBid();
  draw({ state: link.state, answer: link.answer, judgement: sync.judgement() });
  if (!hadBid || panelHasBid()) return;
  noteEmptied();
  // The buttons of a game that has ended lie where the keys were.
  if (!panel() && hasTricks(draftOf(game))) ignoreTapsUnderWay();
}

/** @param {string} stamp the table's newest change, or empty if that is not known */
function catchUp(stamp) {
  announced = stamp || UNKNOWN;
  link.wake();
}

document.addEventListener("visibilitychange", () => isFromPhone(link.answer) && catchUp(""));
addEventListener("offline", () => catchUp(""));
addEventListener("online", () => catchUp(""));
// Another tab has entered something, or has sent this game's outbox.
addEventListener("storage", ({ key }) => (key === `outbox ${game}` ? catchUp("") : render()));
watchErasable(render);
listen(servedData, catchUp, () => isFromPhone(link.answer));
