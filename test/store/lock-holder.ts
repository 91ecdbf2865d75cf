// A process for tests to kill or freeze: `lock-holder.ts URL`. It locks the only shard, writes for as
// long as it may, and prints what happens to it.
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { openBotStore } from "../../src/store/open.ts";
import { defineRecord, put } from "../../src/store/record.ts";
import { createLog } from "../../src/support/log.ts";

const notes = defineRecord({ kind: "note", version: 1, schema: z.string() });
const share = { shards: [0], shardCount: 1 };
const { store, lockLost } = await openBotStore(
  { storeUrl: process.argv[2] ?? "" },
  share,
  createLog("silent"),
);
console.log("locked");
lockLost.catch((error) => console.log(error.message));
for (;;) {
  await store.commit([put(notes.at("1", "a"), "holder")]).catch(() => {});
  await sleep(20);
}
