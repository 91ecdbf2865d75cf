import type { CopyableBackend } from "./backend.ts";
import { type Location, parseStoreUrl } from "./location.ts";
import { openSqlite } from "./sqlite.ts";
import { DEFAULT_DEADLINE_MS, Store, type StoreOptions } from "./store.ts";

/** Resolves once the store is ready to serve. Otherwise throws a `SetupError` with the fix. */
export async function openStore(url: string, options: StoreOptions = {}): Promise<Store> {
  return new Store(await openBackend(parseStoreUrl(url), options), options);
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
