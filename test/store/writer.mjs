// A process for tests to kill: `writer.mjs URL SERVER_ID [RECORD_BYTES]`. Each of its lanes commits
// a rising number to a pair of records, and prints what became of each commit.
import { writeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { openStore } from "../../dist/src/store/open.js";
import { defineRecord, put } from "../../dist/src/store/record.js";

const [url = "", scopeId = "", bytes = "1500"] = process.argv.slice(2);
const notes = defineRecord({ kind: "note", version: 1, schema: z.string() });
const store = await openStore(url, { deadlineMs: 500 });

async function writeForever(lane) {
  const pair = [notes.at(scopeId, lane, "left"), notes.at(scopeId, lane, "right")];
  for (let count = 1; ; count++) {
    try {
      await store.commit(pair.map((slot) => put(slot, String(count).padEnd(Number(bytes)))));
      writeSync(1, `saved ${lane} ${count}\n`);
    } catch (error) {
      writeSync(1, `${error}\n`);
      await sleep(20);
    }
  }
}

await Promise.all(["a", "b", "c", "d"].map(writeForever));
