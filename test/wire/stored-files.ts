import { createServices } from "../../src/games/services.ts";
import { readPuzzles, readWheel } from "../../src/packs/read/index.ts";
import { Adapter, type Entry, type KeyMatch } from "../../src/store/backend.ts";
import { createPrivateFile } from "../../src/store/files.ts";
import { parseStoreUrl } from "../../src/store/location.ts";
import { openBackend } from "../../src/store/open.ts";
import { SqliteDatabase } from "../../src/store/sqlite-worker.ts";
import { Store } from "../../src/store/store.ts";
import { InFlight } from "../../src/support/in-flight.ts";
import { createLog } from "../../src/support/log.ts";
import type { BotProcess, file } from "../stand-in/index.ts";

const READERS = { puzzles: readPuzzles, wheel: readWheel };

/** SQLite without a thread of its own, which would take longer to start than most tests to run. */
class DirectSqlite extends Adapter {
  readonly #database: SqliteDatabase;

  constructor(path: string, key: string | undefined) {
    super();
    createPrivateFile(path);
    this.#database = new SqliteDatabase({ path, readOnly: false, key });
  }

  protected async read(keys: string[]) {
    return this.#database.get(keys);
  }

  protected async write(entries: Entry[]) {
    const [removed = "No result"] = this.#database.write([entries]);
    if (typeof removed === "string") throw new Error(removed);
    return removed;
  }

  async keys(match: KeyMatch, cursor: string | undefined) {
    return this.#database.keys(match, cursor);
  }

  async disconnect() {
    this.#database.close();
  }
}

/**
 * Puts a pack and a wheel, both named "test", in the store of a bot that has yet to start. That
 * leaves what an upload would, without the second that starting the reader's threads takes.
 */
export async function storeFiles(
  { env }: BotProcess,
  scopeId: string,
  files: Record<keyof typeof READERS, ReturnType<typeof file> | null>,
) {
  const uploads = [];
  for (const kind of ["puzzles", "wheel"] as const) {
    const given = files[kind];
    if (!given) continue;
    const reading = await READERS[kind](
      { name: given.name, bytes: given.data },
      { serverLanguage: "en" },
    );
    if (!reading.ok) throw new Error(`Bad ${kind}: ${JSON.stringify(reading.problems)}`);
    uploads.push({ kind, name: "test", entries: reading.entries, language: reading.language });
  }
  if (uploads.length === 0) return;
  const location = parseStoreUrl(env.STORE_URL ?? "");
  const options = { deadlineMs: 60_000 };
  const backend =
    location.type === "sqlite"
      ? new DirectSqlite(location.path, env.STORE_KEY)
      : await openBackend(location, options);
  const store = new Store(backend, options);
  const inFlight = new InFlight(console.error);
  const thinker = { decide: async () => null };
  const { library } = createServices({ store, log: createLog("silent"), inFlight, thinker });
  await library.load({ scopeId, isManager: true }, uploads, { replace: false });
  await inFlight.settled();
  await store.close();
}
