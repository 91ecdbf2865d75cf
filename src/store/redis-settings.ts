import { createClient, type RedisClientType } from "@keyv/redis";
import { SetupError } from "../support/setup-error.ts";
import type { RedisLocation } from "./location.ts";
import { explainRedisError, withRedisTimeout } from "./redis-connection.ts";
import { LOCK_PREFIX } from "./redis-lock.ts";

const TIMEOUT_MS = 5000;

/** The settings with which Redis keeps every write that it has acknowledged. */
const DURABLE: Readonly<Record<string, string>> = {
  appendonly: "yes",
  appendfsync: "always",
  "no-appendfsync-on-rewrite": "no",
  "maxmemory-policy": "noeviction",
};

/** Throws a `SetupError` if Redis can lose moves, unless that is allowed. Returns any warnings. */
export async function checkRedisSettings(
  location: RedisLocation,
  allowDataLoss = false,
): Promise<string[]> {
  const settings = await withClient(location, readSettings);
  const names = Object.keys(DURABLE);
  const wrong = names.filter((name) => settings[name] && settings[name] !== DURABLE[name]);
  if (wrong.length > 0) {
    const found = wrong.map((name) => `${name} ${settings[name]}`).join(", ");
    const problem = `Redis at ${location.name} can lose moves, because it has ${found}.\n${howToFix(wrong)}`;
    if (allowDataLoss) return [problem];
    throw new SetupError(`${problem}\nTo run on it as it is, set REDIS_ALLOW_DATA_LOSS=true.`);
  }
  if (names.every((name) => settings[name])) return [];
  return ["Redis would not show its persistence settings. Compare them with docs/storage.md."];
}

/** Hosting services often disable CONFIG, but INFO shows two of the settings. */
async function readSettings(client: RedisClientType): Promise<Record<string, string | undefined>> {
  const [info, ...settings] = await Promise.all([
    client.info().catch(() => ""),
    ...Object.keys(DURABLE).map((name) => client.configGet(name).catch(() => ({}))),
  ]);
  const aofEnabled = /^aof_enabled:(\d)/m.exec(info)?.[1];
  const fromInfo = {
    appendonly: aofEnabled && (aofEnabled === "1" ? "yes" : "no"),
    "maxmemory-policy": /^maxmemory_policy:(\S+)/m.exec(info)?.[1],
  };
  return Object.assign(fromInfo, ...settings);
}

function howToFix(names: string[]): string {
  const settings = names.map((name) => `${name} ${DURABLE[name]}`);
  const wait = [
    "Wait until `redis-cli INFO persistence` shows aof_rewrite_in_progress:0,",
    "aof_rewrite_scheduled:0 and aof_last_bgrewrite_status:ok. If you edit redis.conf and restart",
    "before that, Redis comes up empty.",
  ];
  return [
    "While Redis is running, give it:",
    ...settings.map((setting) => `  redis-cli CONFIG SET ${setting}`),
    ...(names.includes("appendonly") ? wait : []),
    "Then put the same in redis.conf:",
    ...settings.map((setting) => `  ${setting}`),
  ].join("\n");
}

/** Tries each command that a shard lock needs, on a channel that locks nothing. Returns warnings. */
export function checkLockPermissions(location: RedisLocation): Promise<string[]> {
  const channel = `${LOCK_PREFIX}trial`;
  return withClient(location, async (client) => {
    await client.pubSubChannels(channel);
    await client.publish(channel, "");
    await client.subscribe(channel, () => {});
    return [];
  }).catch(() => [
    "Nothing stops a second bot on the same shards. Give its user the permissions in docs/storage.md.",
  ]);
}

async function withClient<T>(
  { url, name }: RedisLocation,
  work: (client: RedisClientType) => Promise<T>,
): Promise<T> {
  const client: RedisClientType = createClient({ url, socket: { reconnectStrategy: false } });
  client.on("error", () => {});
  const run = async (): Promise<T> => {
    await client.connect();
    await client.ping();
    return work(client);
  };
  try {
    return await withRedisTimeout(run(), TIMEOUT_MS);
  } catch (error) {
    throw explainRedisError(name, error);
  } finally {
    if (client.isOpen) client.destroy();
  }
}
