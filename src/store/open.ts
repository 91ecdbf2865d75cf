import { messageOf } from "../support/error-message.ts";
import type { Log } from "../support/log.ts";
import { SetupError } from "../support/setup-error.ts";
import type { Backend, CopyableBackend } from "./backend.ts";
import { checkReadable } from "./files.ts";
import { PROBE_KEY } from "./keys.ts";
import { type Location, parseStoreUrl, type RedisLocation, type StoreConfig } from "./location.ts";
import { newLock, type ShardLock, type ShardSet, StoreInUse } from "./shard-lock.ts";
import { openSqlite } from "./sqlite.ts";
import { DEFAULT_DEADLINE_MS, Store, type StoreOptions } from "./store.ts";

const WATCH_EVERY_MS = 5000;

export interface OpenOptions extends StoreOptions {
  key?: string | undefined;
}

/** Opens a store without locking any shards. Throws a `SetupError`, with the fix, if it cannot. */
export async function openStore(url: string, options: OpenOptions = {}): Promise<Store> {
  return new Store(await openBackend(parseStoreUrl(url), options), options);
}

export async function openBackend(
  location: Location,
  options: OpenOptions & { readOnly?: boolean },
): Promise<CopyableBackend> {
  const { readOnly = false, deadlineMs = DEFAULT_DEADLINE_MS, key } = options;
  if (location.type === "sqlite") return openSqlite({ path: location.path, readOnly, key });
  const { openRedis } = await import("./redis.ts");
  return openRedis(location, { readOnly, deadlineMs });
}

export interface LockedStore {
  store: Store;
  /** Rejects with a `SetupError` if another bot takes the shards over. The bot must then stop. */
  lockLost: Promise<never>;
}

/** Throws `StoreInUse` if another bot is running any of the same servers on it. */
export async function openBotStore(
  config: StoreConfig,
  shards: ShardSet,
  log: Log,
): Promise<LockedStore> {
  const location = parseStoreUrl(config.storeUrl);
  if (location.type === "redis") await refuseLossyRedis(location, config, log);
  return openLocked(config, newLock(shards), log);
}

/** For a command that writes to any server. Throws `StoreInUse` while a bot is running on it. */
export async function openStoreExclusively(config: StoreConfig, log: Log): Promise<Store> {
  const location = parseStoreUrl(config.storeUrl);
  if (location.type === "sqlite") checkReadable(location.path);
  try {
    return (await openLocked(config, newLock({ shards: [0], shardCount: 1 }), log)).store;
  } catch (error) {
    if (error instanceof StoreInUse) {
      error.message = `A bot is running on ${error.holder}. Stop the bot first, then try again.`;
    }
    throw error;
  }
}

async function openLocked(config: StoreConfig, lock: ShardLock, log: Log): Promise<LockedStore> {
  const location = parseStoreUrl(config.storeUrl);
  let onLost: (error: SetupError) => void = () => {};
  const lockLost = new Promise<never>((_, reject) => {
    onLost = reject;
  });
  // It can reject before the caller awaits it.
  lockLost.catch(() => {});
  const backend =
    location.type === "sqlite"
      ? await openLockedSqlite(location.path, config.storeKey, lock, log)
      : await openLockedRedis(location, lock, log, onLost);
  return { store: new Store(backend), lockLost };
}

async function openLockedSqlite(
  path: string,
  key: string | undefined,
  lock: ShardLock,
  log: Log,
): Promise<Backend> {
  const backend = await openSqlite({ path, readOnly: false, key }, { lock, log });
  backend.once("disconnect", watch(backend, log));
  if (lock.shards.length < lock.shardCount) {
    log.warn(
      "Several processes need Redis. If they share an SQLite file, a rare race in SQLite can " +
        "damage it. Run all of the shards in one process, or see Migration in docs/storage.md",
    );
  }
  return backend;
}

/** Logs a file that is deleted or damaged, even while nobody plays. Returns the way to stop. */
function watch(backend: Backend, log: Log): () => void {
  let reported: string | undefined;
  const check = async (): Promise<void> => {
    try {
      await backend.get(PROBE_KEY);
      if (reported) log.info("The store is back");
      reported = undefined;
    } catch (error) {
      if (!(error instanceof SetupError) || error.message === reported) return;
      reported = error.message;
      log.error(reported);
    }
  };
  const timer = setInterval(check, WATCH_EVERY_MS).unref();
  return () => clearInterval(timer);
}

async function openLockedRedis(
  location: RedisLocation,
  shardLock: ShardLock,
  log: Log,
  onLost: (error: SetupError) => void,
): Promise<Backend> {
  const { openRedis } = await import("./redis.ts");
  const { RedisLock } = await import("./redis-lock.ts");
  const onUnavailable = (cause: string): void =>
    log.warn(
      { cause },
      "Nothing stops a second bot on these shards. Give Redis's user the permissions in docs/storage.md",
    );
  const lock = new RedisLock(shardLock, location.name, { onUnavailable, onLost });
  const options = { readOnly: false, deadlineMs: DEFAULT_DEADLINE_MS, lock };
  const backend = await openRedis(location, options);
  backend.keepErasing((error) =>
    log.warn(
      { cause: messageOf(error) },
      "Deleted data stays in Redis's log until Redis rewrites it. See Deleted data in docs/storage.md",
    ),
  );
  return backend;
}

async function refuseLossyRedis(
  location: RedisLocation,
  { allowRedisDataLoss }: StoreConfig,
  log: Log,
): Promise<void> {
  const { checkRedisSettings } = await import("./redis-settings.ts");
  for (const warning of await checkRedisSettings(location, allowRedisDataLoss)) log.warn(warning);
}
