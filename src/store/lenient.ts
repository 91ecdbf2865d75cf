import type { Log } from "../support/log.ts";
import { UnreadableRecord } from "./errors.ts";
import type { Slot } from "./record.ts";
import type { Store } from "./store.ts";

/**
 * Reads a server-wide record that play can go on without, so that one bad record does not stop
 * every channel. Null means unreadable: it has been reported, and must not be written over.
 */
export async function readLeniently<T>(
  { store, log }: { store: Store; log: Log },
  slot: Slot<T>,
): Promise<T | undefined | null> {
  try {
    return await store.read(slot);
  } catch (error) {
    if (!(error instanceof UnreadableRecord)) throw error;
    log.error({ error }, "Playing on without an unreadable record");
    return null;
  }
}
