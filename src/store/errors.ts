/**
 * The store is down, full, locked or frozen. A write that ends this way was not confirmed: it may
 * or may not have been kept, and the next successful read says which.
 */
export class StoreUnavailable extends Error {
  override readonly name = "StoreUnavailable";
}

/** A record that exists but that this version cannot use. It stays in the store as it is. */
export class UnreadableRecord extends Error {
  override readonly name = "UnreadableRecord";
  readonly key: string;
  readonly reason: "corrupt" | "newer";

  constructor(key: string, reason: "corrupt" | "newer", options?: ErrorOptions) {
    const problem = reason === "newer" ? "was written by a newer version of the bot" : "is corrupt";
    super(`The record ${key} ${problem}.`, options);
    this.key = key;
    this.reason = reason;
  }
}
