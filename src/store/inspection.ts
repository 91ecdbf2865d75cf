import { messageOf } from "../support/error-message.ts";
import { allKeys, type CopyableBackend, chunks } from "./backend.ts";
import { StoreUnavailable } from "./errors.ts";
import { checkWritable } from "./files.ts";
import { PROBE_KEY } from "./keys.ts";
import { deserialize } from "./keyv.ts";
import { type Location, parseStoreUrl, type StoreConfig } from "./location.ts";
import { openSqlite } from "./sqlite.ts";
import { DEFAULT_DEADLINE_MS, Store } from "./store.ts";

/** Small, because a record can be a pack of several megabytes. */
const CHUNK_SIZE = 50;

export interface Inspection<T> {
  name: string;
  /** What `read` returned, unless the store is still to be created. */
  found: T | undefined;
  /** The keys of records, of any kind, whose text is not a record at all. */
  garbled: string[];
  /** Warnings about its settings, each with its fix. */
  risks: string[];
}

/**
 * Checks that a bot could use a store, even one that a bot is using, and changes nothing in it.
 * Throws a `SetupError` or `StoreUnavailable` if none could.
 */
export async function inspectStore<T>(
  config: StoreConfig,
  read: (store: Store) => Promise<T>,
): Promise<Inspection<T>> {
  const location = parseStoreUrl(config.storeUrl);
  const { name } = location;
  if (location.type === "sqlite" && !checkWritable(location.path)) {
    return { name, found: undefined, garbled: [], risks: [] };
  }
  const { backend, checkWrites, findRisks } = await open(location, config);
  const store = new Store(backend);
  try {
    await checkWrites(store);
    const found = await read(store);
    return { name, found, garbled: await garbledKeys(backend), risks: await findRisks() };
  } finally {
    await store.close();
  }
}

interface InspectedStore {
  backend: CopyableBackend;
  checkWrites(store: Store): Promise<void>;
  findRisks(): Promise<string[]>;
}

async function open(location: Location, config: StoreConfig): Promise<InspectedStore> {
  if (location.type === "sqlite") {
    const key = config.storeKey;
    const backend = await openSqlite({ path: location.path, readOnly: true, key });
    const risks =
      key && !backend.isEncrypted
        ? ["It is not encrypted yet. Restart the bot to encrypt it."]
        : [];
    return { backend, checkWrites: () => backend.checkUnlocked(), findRisks: async () => risks };
  }
  const { openRedis } = await import("./redis.ts");
  const { checkLockPermissions, checkRedisSettings } = await import("./redis-settings.ts");
  return {
    backend: await openRedis(location, { readOnly: false, deadlineMs: DEFAULT_DEADLINE_MS }),
    checkWrites: (store) => store.commit([{ key: PROBE_KEY, value: undefined }]),
    findRisks: async () => [
      ...(await checkRedisSettings(location, config.allowRedisDataLoss)),
      ...(await checkLockPermissions(location)),
    ],
  };
}

/** SQLite keeps no checksums, so damage within a value shows only here. */
async function garbledKeys(backend: CopyableBackend): Promise<string[]> {
  try {
    const keys = await allKeys((cursor) => backend.keys({ prefix: "", infix: "" }, cursor));
    const garbled: string[] = [];
    for (const chunk of chunks(keys, CHUNK_SIZE)) {
      const texts = await backend.getMany(chunk);
      garbled.push(...chunk.filter((_, index) => isGarbled(texts[index])));
    }
    return garbled;
  } catch (cause) {
    throw new StoreUnavailable(`The store is unavailable: ${messageOf(cause)}`, { cause });
  }
}

function isGarbled(text: unknown): boolean {
  return typeof text === "string" && deserialize(text).value === null;
}
