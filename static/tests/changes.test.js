// What the server's update does to the phone's copy, on a store in memory.

import assert from "node:assert/strict";
import { test } from "node:test";
import { writesFor } from "../worker/changes.js";

/** A game with a revision for each letter of its log hash. */
const changed = (id, logHash, table = 1) => ({
  listing: { id, table, trail: logHash },
  game: { id, table, log: [...logHash].map((_, at) => ({ at })) },
});

/** A phone with two games at table 1, and one at table 2. */
async function phone() {
  const texts = new Map();
  const store = {
    get: async (keys) => keys.map((key) => texts.get(key) ?? ""),
    list: async (prefix) => [...texts].filter(([key]) => key.startsWith(prefix)).map(([, text]) => text),
  };
  const self = {
    texts,
    read: (key) => JSON.parse(texts.get(key)),
    ids: (prefix) =>
      `${[...texts.keys()].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length))}`,
    async take(update, sent = new Map()) {
      const whole = { tables: [{ id: 1 }, { id: 2 }], cursors: {}, refused: {}, more: false, ...update };
      for (const [key, text] of Object.entries(await writesFor(store, whole, sent))) {
        if (text) texts.set(key, text);
        else texts.delete(key);
      }
    },
  };
  await self.take({
    games: [changed("a", "ABC"), changed("b", "AB"), changed("c", "A", 2)],
    cursors: { 1: "x.3", 2: "x.3" },
  });
  return self;
}

test("a dropped cookie erases nothing", async () => {
  const p = await phone();
  const before = new Map(p.texts);
  await p.take({ tables: null });
  assert.deepEqual(p.texts, before);
});

test("a removal erases that table's copy, but not what is waiting", async () => {
  const p = await phone();
  p.texts.set("waiting/a", "{}");
  await p.take({ tables: [{ id: 2 }], removed: [1] });
  assert.deepEqual([p.ids("game/"), p.ids("listing/"), p.ids("waiting/")], ["c", "c", "a"]);
  assert.deepEqual([p.read("tables"), p.read("progress").cursors], [[{ id: 2 }], { 2: "x.3" }]);
});

test("a game that has grown or been erased is not lost", async () => {
  const p = await phone();
  await p.take({ games: [changed("a", "ABCD")], erased: ["b"] });
  assert.deepEqual([p.ids("game/"), p.ids("lost/")], ["a,c", ""]);
});

test("after a restore the phone keeps what the server lacks, until that has it again", async () => {
  const p = await phone();
  await p.take({ restored: [1], games: [changed("a", "AX")], more: true });
  assert.equal(p.ids("lost/"), "a");
  await p.take({});
  assert.deepEqual([p.ids("lost/"), p.ids("game/")], ["a,b", "a,b,c"]);
  assert.deepEqual([p.read("lost/a").seen, p.read("game/a").log.length, p.read("listing/b").missing], [3, 2, true]);

  await p.take({ games: [changed("b", "AB"), changed("a", "AXY")] });
  assert.deepEqual([p.ids("lost/"), p.read("listing/b").missing], ["a", undefined]);
});

test("a game that comes in a later part of a restore is not lost", async () => {
  const p = await phone();
  await p.take({ restored: [1], games: [changed("a", "ABC")], more: true });
  await p.take({ games: [changed("b", "AB")] });
  assert.equal(p.ids("lost/"), "");
});

test("a game stops waiting only if it has arrived as it now is", async () => {
  const p = await phone();
  const sent = new Map(["a", "b", "c"].map((id) => [`waiting/${id}`, '{"seen":1}']));
  for (const [key, text] of sent) p.texts.set(key, text);
  p.texts.set("waiting/b", '{"seen":1,"more":1}');
  await p.take({ arrived: ["a", "b"], refused: { c: "No." } }, sent);
  assert.deepEqual([p.ids("waiting/"), p.read("waiting/c").refused], ["b,c", "No."]);
});
