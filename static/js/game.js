/** The game screen: what each tap does, and what each answer from the server does to the page. */

import "./page.js";
import "./judge.js";
import "./lineup.js";
import "./points.js";
import "./waiting.js";
import { dialog, refreshDialog } from "./dialog.js";
import { all, fieldsOf, listOf, on, one } from "./dom.js";
import { entered } from "./entry.js";
import { isLater, listen } from "./live.js";
import { remember } from "./offline.js";
import {
  add,
  discard,
  draftOf,
  dropDraft,
  fieldsIn,
  hasUnsent,
  placeIn,
  putBack,
  setDraft,
  takeBack,
} from "./outbox.js";
import { payoutsOf, preview } from "./payouts.js";
import { draw, game, isDisputed, next, panel, receive, servedData } from "./screen.js";
import { causeOf, isContent, isOutdated, leaveFor, reloadUnlessLeaving, request, swap, warn } from "./swap.js";
import { createSync, hasTricks } from "./sync.js";
import { ignoreTapsUnderWay, whenFingerIsUp } from "./touch.js";

/** How long Save waits for the server before the round is shown as unsent. */
const HOLD_MS = 600;
/** A tap that comes this soon after another phone has emptied the panel may have been meant as a trick. */
const STRAY_MS = 1500;
/** Stands for the table's newest stamp while that is not known. */
const UNKNOWN = "unknown";

/** The table's newest change, until the screen has been fetched for it. */
let announced = navigator.onLine ? "" : UNKNOWN;
let heldUntil = 0;
/** When another phone last emptied the panel, and whether it is this one that is about to. */
let emptiedAt = 0;
let panelIsSpent = false;
/** @type {import("./outbox.js").TakenBack | undefined} */
let takenBack;

const sync = createSync(game, { request: ask, next, isBehind, take, changed });
const { link } = sync;

function isBehind() {
  return Boolean(announced) && isLater(announced, servedData().stamp ?? "");
}

/** @type {import("./courier.js").Request} */
async function ask(url, body) {
  if (url === game) announced = "";
  const answer = await request(url, body);
  // A tap reads from the panel what has been seen, so the outbox must not move on before the panel can.
  await new Promise((resolve) => whenFingerIsUp(() => resolve(null)));
  // The outbox and the draft are in storage, so a reload loses nothing.
  if (isOutdated(answer) && !dialog.open) reloadUnlessLeaving();
  return answer;
}

/** @param {import("./swap.js").Answer} answer */
function take(answer) {
  const elsewhere = answer.headers.get("HX-Redirect");
  if (elsewhere) {
    dropDraft(game);
    return leaveFor(elsewhere);
  }
  const changes = next().get("changes");
  receive(answer.content);
  const isComparing = Boolean(one("#comparison", dialog));
  if (isComparing && !isDisputed()) dialog.close();
  else if (isComparing && next().get("changes") !== changes) request(`${game}/compare?outdated`).then(compareAgain);
  refreshDialog();
  const comparison = answer.headers.get("Amerikaner-Compare");
  if (comparison) request(comparison).then(openUnasked);
}

/**
 * Opens a page, unless the player is busy with another or with the next round. A notice then offers it.
 * @param {import("./swap.js").Answer | null} answer
 */
function openUnasked(answer) {
  if (!isContent(answer) || dialog.open || hasTricks(draftOf(game))) return;
  ignoreTapsUnderWay();
  swap(answer, "#dialog");
}

/**
 * Replaces an open comparison, whose totals are no longer true.
 * @param {import("./swap.js").Answer | null} answer
 */
function compareAgain(answer) {
  if (!isContent(answer) || !one("#comparison", dialog)) return;
  ignoreTapsUnderWay();
  swap(answer, "#dialog");
}

function changed() {
  if (link.state === "gone") remember(null);
  if (link.state === "gone" && !hasUnsent(game)) reloadUnlessLeaving();
  if (link.state !== "online" || !hasUnsent(game)) heldUntil = 0;
  render();
}

const render = () => whenFingerIsUp(drawNow);

function drawNow() {
  if (Date.now() < heldUntil) return;
  const ownDoing = panelIsSpent;
  panelIsSpent = false;
  const shown = () => entered(panel() ?? document.createElement("form"));
  const before = shown();
  draw({ state: link.state, answer: link.answer, judgement: sync.judgement(), canPutBack: Boolean(takenBack) });
  if (ownDoing || !before.has("contract") || shown().has("contract")) return;
  emptiedAt = Date.now();
  if (!panel() && hasTricks(draftOf(game))) ignoreTapsUnderWay();
}

/** Follows something that the player has done to the outbox or the draft. */
function entryMade() {
  panelIsSpent = true;
  render();
  link.wake();
}

/** @param {HTMLFormElement} form */
function save(form) {
  const fields = entered(form);
  const points = preview(payoutsOf(form), fields);
  if (typeof points === "string" || Date.now() < heldUntil) return false;
  fields.set("begun", draftOf(game).get("begun") ?? "");
  add(game, fields, { ...points, players: listOf(all(".totals bdi").map((name) => name.textContent)) });
  setDraft(game, "");
  takenBack = undefined;
  return true;
}

on("change", "#round", (/** @type {HTMLFormElement} */ form, event) => {
  if (Date.now() < heldUntil) return;
  const fields = entered(form);
  fields.set("at", `${Date.now()}`);
  fields.set("begun", draftOf(game).get("begun") || `${Date.now()}`);
  const { name } = /** @type {HTMLInputElement} */ (event.target);
  if (name === "contract" && Date.now() - emptiedAt < STRAY_MS) fields.set("stray", "true");
  setDraft(game, fields);
  takenBack = undefined;
  if (!name?.startsWith("tricks")) sync.bidChanged();
  render();
});

// Every round goes through the outbox, so there is one way to save, with a connection or without.
on("submit", "#round", (/** @type {HTMLFormElement} */ form, event) => {
  event.preventDefault();
  if (!save(form)) return;
  heldUntil = link.state === "online" ? Date.now() + HOLD_MS : 0;
  setTimeout(render, HOLD_MS + 1);
  entryMade();
});

on("submit", "#unfinished ~ form", (/** @type {HTMLFormElement} */ form, event) => {
  event.preventDefault();
  if (!save(form)) return;
  dialog.close();
  entryMade();
});

// A choice also goes through the outbox. One that leads to another game is sent by the browser.
on("submit", "#comparison", (/** @type {HTMLFormElement} */ form, event) => {
  if (/** @type {SubmitEvent} */ (event).submitter?.id !== "choose") return;
  event.preventDefault();
  const shown = one(":checked", form).dataset.preview;
  if (!shown) return form.submit();
  const fields = fieldsOf(form);
  fields.set("changes", next().get("changes") ?? "");
  add(game, fields, JSON.parse(shown));
  dialog.close();
  entryMade();
});

on("htmx:beforeSwap", "#game", (_, event) => {
  event.preventDefault();
  dialog.close();
  const row = next().get("row");
  receive(/** @type {import("./swap.js").SwapEvent} */ (event).detail.answer.content);
  // The interrupted round has been entered in the dialog, perhaps with changes.
  if (sync.judgement()?.verdict === "interrupted" && next().get("row") !== row) dropDraft(game);
  entryMade();
});

on("click", "#clear-draft, #unfinished ~ #keep-stored", () => {
  dropDraft(game);
  entryMade();
});

on("click", "#take-back", () => {
  takenBack = takeBack(game);
  if (!takenBack) return;
  // A draft with no bid, or the panel would fall back on that round's open bid. The same people play it again.
  const taken = fieldsIn(takenBack.entry);
  const draft = placeIn(taken);
  draft.set("dealt", taken.get("dealt") ?? "");
  setDraft(game, draft);
  sync.bidChanged();
  entryMade();
});

on("click", "#put-back", () => {
  if (takenBack) putBack(game, takenBack);
  takenBack = undefined;
  setDraft(game, "");
  entryMade();
});

on("click", "#why-refused", () => {
  if (!link.answer) return;
  const content = /** @type {DocumentFragment} */ (link.answer.content.cloneNode(true));
  swap({ ...link.answer, content }, "#dialog");
});

on("click", "[data-discard]", (button) => {
  if (!confirm(button.dataset.discard)) return;
  discard(game);
  dialog.close();
  entryMade();
});

on("click", ".unsent", () => link.state === "offline" && warn(causeOf(link.answer)));

// With no server there is no other page to go to, and on plain HTTP no way back to this one.
on("click", ".bar > a:first-child", (_, event) => {
  if (link.state !== "offline" || link.answer) return;
  event.preventDefault();
  warn(causeOf(null));
});

/** @param {string} stamp the table's newest change, or empty if that is not known */
function catchUp(stamp) {
  announced = stamp || UNKNOWN;
  link.wake();
}

addEventListener("offline", () => catchUp(""));
addEventListener("online", () => catchUp(""));
// Another tab has entered something, or has sent this game's outbox.
addEventListener("storage", ({ key }) => (key === `outbox ${game}` ? catchUp("") : render()));
entryMade();
listen(servedData, catchUp);
