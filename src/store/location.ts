import localPaths, { type PlatformPath } from "node:path";
import { SetupError } from "../support/setup-error.ts";

export const DEFAULT_STORE_URL = "sqlite://data/wof.sqlite";

export interface StoreConfig {
  storeUrl: string;
  /** Encrypts an SQLite store. */
  storeKey?: string | undefined;
  allowRedisDataLoss?: boolean;
}

export interface RedisLocation {
  type: "redis";
  url: string;
  /** The URL without its user and password, safe to print. */
  name: string;
}

export type Location = { type: "sqlite"; path: string; name: string } | RedisLocation;

/** Its errors never quote the URL: in a malformed one, any part could be the password. */
export function parseStoreUrl(text: string, paths: PlatformPath = localPaths): Location {
  const [, scheme, rest = ""] = /^(sqlite|rediss?):\/\/(.*)$/i.exec(text.trim()) ?? [];
  if (scheme === undefined) {
    throw new SetupError(
      "A store's URL must begin with sqlite://, redis:// or rediss://, " +
        `as in ${DEFAULT_STORE_URL} or redis://127.0.0.1:6379.`,
    );
  }
  return scheme.toLowerCase() === "sqlite"
    ? sqliteLocation(rest, paths)
    : redisLocation(text.trim());
}

function sqliteLocation(file: string, paths: PlatformPath): Location {
  if (file === "" || file === ":memory:" || file.endsWith("/") || file.endsWith(paths.sep)) {
    throw new SetupError(`An SQLite store's URL must name a file, as in ${DEFAULT_STORE_URL}.`);
  }
  // In sqlite:///C:/x, the third slash is the URL's and not the path's.
  const path = paths.resolve(paths.sep === "\\" ? file.replace(/^\/(?=[a-z]:)/i, "") : file);
  return { type: "sqlite", path, name: path };
}

function redisLocation(text: string): Location {
  const url = readUrl(text);
  if (!url?.hostname || url.search || url.hash || !/^(\/\d*)?$/.test(url.pathname)) {
    throw new SetupError(
      "A Redis URL has the form redis://[USER:PASSWORD@]HOST[:PORT][/DATABASE_NUMBER]. " +
        "Percent-encode any of / ? # % in the password.",
    );
  }
  const database = Number(url.pathname.slice(1));
  const name = `${url.protocol}//${url.hostname}:${url.port || 6379}/${database}`;
  return { type: "redis", url: url.href, name };
}

function readUrl(text: string): URL | undefined {
  try {
    const url = new URL(text);
    // This throws on a stray percent sign, as the client would later.
    decodeURIComponent(`${url.username}:${url.password}`);
    return url;
  } catch {
    return undefined;
  }
}
