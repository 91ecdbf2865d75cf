import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { SetupError } from "../support/setup-error.ts";

/** The part of the bot's servers that one process runs. */
export interface ShardSet {
  shards: readonly number[];
  shardCount: number;
}

/**
 * Says that one process alone writes to the servers of some shards. It is held by a file lock or a
 * connection, so it ends with the process and a crash leaves nothing to clean up.
 */
export interface ShardLock extends ShardSet {
  since: string;
  id: string;
  host: string;
  pid: number;
}

export function newLock({ shards, shardCount }: ShardSet): ShardLock {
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

/** Not checked with zod, which the SQLite thread would then have to load. */
export function parseLock(text: string): ShardLock | undefined {
  try {
    const lock: ShardLock = JSON.parse(text);
    return Array.isArray(lock.shards) && lock.shardCount > 0 ? lock : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Whether some server belongs to both. A server's shard is its id modulo the shard count, so two
 * shards share servers exactly when they are equal modulo the counts' greatest common divisor.
 */
export function overlaps(first: ShardSet, second: ShardSet): boolean {
  const divisor = greatestCommonDivisor(first.shardCount, second.shardCount);
  const remainders = new Set(first.shards.map((shard) => shard % divisor));
  return second.shards.some((shard) => remainders.has(shard % divisor));
}

function greatestCommonDivisor(first: number, second: number): number {
  return second === 0 ? first : greatestCommonDivisor(second, first % second);
}

/** Another process holds some of the same shards. */
export class StoreInUse extends SetupError {
  /** The store, and the process that has it. */
  readonly holder: string;

  constructor(storeName: string, ours: ShardLock, theirs: ShardLock) {
    const holder = `the store ${storeName}: process ${theirs.pid} on ${theirs.host}, started at ${theirs.since}`;
    super(
      `Another bot is already running on ${holder}, with ${describe(theirs)}. ` +
        `This one has ${describe(ours)}, so both would run the same servers and count games twice.\n` +
        "Stop the other bot first, or give each its own SHARDS and all the same SHARD_COUNT.",
    );
    this.holder = holder;
  }
}

function describe({ shards, shardCount }: ShardSet): string {
  return `${shards.length === 1 ? "shard" : "shards"} ${shards.join(",")} of ${shardCount}`;
}
