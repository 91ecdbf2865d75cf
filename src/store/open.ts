import type { Log } from "../support/log.ts";
import { SetupError } from "../support/setup-error.ts";
import type { Backend, CopyableBackend } from "./backend.ts";
import { PROBE_KEY } from "./keys.ts";
import { type Location, parseStoreUrl, type RedisLocation, type StoreConfig } from "./location.ts";
import { type Claim, newClaim, type Share } from "./shard-lock.ts";
import { openSqlite, type SqliteAdapter } from "./sqlite.ts";
import { DEFAULT_DEADLINE_MS, Store, type StoreOptions } from "./store.ts";

const WATCH_EVERY_MS = 1000;

/** Resolves once the store is ready to serve. Otherwise throws a `SetupError` with the fix. */
export async function openStore(url: string, options: StoreOptions = {}): Promise<Store> {
  return new Store(await openBackend(parseStoreUrl(url), options), options);
}

/** For a command that writes to any server. Throws `StoreInUse` while a bot is running on it. */
export async function openStoreExclusively(config: StoreConfig, log: Log): Promise<Store> {
  return (await beginOpening(config.storeUrl).claim({ shards: [0], shardCount: 1 }, log)).store;
}

export interface ClaimedStore {
  store: Store;
  /** Rejects with a `SetupError` if another bot takes the shards over. The bot must then stop. */
  evicted: Promise<never>;
}

/** A bot's store, until the bot knows its shards. */
export interface OpeningStore {
  /** Refuses if another bot is running any of the same servers on it. */
  claim(share: Share, log: Log): Promise<ClaimedStore>;
  /** For a bot that will not claim it after all. */
  abandon(): Promise<void>;
}

/** SQLite's thread checks the whole file meanwhile, and any fault comes out at `claim`. */
export function beginOpening(url: string): OpeningStore {
  const location = parseStoreUrl(url);
  if (location.type === "redis") {
    return {
      claim: (share, log) =>
        claimWith(share, (claim, evict) => claimedRedis(location, claim, log, evict)),
      abandon: async () => {},
    };
  }
  const { path } = location;
  const opening = openSqlite({ path, readOnly: false });
  const opened = opening.catch(() => undefined);
  return {
    claim: (share, log) =>
      claimWith(share, async (claim) => claimedSqlite(await opening, path, claim, log)),
    abandon: async () => (await opened)?.disconnect(),
  };
}

async function claimWith(
  share: Share,
  claiming: (claim: Claim, evict: (error: SetupError) => void) => Promise<Backend>,
): Promise<ClaimedStore> {
  let evict: (error: SetupError) => void = () => {};
  const evicted = new Promise<never>((_, reject) => {
    evict = reject;
  });
  // It can happen before the caller has begun to listen.
  evicted.catch(() => {});
  return { store: new Store(await claiming(newClaim(share), evict)), evicted };
}

async function claimedSqlite(
  backend: SqliteAdapter,
  path: string,
  claim: Claim,
  log: Log,
): Promise<Backend> {
  try {
    const { claimSqlite } = await import("./sqlite-claim.ts");
    const { neighbours, release } = claimSqlite(path, claim);
    backend.once("disconnect", release);
    backend.once("disconnect", watch(backend, log));
    if (neighbours.length > 0 || claim.shards.length < claim.shardCount) {
      log.warn(
        "Several processes need Redis. If they share an SQLite file, a rare race in SQLite can " +
          "damage it. Run all of the shards in one process, or see Migration in docs/storage.md",
      );
    }
    return backend;
  } catch (error) {
    await backend.disconnect();
    throw error;
  }
}

/** Logs a file that is deleted or damaged, even while nobody plays. Gives the way to stop. */
function watch(backend: Backend, log: Log): () => void {
  let reported: string | undefined;
  const look = async (): Promise<void> => {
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
  const timer = setInterval(look, WATCH_EVERY_MS).unref();
  return () => clearInterval(timer);
}

async function claimedRedis(
  location: RedisLocation,
  claim: Claim,
  log: Log,
  onEvicted: (error: SetupError) => void,
): Promise<Backend> {
  const { openRedis } = await import("./redis.ts");
  const { RedisClaim } = await import("./redis-claim.ts");
  const onUnguarded = (cause: string): void =>
    log.warn(
      { cause },
      "Nothing stops a second bot on these shards. Give Redis's user the permissions in docs/storage.md",
    );
  const guard = new RedisClaim(claim, location.name, { onUnguarded, onEvicted });
  return openRedis(location, { readOnly: false, deadlineMs: DEFAULT_DEADLINE_MS, guard });
}

export async function openBackend(
  location: Location,
  options: StoreOptions & { readOnly?: boolean },
): Promise<CopyableBackend> {
  const { readOnly = false, deadlineMs = DEFAULT_DEADLINE_MS } = options;
  if (location.type === "sqlite") return openSqlite({ path: location.path, readOnly });
  const { openRedis } = await import("./redis.ts");
  return openRedis(location, { readOnly, deadlineMs });
}
