import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import keyvTestSuite from "@keyv/test-suite";
import { Keyv } from "keyv";
import * as vitest from "vitest";
import { SqliteAdapter } from "../../src/store/sqlite.ts";

const folder = mkdtempSync(join(tmpdir(), "wof-keyv-"));
// A test uses at most two at once. They are reused, since each starts a thread.
const file = { path: join(folder, "suite.sqlite"), readOnly: false };
const adapters = [new SqliteAdapter(file), new SqliteAdapter(file)];
let made = 0;

vitest.afterAll(async () => {
  await Promise.all(adapters.map((adapter) => adapter.disconnect()));
  rmSync(folder, { recursive: true });
});

keyvTestSuite(vitest, Keyv, () => adapters[made++ % adapters.length].removeAllListeners());
