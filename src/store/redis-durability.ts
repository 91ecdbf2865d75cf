import { createClient } from "@keyv/redis";
import { within } from "../support/time.ts";
import type { RedisLocation } from "./location.ts";

const WAIT_MS = 3000;

/** The settings with which Redis keeps every write that it has acknowledged. */
const DURABLE: Readonly<Record<string, string>> = {
  appendonly: "yes",
  appendfsync: "always",
  "no-appendfsync-on-rewrite": "no",
  "maxmemory-policy": "noeviction",
};

/** The redis.conf lines that a server lacks, or null if it hides CONFIG, as hosts often do. */
export async function missingDurability({ url }: RedisLocation): Promise<string[] | null> {
  const client = createClient({ url, socket: { reconnectStrategy: false } });
  client.on("error", () => {});
  const read = async (): Promise<string[]> => {
    await client.connect();
    const missing: string[] = [];
    for (const [name, wanted] of Object.entries(DURABLE)) {
      if ((await client.configGet(name))[name] !== wanted) missing.push(`${name} ${wanted}`);
    }
    return missing;
  };
  try {
    return await within(WAIT_MS, "Redis", read());
  } catch {
    return null;
  } finally {
    if (client.isOpen) client.destroy();
  }
}
