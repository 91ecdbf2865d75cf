import { hash } from "node:crypto";
import { z } from "zod";
import type { Puzzle } from "../engine/vocabulary.ts";
import { UnreadableRecord } from "../store/errors.ts";
import { readLeniently } from "../store/lenient.ts";
import { defineRecord, put, remove } from "../store/record.ts";
import type { Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import type { Log } from "../support/log.ts";
import { repeatKey } from "./read/validate.ts";

export const authorSchema = z.object({ id: z.string(), name: z.string() });
type Author = z.infer<typeof authorSchema>;

/** One for each phrase. A forgotten author leaves a fingerprint, so that they still cannot score. */
const authorRecord = defineRecord({
  kind: "author",
  version: 1,
  schema: z.union([authorSchema, z.object({ fingerprint: z.string() })]),
});

export interface Authorship {
  /** Undefined if they have asked to be forgotten. */
  author: Author | undefined;
  isBy(memberId: string): boolean;
}

/**
 * Who wrote the puzzles that members suggested. This is kept apart from the packs, so an export
 * names nobody, and a puzzle keeps its author in any of the server's packs.
 */
export class Authors {
  readonly #deps: { store: Store; log: Log };

  constructor(deps: { store: Store; log: Log }) {
    this.#deps = deps;
  }

  /** Null unless a member wrote the puzzle. */
  async of(scopeId: string, puzzle: Puzzle): Promise<Authorship | null> {
    const slot = authorRecord.at(scopeId, keyOf(puzzle));
    const stored = await readLeniently(this.#deps, slot);
    if (!stored) return null;
    if ("id" in stored) return { author: stored, isBy: (id) => id === stored.id };
    return { author: undefined, isBy: (id) => fingerprintOf(slot, id) === stored.fingerprint };
  }

  credit(transaction: Transaction, puzzle: Puzzle, { id, name }: Author): void {
    transaction.add([put(authorRecord.at(transaction.scopeId, keyOf(puzzle)), { id, name })]);
  }

  async forgetMember(transaction: Transaction, memberId: string): Promise<void> {
    const { store } = this.#deps;
    const { scopeId } = transaction;
    const keys = await store.list({ scopeId, kind: authorRecord.kind });
    const slots = keys.map(({ parts }) => authorRecord.at(scopeId, ...parts));
    const found = await store.readMany(slots);
    transaction.add(
      slots.flatMap((slot, at) => {
        const stored = found[at];
        // An unreadable record may name them.
        if (stored instanceof UnreadableRecord) return [remove(slot)];
        const isTheirs = stored && "id" in stored && stored.id === memberId;
        return isTheirs ? [put(slot, { fingerprint: fingerprintOf(slot, memberId) })] : [];
      }),
    );
  }
}

/** An author knows the answer under any hint. */
function keyOf({ phrase }: Puzzle): string {
  return hash("sha256", repeatKey(phrase)).slice(0, 24);
}

/** Salted with the record's key, so that no two of a member's fingerprints are alike. */
function fingerprintOf({ key }: { key: string }, memberId: string): string {
  return hash("sha256", `${key}:${memberId}`, "base64url").slice(0, 16);
}
