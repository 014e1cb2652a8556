// Lets a Go test use the worker's own changes.js.
// Each input line has the stored values and an update, and each output line has the writes.

import { createInterface } from "node:readline";
import { writesFor } from "../worker/changes.js";

for await (const line of createInterface({ input: process.stdin })) {
  const { texts, update } = JSON.parse(line);
  const all = new Map(Object.entries(texts));
  const store = {
    get: async (keys) => keys.map((key) => all.get(key) ?? ""),
    list: async (prefix) => [...all].filter(([key]) => key.startsWith(prefix)).map(([, text]) => text),
  };
  process.stdout.write(`${JSON.stringify(await writesFor(store, update, all))}\n`);
}
