/**
 * The one loop that talks to the server for the game screen. It sends the outbox in order, then the open
 * bid, then fetches what is new, and after a failure it waits and starts over.
 */

import { dialog, refreshDialog } from "./dialog.js";
import { isLater } from "./live.js";
import { remember } from "./offline.js";
import { addsRow, change, draft, keyOf, queue, setDraft, withKey } from "./outbox.js";
import { choicesIn, keyInPlaceOf, receive, render, state } from "./screen.js";
import { causeOf, isOutdated, reloadUnlessLeaving, request, swap } from "./swap.js";

const RETRY_MS = 2000;
const url = state.server.dataset.url ?? "";

let running = false;
let retry = 0;
/** While in doubt, the loop asks before it sends. A round that was never sent can be taken back without trace. */
let inDoubt = !navigator.onLine;
let announced = "";
let bidChanged = draft().has("contract");
/** A bid that had to wait gives way to one that another phone has made meanwhile. */
let bidWaited = true;
/** The round that the server would not take. It stops the queue until the player has decided. */
let stoppedAt = 0;
/** The round that the dialog is asking about. */
let asking = 0;

/** @returns {import("./outbox.js").Unsent | undefined} */
export const askedAbout = () => queue().find((round) => round.id === asking);

dialog.addEventListener("close", () => {
  if (!dialog.open) asking = 0;
});
dialog.addEventListener("htmx:afterSwap", () => {
  asking = 0;
});

/** @param {import("./swap.js").Answer | null} answer */
function take(answer) {
  // The outbox and the half-filled form are in storage, so a reload loses nothing.
  if (isOutdated(answer) && !dialog.open) reloadUnlessLeaving();
  if (answer?.status === 200) {
    receive(answer.content);
    refreshDialog();
    return true;
  }
  state.trouble = { id: "offline", text: answer ? causeOf(answer) : "" };
  if (answer?.status === 404) {
    remember(null);
    if (!queue().length) reloadUnlessLeaving();
  }
  return false;
}

async function refresh() {
  inDoubt = false;
  announced = "";
  return take(await request(url));
}

/** @param {import("./outbox.js").Unsent} round */
async function send(round) {
  change(round.id, { tried: true });
  const answer = await request(`${url}/${round.withdrawn ? "withdraw" : "rounds"}`, new URLSearchParams(round.fields));
  if (!round.withdrawn && queue()[0]?.withdrawn) return Boolean(answer); // it was taken back on the way
  // A withdrawal that is forbidden is over too. What follows it is then compared with the sheet as it stands.
  if (round.withdrawn && (answer?.status === 204 || answer?.status === 403)) {
    const keyIsUsed = answer.headers.get("Amerikaner-Withdrawn") === "true";
    change(round.id, null, keyOf(round.fields) + Number(keyIsUsed));
    if (keyIsUsed) state.takenBack = undefined; // the server now offers to bring it back
    return refresh();
  }
  if (answer && [403, 409, 422].includes(answer.status)) {
    change(round.id, { tried: false });
    const refreshed = await refresh();
    const inPlace = keyInPlaceOf(keyOf(round.fields));
    if (addsRow(round) && inPlace > keyOf(round.fields)) {
      // Its row was undone on another phone, so the one to compare it with is the round saved after that.
      change(round.id, { fields: `${withKey(round.fields, inPlace)}` }, inPlace + 1);
      return refreshed;
    }
    stoppedAt = round.id;
    // Whatever the player has open stays. The notice offers to ask later.
    if (!dialog.open) {
      swap(answer, "#dialog");
      asking = round.id;
    }
    return refreshed;
  }
  if (answer?.status === 200) change(round.id, null);
  return take(answer);
}

async function sendBid() {
  bidChanged = false;
  const fields = draft();
  if (!fields.has("row") || (bidWaited && state.server.dataset.next?.includes("contract="))) return true;
  const answer = await request(`${url}/bid`, fields);
  if (answer?.status === 422) return refresh(); // the rules have changed under it
  state.bidShared = Boolean(answer) && !bidChanged;
  if (!answer) bidChanged = bidWaited = true;
  // An emptied panel follows the open bid again, now that the server has dropped the old one.
  else if (!choicesIn(draft()).length && !bidChanged) setDraft("");
  return take(answer);
}

function nextStep() {
  const [head] = queue();
  if (inDoubt) return refresh;
  if (head && head.id !== stoppedAt) return () => send(head);
  if (bidChanged && !head) return sendBid;
  if (announced && isLater(announced, state.server.dataset.stamp ?? "")) return refresh;
}

export async function sync() {
  if (running) return;
  running = true;
  clearTimeout(retry);
  for (let step = nextStep(); step; step = nextStep()) {
    if (!(await step().catch(reportError))) {
      inDoubt = true;
      retry = setTimeout(sync, RETRY_MS);
      break;
    }
    const [head] = queue();
    if (!head) state.holding = false;
    if (!head || head.id === stoppedAt) state.trouble = head ? { id: "stopped" } : null;
    render();
  }
  running = state.holding = false;
  render();
}

/** @param {string} stamp the table's newest change, or empty if that is not known */
export function catchUp(stamp) {
  announced = stamp;
  inDoubt ||= !stamp;
  sync();
}

export function shareBid() {
  bidChanged = true;
  bidWaited = Boolean(state.trouble) && draft().has("contract");
  state.bidShared = false;
  if (!state.trouble) sync();
}

/** Sends the round that stopped the queue again, as it now is. */
export function resume() {
  stoppedAt = 0;
  if (state.trouble?.id === "stopped") state.trouble = null;
  sync();
}

addEventListener("offline", () => catchUp(""));
addEventListener("online", () => catchUp(""));
