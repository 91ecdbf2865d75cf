import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { NAMESPACE } from "../../src/store/keyv.ts";
import { openStore } from "../../src/store/open.ts";
import { connect } from "../../src/store/sqlite-encryption.ts";
import { startRedis } from "../support/redis.ts";

/** A committed change to one record. */
export interface Write {
  key: string;
  /** Left as text, which takes far less room. A removal has none. */
  stored: string | null | undefined;
  at: number;
}

/** A store that keeps its own list of every write, without the bot's help or knowledge. */
export interface JournalledStore {
  url: string;
  key?: string;
  redis?: Awaited<ReturnType<typeof startRedis>>;
  /** The present moment, on the scale of a write's `at`. */
  now(): number;
  writes(): Write[];
  remove(): Promise<void>;
}

const UNIX_MS = "round((julianday('now') - 2440587.5) * 86400000)";

/** Triggers fill the journal, so an entry is committed or lost together with its write. */
export async function journalledSqlite(key?: string): Promise<JournalledStore> {
  const folder = mkdtempSync(join(tmpdir(), "wof-soak-"));
  const path = join(folder, "wof.sqlite");
  const url = `sqlite://${path}`;
  await (await openStore(url, { deadlineMs: 60_000, key })).close();
  const trigger = (event: string, row: string) =>
    `CREATE TRIGGER on_${event} AFTER ${event} ON keyv
     BEGIN INSERT INTO journal VALUES (${row}, ${UNIX_MS}); END;`;
  const setUp = connect(path, key);
  setUp.exec(`CREATE TABLE journal (key TEXT, value TEXT, at REAL);
    ${trigger("insert", "new.key, new.value")}
    ${trigger("update", "new.key, new.value")}
    ${trigger("delete", "old.key, NULL")}`);
  // A connection left open would spare the bot from recovering the file after each kill.
  setUp.close();

  return {
    url,
    key,
    now: Date.now,
    writes() {
      const database = connect(path, key);
      const rows = database.prepare("SELECT key, value, at FROM journal ORDER BY rowid").raw();
      const found = rows.all() as [string, string | null, number][];
      database.close();
      return found.map(([key, stored, at]) => ({ key, stored, at }));
    },
    remove: async () => rmSync(folder, { recursive: true, force: true }),
  };
}

/** The append-only file is the journal, and its length is the time. */
export async function journalledRedis(): Promise<JournalledStore> {
  const folder = mkdtempSync(join(tmpdir(), "wof-soak-"));
  const redis = await startRedis({ dir: folder, "auto-aof-rewrite-percentage": "0" });
  const name = readdirSync(folder, { recursive: true, encoding: "utf8" }).find((it) =>
    /(appendonly|incr)\.aof$/.test(it),
  );
  if (!name) throw new Error("redis-server made no append-only file.");
  const path = join(folder, name);
  const prefix = `${NAMESPACE}:`;

  return {
    url: redis.url,
    redis,
    now: () => statSync(path).size,
    writes: () =>
      [...commandsIn(readFileSync(path))].flatMap(({ words: [verb = "", key = "", value], at }) =>
        /^(SET|DEL)$/i.test(verb) && key.startsWith(prefix)
          ? [{ key: key.slice(prefix.length), stored: value, at }]
          : [],
      ),
    async remove() {
      await redis.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Each command is `*COUNT`, then `$LENGTH` and the bytes of each word, all on lines. */
function* commandsIn(log: Buffer) {
  let at = 0;
  const readNumber = () => {
    const start = at + 1;
    at = log.indexOf("\r\n", start) + 2;
    if (at < start) throw new Error("The append-only file ends in the middle of a command.");
    return Number(log.toString("latin1", start, at - 2));
  };
  const readWord = () => {
    const length = readNumber();
    at += length + 2;
    return log.toString("utf8", at - length - 2, at - 2);
  };
  while (at < log.length) {
    const words = Array.from({ length: readNumber() }, readWord);
    yield { words, at };
  }
}

export function dataIn({ stored }: Write): unknown {
  return stored ? JSON.parse(stored).value.data : undefined;
}
