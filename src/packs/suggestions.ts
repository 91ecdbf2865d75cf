import { z } from "zod";
import type { Puzzle } from "../engine/vocabulary.ts";
import { refused } from "../language/message.ts";
import { readLeniently } from "../store/lenient.ts";
import { defineRecord, put, remove } from "../store/record.ts";
import type { Transaction } from "../store/transaction.ts";
import { isObscene } from "../support/profanity.ts";
import { shortId } from "../support/secrets.ts";
import { authorSchema } from "./authors.ts";
import { COMMUNITY_PACK, type PackEditor, type PuzzleEdit } from "./editor.ts";
import type { Dependencies, IndexStore } from "./index-store.ts";
import { LIMITS } from "./limits.ts";
import { named } from "./pack-index.ts";
import { checkedPuzzle } from "./phrases.ts";
import { repeatKey } from "./read/validate.ts";
import { puzzleSchema } from "./records.ts";

const suggestionSchema = z.object({ id: z.string(), puzzle: puzzleSchema, author: authorSchema });
export type Suggestion = z.infer<typeof suggestionSchema>;

/** A server's queue, next for review first. */
const suggestionsRecord = defineRecord({
  kind: "suggestions",
  version: 1,
  schema: z.array(suggestionSchema),
});

/** A puzzle as a member typed it. Only a moderator's may be obscene. */
interface Typed extends Puzzle {
  isByModerator: boolean;
}

/** Members' own puzzles, which wait for a reviewer before they join the pack `community`. */
export class Suggestions {
  readonly #deps: Dependencies;
  readonly #index: IndexStore;
  readonly #editor: PackEditor;

  constructor(deps: Dependencies, index: IndexStore, editor: PackEditor) {
    this.#deps = deps;
    this.#index = index;
    this.#editor = editor;
  }

  async waiting(scopeId: string): Promise<Suggestion[]> {
    return (await readLeniently(this.#deps, suggestionsRecord.at(scopeId))) ?? [];
  }

  /**
   * Repeats are looked for only among the author's own. Being told that the pack or another member
   * has a phrase would confirm a guess at a live puzzle.
   */
  async add(scopeId: string, { id, name }: Suggestion["author"], typed: Typed): Promise<Puzzle> {
    const puzzle = await this.#checked(scopeId, typed);
    await this.#change(scopeId, (all) => {
      const own = all.filter(({ author }) => author.id === id);
      if (own.some((it) => repeatKey(it.puzzle.phrase) === repeatKey(puzzle.phrase))) {
        throw refused("suggest.repeat", { phrase: puzzle.phrase });
      }
      if (own.length >= LIMITS.memberSuggestions) {
        throw refused("suggest.memberFull", { most: LIMITS.memberSuggestions });
      }
      if (all.length >= LIMITS.serverSuggestions) {
        throw refused("suggest.serverFull", { most: LIMITS.serverSuggestions });
      }
      return [...all, { id: shortId(), puzzle, author: { id, name } }];
    });
    return puzzle;
  }

  /** The puzzle, its credit and the queue are saved in one commit. */
  async approve(scopeId: string, id: string): Promise<PuzzleEdit> {
    const { puzzle, author } = withId(await this.waiting(scopeId), id);
    const requester = { scopeId, isManager: false };
    return this.#editor.add(requester, COMMUNITY_PACK, puzzle, async (transaction, added) => {
      await this.#changeIn(transaction, (all) => without(all, id));
      this.#deps.contents.authors.credit(transaction, added, author);
    });
  }

  /** It gets a new id, so that another reviewer cannot approve words that they have not seen. */
  async edit(scopeId: string, id: string, typed: Typed): Promise<void> {
    const puzzle = await this.#checked(scopeId, typed);
    await this.#change(scopeId, (all) => [
      { ...withId(all, id), id: shortId(), puzzle },
      ...without(all, id),
    ]);
  }

  reject(scopeId: string, id: string): Promise<void> {
    return this.#change(scopeId, (all) => without(all, id));
  }

  /** Moves it to the back of the queue. */
  postpone(scopeId: string, id: string): Promise<void> {
    return this.#change(scopeId, (all) => [...without(all, id), withId(all, id)]);
  }

  /** Deletes a member's waiting suggestions. Their approved puzzles stay, with no credit. */
  forgetMember(scopeId: string, memberId: string): Promise<void> {
    return this.#deps.transactions.run(scopeId, async (transaction) => {
      const others = (await this.waiting(scopeId)).filter(({ author }) => author.id !== memberId);
      write(transaction, others);
      await this.#deps.contents.authors.forgetMember(transaction, memberId);
    });
  }

  async #checked(scopeId: string, { isByModerator, ...typed }: Typed): Promise<Puzzle> {
    const { items } = await this.#index.listing({ scopeId, isManager: false });
    const { puzzle, language } = checkedPuzzle(
      typed,
      named(items, "puzzles", COMMUNITY_PACK)?.language,
      await this.#deps.settings.languageOf(scopeId),
    );
    const text = `${puzzle.category}: ${puzzle.phrase}`;
    if (!isByModerator && (await isObscene(text, language))) throw refused("suggest.obscene");
    return puzzle;
  }

  #change(scopeId: string, change: (all: Suggestion[]) => Suggestion[]): Promise<void> {
    return this.#deps.transactions.run(scopeId, (it) => this.#changeIn(it, change));
  }

  async #changeIn(
    transaction: Transaction,
    change: (all: Suggestion[]) => Suggestion[],
  ): Promise<void> {
    const stored = await this.#deps.store.read(suggestionsRecord.at(transaction.scopeId));
    write(transaction, change(stored ?? []));
  }
}

function write(transaction: Transaction, all: Suggestion[]): void {
  const slot = suggestionsRecord.at(transaction.scopeId);
  transaction.add([all.length > 0 ? put(slot, all) : remove(slot)]);
}

/** Refuses if another reviewer has dealt with it, or its author has been forgotten. */
export function withId(all: readonly Suggestion[], id: string): Suggestion {
  const found = all.find((suggestion) => suggestion.id === id);
  if (!found) throw refused("review.gone");
  return found;
}

function without(all: readonly Suggestion[], id: string): Suggestion[] {
  const found = withId(all, id);
  return all.filter((suggestion) => suggestion !== found);
}
