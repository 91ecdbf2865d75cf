import { randomUUID } from "node:crypto";

/** A seed that no player can guess: 122 bits from the system's secure source. */
export function secureSeed(): string {
  return randomUUID().replaceAll("-", "");
}

/** Tells one game from the next in a channel. Public, so unrelated to any seed. */
export function shortId(): string {
  return randomUUID().slice(0, 8);
}
