import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { z } from "zod";
import { SetupError } from "../support/setup-error.ts";

/** The part of the bot's servers that one process runs. */
export interface Share {
  shards: readonly number[];
  shardCount: number;
}

const claimSchema = z.object({
  since: z.string(),
  id: z.string(),
  host: z.string(),
  pid: z.number(),
  shards: z.array(z.int()),
  shardCount: z.int().positive(),
});

/**
 * A running process's word that it alone writes the servers of its shards. It rests on something
 * that ends with the process, a lock or a connection, so a crash leaves nothing to wait out.
 */
export type Claim = z.infer<typeof claimSchema>;

export function newClaim({ shards, shardCount }: Share): Claim {
  const since = new Date().toISOString();
  return {
    since,
    id: randomUUID(),
    host: hostname(),
    pid: process.pid,
    shards: [...shards],
    shardCount,
  };
}

export function readClaim(text: string): Claim | undefined {
  try {
    return claimSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/**
 * Whether some server belongs to both. A shard is a remainder of the server's id, and two
 * remainders can be had at once just when they agree modulo the counts' greatest common divisor.
 */
export function overlaps(first: Share, second: Share): boolean {
  const divisor = greatestCommonDivisor(first.shardCount, second.shardCount);
  const remainders = new Set(first.shards.map((shard) => shard % divisor));
  return second.shards.some((shard) => remainders.has(shard % divisor));
}

function greatestCommonDivisor(first: number, second: number): number {
  return second === 0 ? first : greatestCommonDivisor(second, first % second);
}

/** Another process holds some of the same shards. */
export class StoreInUse extends SetupError {
  constructor(storeName: string, ours: Claim, theirs: Claim) {
    super(
      `Another bot is already running on the store ${storeName}: process ${theirs.pid} on ` +
        `${theirs.host}, started at ${theirs.since}, with ${describe(theirs)}. ` +
        `This one has ${describe(ours)}, so both would run the same servers and count games twice.\n` +
        "Stop the other bot first, or give each its own SHARDS and all the same SHARD_COUNT.",
    );
  }
}

function describe({ shards, shardCount }: Share): string {
  return `${shards.length === 1 ? "shard" : "shards"} ${shards.join(",")} of ${shardCount}`;
}
