import { existsSync, readdirSync, rmSync } from "node:fs";
import { join, parse } from "node:path";
import type { Log } from "../support/log.ts";
import { DAY, HOUR, MINUTE } from "../support/time.ts";
import { backUp } from "./backup.ts";
import { renameDurably } from "./files.ts";
import { parseStoreUrl, type StoreConfig } from "./location.ts";

/** Leaves the first minute to the games that are being loaded. */
const FIRST_CHECK_MS = MINUTE;
const CHECK_EVERY_MS = HOUR;

/** One backup of an SQLite store for each day (UTC), in a folder beside it. */
export class DailyBackups {
  readonly #storePath: string;
  readonly #folder: string;
  readonly #prefix: string;
  readonly #key: string | undefined;
  readonly #days: number;

  constructor(storePath: string, key: string | undefined, days: number) {
    const { dir, name } = parse(storePath);
    this.#storePath = storePath;
    this.#folder = join(dir, "daily-backups");
    this.#prefix = `${name}-`;
    this.#key = key;
    this.#days = days;
  }

  /** Old backups are deleted only once today's is made, so a damaged store costs none. */
  async update(): Promise<void> {
    if (this.#days === 0) return;
    const today = join(this.#folder, `${this.#prefix}${dateOf(Date.now())}.sqlite`);
    if (!existsSync(today)) await backUp(`sqlite://${this.#storePath}`, today, this.#key);
    const expired = dateOf(Date.now() - this.#days * DAY);
    for (const { path, date, isWhole } of this.#list()) {
      if (date <= expired || !isWhole) rmSync(path, { force: true });
    }
  }

  /** Encrypts the backups from before the store had a key. */
  async encryptPlain(): Promise<void> {
    if (!this.#key) return;
    const { isPlain } = await import("./sqlite-encryption.ts");
    for (const { path, isWhole } of this.#list()) {
      if (!isWhole || !isPlain(path)) continue;
      const copy = `${path}.encrypted`;
      rmSync(copy, { force: true });
      await backUp(`sqlite://${path}`, copy, this.#key);
      renameDurably(copy, path);
    }
  }

  /** With what an interrupted backup left behind. */
  #list(): { path: string; date: string; isWhole: boolean }[] {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
    return names.flatMap((name) => {
      const rest = name.startsWith(this.#prefix) ? name.slice(this.#prefix.length) : "";
      const [, date, suffix] =
        /^(\d{4}-\d\d-\d\d)\.sqlite(\.encrypted|\..+\.partial(?:-journal)?)?$/.exec(rest) ?? [];
      return date ? { path: join(this.#folder, name), date, isWhole: !suffix } : [];
    });
  }
}

/** Keeps the backups up to date until the returned function is called. Redis has none. */
export function keepDailyBackups(
  { storeUrl, storeKey, backupDays }: StoreConfig & { backupDays: number },
  log: Log,
): () => void {
  const location = parseStoreUrl(storeUrl);
  if (location.type !== "sqlite") return () => {};
  const backups = new DailyBackups(location.path, storeKey, backupDays);
  let work = backups
    .encryptPlain()
    .catch((error: unknown) => log.error({ error }, "A daily backup could not be encrypted"));
  const update = (): void => {
    work = work
      .then(() => backups.update())
      .catch((error: unknown) => log.error({ error }, "The daily backup failed"));
  };
  const timers = [setTimeout(update, FIRST_CHECK_MS), setInterval(update, CHECK_EVERY_MS)];
  return () => timers.forEach(clearTimeout);
}

function dateOf(instant: number): string {
  return new Date(instant).toISOString().slice(0, 10);
}
