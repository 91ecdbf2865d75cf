import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import keyvTestSuite from "@keyv/test-suite";
import { Keyv } from "keyv";
import * as vitest from "vitest";
import { SqliteAdapter } from "../../src/store/sqlite.ts";
import { SqliteThread } from "../../src/store/sqlite-thread.ts";

const folder = mkdtempSync(join(tmpdir(), "wof-keyv-"));
const thread = new SqliteThread({ path: join(folder, "suite.sqlite"), readOnly: false });

vitest.afterAll(async () => {
  await thread.close();
  rmSync(folder, { recursive: true });
});

keyvTestSuite(vitest, Keyv, () => new SqliteAdapter(thread));
