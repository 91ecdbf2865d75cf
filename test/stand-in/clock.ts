const DISCORD_EPOCH = 1_420_070_400_000;

/** Discord's time: the real time, plus whatever the test has skipped. */
export class Clock {
  offset = 0;
  /** Bot processes, which must be told the new offset. */
  readonly followers = new Set<() => Promise<void>>();
  #sequence = 0;

  now() {
    return Date.now() + this.offset;
  }

  async skip(ms: number) {
    this.offset += ms;
    await Promise.all([...this.followers].map((follow) => follow()));
  }

  snowflake(time = this.now()) {
    this.#sequence = (this.#sequence + 1) % 2 ** 22;
    return String((BigInt(time - DISCORD_EPOCH) << 22n) | BigInt(this.#sequence));
  }
}

export function timeOf(snowflake: string) {
  return Number(BigInt(snowflake) >> 22n) + DISCORD_EPOCH;
}

export function shardOf(serverId: string, shardCount: number) {
  return Number(BigInt(serverId) >> 22n) % shardCount;
}
