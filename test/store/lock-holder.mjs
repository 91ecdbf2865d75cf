// A process for tests to kill or freeze: `lock-holder.mjs URL`. It locks the only shard, writes for as
// long as it may, and prints what happens to it.
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { openBotStore } from "../../dist/src/store/open.js";
import { defineRecord, put } from "../../dist/src/store/record.js";
import { createLog } from "../../dist/src/support/log.js";

const notes = defineRecord({ kind: "note", version: 1, schema: z.string() });
const shards = { shards: [0], shardCount: 1 };
const { store, lockLost } = await openBotStore(
  { storeUrl: process.argv[2] ?? "" },
  shards,
  createLog("silent"),
);
console.log("locked");
lockLost.catch((error) => console.log(error.message));
for (;;) {
  await store.commit([put(notes.at("1", "a"), "holder")]).catch(() => {});
  await sleep(20);
}
