// The state machine and the outbox, with a scripted server and no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as pace from "../js/play/taptiming.js";
import { RETRY_MS, stateAfter } from "../js/sync/connection.js";
import * as outbox from "../js/sync/outbox.js";
import { createSync, TAPPING_MS } from "../js/sync/tasks.js";

const fields = (query) => new URLSearchParams(query);
const X = "contract=0:9&partner=1&tricks-2=2&tricks-3=1";

let games = 0;

/** A phone on a game whose log is 1 long. Each request waits until the test answers it. */
function phone(t) {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const game = `/games/${++games}`;
  const asked = [];
  let next = fields("row=r1&under=start&changes=1");
  const page = {
    request: (url, body) => new Promise((resolve) => asked.push({ to: url.replace(game, "") || "/", body, resolve })),
    details: ["partner", "suit", "called"],
    next: () => next,
    isBehind: () => false,
    take: (response) => {
      next = response.screen;
    },
    changed() {},
  };
  const sync = createSync(game, page);
  return {
    game,
    page,
    sync,
    asked,
    sees: (query) => {
      next = fields(query);
    },
    saves: (round) => outbox.add(game, fields(`${round}&${next}`)),
    taps: (choices) => outbox.setDraft(game, fields(`${next}&${choices}&at=${Date.now()}`)),
    /** Answers the request that is out, which must be to a path, and returns what it sent. */
    async responds(to, status, verdict = "current", nextFields = `${next}`) {
      const request = asked.shift();
      assert.equal(request?.to, to);
      const screen = fields(nextFields);
      const headers = new Headers({ "Amerikaner-Draft": verdict, "Amerikaner-Next": outbox.hiddenFieldsIn(screen) });
      request.resolve(status ? { status, headers, screen } : null);
      await new Promise(setImmediate);
      return request.body;
    },
  };
}

test("each answer leads to one state", () => {
  const states = {
    200: "online",
    403: "refused",
    413: "refused",
    422: "refused",
    404: "gone",
    429: "offline",
    507: "offline",
  };
  for (const [status, state] of Object.entries(states)) assert.equal(stateAfter({ status: Number(status) }), state);
  assert.equal(stateAfter(null), "offline");
});

test("with no answer it tries again, with the same IDs and all that has been entered since", async (t) => {
  const p = phone(t);
  p.saves(X);
  p.sync.connection.wake();
  const first = await p.responds("/push", null);
  assert.equal(p.sync.connection.state, "offline");
  p.saves("contract=redeal");
  t.mock.timers.tick(RETRY_MS);
  const second = await p.responds("/push", 200);
  assert.deepEqual(second.getAll("entry").slice(0, 1), first.getAll("entry"));
  assert.equal(second.getAll("entry").length, 2);
  assert.deepEqual([p.sync.connection.state, outbox.entriesOf(p.game), p.asked], ["online", [], []]);
});

test("a round that is saved while a push is out goes again with it", async (t) => {
  const p = phone(t);
  p.saves(X);
  p.sync.connection.wake();
  p.saves("contract=redeal");
  await p.responds("/push", 200);
  assert.equal((await p.responds("/push", 200)).getAll("entry").length, 2);
  assert.deepEqual(outbox.entriesOf(p.game), []);
});

for (const [status, state] of [
  [403, "refused"],
  [413, "refused"],
  [422, "refused"],
  [404, "gone"],
]) {
  test(`after a ${status} the outbox stays, and is not sent again by itself`, async (t) => {
    const p = phone(t);
    p.saves(X);
    p.sync.connection.wake();
    await p.responds("/push", status);
    if (state === "refused") await p.responds("/", 200);
    t.mock.timers.tick(10 * RETRY_MS);
    assert.deepEqual([p.sync.connection.state, outbox.activeEntries(p.game).length, p.asked], [state, 1, []]);
    assert.ok(outbox.waitingGames().includes(p.game));
  });
}

test("a round that is taken back is sent with its undo, and can be put back as it was", async (t) => {
  const p = phone(t);
  p.saves(X);
  outbox.takeBack(p.game);
  assert.deepEqual(outbox.activeEntries(p.game), []);
  p.sync.connection.wake();
  const [round, undo] = (await p.responds("/push", 200, "current", "changes=3")).getAll("entry").map(fields);
  assert.equal(undo.get("undo"), round.get("id"));
  outbox.putBack(p.game);
  const [again] = outbox.activeEntries(p.game);
  assert.equal(outbox.fieldsIn(again).get("changes"), "1");
  assert.notEqual(again.id, round.get("id"));
});

for (const [verdict, draftChanges, unsent] of [
  ["current", "2", 0],
  ["spent", null, 0],
  ["rival", null, 1],
  ["overtaken", "1", 0],
  ["interrupted", "1", 0],
]) {
  test(`a draft that is ${verdict}`, async (t) => {
    const p = phone(t);
    p.taps(X);
    p.sees("row=r2&under=start&changes=2");
    p.sync.connection.wake();
    assert.deepEqual(p.asked, [], "someone who is still tapping is left alone");
    t.mock.timers.tick(TAPPING_MS);
    assert.match((await p.responds("/push", 200, verdict)).get("draft"), /contract/);
    assert.equal(outbox.draftOf(p.game).get("changes"), draftChanges);
    assert.equal(p.asked.length, unsent);
    assert.equal(p.sync.judgement()?.verdict, draftChanges === "1" ? verdict : undefined);
  });
}

test("a verdict on a draft does not drop what has been tapped since", async (t) => {
  const p = phone(t);
  p.taps("contract=0:9");
  p.sees("row=r2&under=start&changes=2");
  p.sync.connection.wake();
  outbox.setDraft(p.game, fields("changes=1&contract=0:10"));
  await p.responds("/push", 200, "spent");
  assert.match((await p.responds("/push", 200, "overtaken")).get("draft"), /0%3A10/);
});

test("a bid is shared and then follows the table's, but a stray tap is not shared", async (t) => {
  const p = phone(t);
  p.taps("contract=0:9&follows=true");
  p.sync.bidChanged();
  createSync(p.game, p.page).connection.wake(); // as after a reload
  assert.deepEqual(p.asked, []);
  p.taps("contract=0:9");
  p.sync.bidChanged();
  await p.responds("/bid", 200, "", "row=r1&changes=1&contract=0:9&partner=1");
  assert.equal(outbox.draftOf(p.game).get("partner"), "1");
  p.sees("row=r1&changes=1&contract=2:8");
  createSync(p.game, p.page); // as after a visit to another page
  assert.equal(outbox.draftOf(p.game).get("contract"), "2:8");
});

test("a bid that had to wait gives way to another phone's", async (t) => {
  const p = phone(t);
  p.taps("contract=0:9");
  p.sync.bidChanged();
  await p.responds("/bid", null);
  t.mock.timers.tick(RETRY_MS);
  await p.responds("/", 200, "", "row=r1&changes=1&contract=2:8");
  assert.deepEqual([p.asked, outbox.draftOf(p.game).get("contract")], [[], "0:9"]);
});

test("a draft that is kept back still says what it had seen", async (t) => {
  const p = phone(t);
  p.taps(X);
  p.sees("row=r2&under=start&changes=2");
  p.saves("choice=time");
  p.sync.connection.wake();
  assert.equal((await p.responds("/push", 200, "spent")).get("draft"), "row=r1&under=start&changes=1");
  assert.equal(outbox.draftOf(p.game).get("contract"), "0:9");
});

test("a panel that was emptied with no signal does not wipe another phone's bid", async (t) => {
  const p = phone(t);
  p.saves(X);
  p.sync.connection.wake();
  await p.responds("/push", null);
  outbox.takeBack(p.game);
  p.taps("dealt=0,1,2,3");
  p.sync.bidChanged();
  t.mock.timers.tick(RETRY_MS);
  await p.responds("/push", 200, "current", "row=r1&changes=1&contract=2:8");
  assert.deepEqual([p.asked, `${outbox.draftOf(p.game)}`], [[], ""]);
});

test("a tap is stray only just after another phone has emptied the panel", (t) => {
  t.mock.timers.enable({ apis: ["Date"] });
  pace.expectEmptied();
  pace.noteEmptied();
  assert.equal(pace.tapIsStray(), false);
  pace.noteEmptied();
  assert.equal(pace.tapIsStray(), true);
  t.mock.timers.tick(pace.STRAY_MS);
  assert.equal(pace.tapIsStray(), false);
});

test("a partner and a trump that were added to the table's bid with no signal are shared", async (t) => {
  const p = phone(t);
  p.taps("contract=0:9&partner=1&suit=spades");
  p.sync.bidChanged();
  await p.responds("/bid", null);
  t.mock.timers.tick(RETRY_MS);
  await p.responds("/", 200, "", "row=r1&changes=1&contract=0:9");
  assert.equal((await p.responds("/bid", null)).get("suit"), "spades");
});

test("a count that had to wait keeps the partner whom another phone has named", async (t) => {
  const p = phone(t);
  p.taps("contract=0:9&taps=012");
  p.sync.bidChanged();
  await p.responds("/bid", null);
  t.mock.timers.tick(RETRY_MS);
  await p.responds("/", 200, "", "row=r1&changes=1&contract=0:9&partner=1&taps=0");
  const shared = await p.responds("/bid", null);
  assert.deepEqual([shared.get("partner"), shared.get("taps")], ["1", "012"]);
});
